// The regions of a jigsaw. Wild regions are hard to fill, and often impossible. So a grid is filled while
// they are still tame, and they are then reshaped by trading cells that hold the same digit, which keeps the
// grid a solution.
#pragma once

#include <array>

#include "generate/variants/neighbours.hpp"
#include "nonet/clue.hpp"
#include "nonet/grid.hpp"
#include "platform/random.hpp"

namespace nonet::generation::variants {

class Regions {
 public:
  /// The boxes, or blocks much like them, with a few cells traded.
  Regions(Shape shape, Random& random);

  /// Reshapes them round a solution of theirs. Returns whether they have come to look irregular.
  bool reshape(const Grid& solution, Random& random);

  Clue clue() const;

 private:
  bool trade(const CellSet& tradable, Random& random);
  bool look_irregular() const;

  Shape shape_;
  const Neighbours& neighbours_;
  std::array<CellSet, kMaxDigits> cells_;
  /// The blocks that they started as.
  std::array<CellSet, kMaxDigits> homes_;
};

}  // namespace nonet::generation::variants
