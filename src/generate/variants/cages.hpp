#pragma once

#include <optional>
#include <vector>

#include "generate/symmetry.hpp"
#include "generate/variants/neighbours.hpp"
#include "generate/variants/swaps.hpp"
#include "logic/geometry.hpp"
#include "platform/random.hpp"

namespace nonet::generation::variants {

/// Connected sets of cells that cover the grid, in the order of their first cells.
using Cages = std::vector<CellSet>;

/// The finer the cages, the more their totals tell.
enum class Grain : std::uint8_t { finest, fine, middling, coarse, coarsest };

/// Cuts a solution into cages that follow a symmetry and repeat no digit.
class CageCutter {
 public:
  /// `frame` has the rules for the whole grid. It and the motions must outlive the cutter. The `usual`
  /// grain sets how many cages may have one cell.
  CageCutter(const logic::Geometry& frame, const Grid& solution, std::span<const Motion> motions, Swaps swaps,
             Grain usual);

  /// Cuts afresh wherever a cage touches `area` or one of its images. Returns false, and leaves the cages as
  /// they were, if too many cells would be left alone.
  bool cut(Cages& cages, const CellSet& area, Grain grain, Random& random) const;
  /// The same for the cages of a cell and of one of its neighbours.
  void cut_near(Cages& cages, Cell cell, Grain grain, Random& random) const;
  /// Joins the cell's cage to the smallest one beside the cell that it can be joined to, if there is any.
  void join(Cages& cages, Cell cell) const;
  /// Cuts afresh until none of the swaps would go unnoticed. Returns false if it gives up.
  bool stop_swaps(Cages& cages, Grain grain, Random& random) const;

 private:
  /// A cage while it grows.
  struct Sprout {
    CellSet cells;
    CellSet with_images;
    /// Those that it holds, and each of its images.
    std::array<DigitSet, kMostMotions> digits;
    bool meets_an_image = false;
  };

  Sprout grow(Cell seed, const CellSet& free, int size, Random& random) const;
  bool add(Sprout& sprout, Cell cell) const;
  std::optional<CellSet> completed(CellSet cage) const;
  int cost_of(const Sprout& cage, const CellSet& free, Grain grain) const;
  CellSet put(const CellSet& cage, Cages& cages) const;
  CellSet images_of(const CellSet& cells) const;

  const logic::Geometry& frame_;
  Grid solution_;
  std::span<const Motion> motions_;
  Swaps swaps_;
  const Neighbours& neighbours_;
  int largest_;
  int most_alone_;
};

Clue clue_of(const CellSet& cage, const Grid& solution);

}  // namespace nonet::generation::variants
