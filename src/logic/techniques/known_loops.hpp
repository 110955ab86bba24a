// The closed paths that unique loops are made of: cells that all have the same two candidates, with two of
// them in each house that they touch.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "logic/board.hpp"

namespace nonet::logic {

/// The loops from each start. Along one solving path they change only with the cells that have both its
/// digits.
class KnownLoops {
 public:
  void forget() { starts_ = {}; }

  /// Each loop once for each way in which it is reached. `start` is one of the `pairs`, the cells with two
  /// candidates; `triples` are those with three.
  std::span<const CellSet> from(Cell start, const Board& board, bool mimics_explainer, const CellSet& pairs,
                                const CellSet& triples);

 private:
  using Basis = std::array<CellSet, 3>;
  struct Entry {
    Basis basis;
    std::vector<CellSet> loops;
  };

  CellSet starts_;
  std::array<Entry, kMaxCells> entries_;
};

}  // namespace nonet::logic
