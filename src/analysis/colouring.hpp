// Colour refinement on a grid. Each line and digit gets a hash, its colour, of all that can be said about it
// without naming positions or digits. Equivalent grids thus get the same colours in matching places, and
// lines of different colours can be put in an order that all those grids agree on.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "nonet/grid.hpp"

namespace nonet::analysis {

using Colour = std::uint64_t;

/// Rows and columns are numbered together: rows from 0, columns from the grid's size.
inline constexpr int kMaxLines = 2 * kMaxDigits;
using LineMask = std::uint32_t;

struct Colouring {
  std::array<Colour, kMaxLines> lines{};
  std::array<Colour, kMaxDigits> digits{};
};

/// What a refinement came to.
struct Refined {
  /// The largest set of lines that hold clues and still share a colour. None once all are told apart.
  LineMask tied = 0;
  /// A hash of all the colours.
  Colour trace = 0;
};

class Refiner {
 public:
  explicit Refiner(const Grid& grid);

  /// The colours that follow from the grid alone.
  Refined start(Colouring& colouring);
  /// Spreads the differences in `colouring` until they tell nothing more apart.
  Refined refine(Colouring& colouring) const;

 private:
  struct Clue {
    std::uint8_t row;
    std::uint8_t column;  // As a line.
    std::uint8_t digit;
    std::uint8_t rectangles;
  };

  std::span<const Clue> clues() const { return std::span(clues_).first(clue_count_); }
  void spread(Colouring& colouring) const;
  void count_rectangles();

  const Grid& grid_;
  int size_;
  std::array<Clue, kMaxCells> clues_;
  int clue_count_ = 0;
  LineMask used_lines_ = 0;
};

}  // namespace nonet::analysis
