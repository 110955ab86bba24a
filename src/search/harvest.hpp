#pragma once

#include <cstdint>
#include <vector>

#include "search/lanes.hpp"

namespace nonet {

/// The slow ways to find solutions are asked for at most so many.
inline constexpr std::uint64_t kFewSolutions = 8;

/// What a search is asked for, and what it has found.
struct Harvest {
  /// Runs a search of one root for the solutions that are still wanted, and adds what it finds. If it stalls,
  /// this adds nothing and is false.
  bool reap(LaneSearch search, const Budget& budget);

  /// Adds to `kept` as many of these as are wanted.
  void keep(GridSpan solutions);

  std::uint64_t limit = 1;
  /// Whether `kept` gets all solutions, or just one.
  bool keeps_all = false;
  Count count = {};
  std::vector<Grid> kept = {};
};

}  // namespace nonet
