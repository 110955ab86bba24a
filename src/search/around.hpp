#pragma once

#include "nonet/grid.hpp"

namespace nonet {

/// Splits the solutions of `candidates` other than `known` into parts that do not overlap: those that first
/// differ from it in the last open cell, in the one before, and so on. The early parts are nearly full grids
/// and quick to search. Stops when `visit(part)` returns false.
template <class Visit>
void for_each_part_around(const Candidates& candidates, const Grid& known, Visit visit) {
  Candidates part(known);
  for (int index = candidates.shape().cell_count() - 1; index >= 0; --index) {
    const Cell cell(index);
    part[cell] = candidates[cell] - DigitSet{known[cell]};
    if (!part[cell].empty() && !visit(part)) return;
    part[cell] = candidates[cell];
  }
}

}  // namespace nonet
