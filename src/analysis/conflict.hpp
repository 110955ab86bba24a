#pragma once

#include "nonet/budget.hpp"
#include "nonet/grid.hpp"

namespace nonet::analysis {

struct Conflict {
  /// Clues that have no solution together, though they have with any one left out.
  CellSet cells;
  bool is_smallest = false;
};

/// The puzzle must have no solution. Once the budget is spent the answer means nothing.
Conflict find_conflict(const Grid& puzzle, const Budget& budget);

}  // namespace nonet::analysis
