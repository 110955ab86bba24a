#pragma once

#include <vector>

#include "nonet/grid.hpp"

namespace nonet {

/// Two cells of one house that hold the same digit, in reading order.
struct Clash {
  Cell first;
  Cell second;
  friend constexpr auto operator<=>(Clash, Clash) = default;
};

/// Judges the filled cells alone: a grid without a clash may still have no solution.
bool has_clash(const Grid& grid);

/// Every clash once, in reading order.
std::vector<Clash> find_clashes(const Grid& grid);

/// Throws Error unless every given stands in `filled` too.
void require_givens(const Position& position);

}  // namespace nonet
