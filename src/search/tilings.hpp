// A classic puzzle, seen box by box. The rest of a band cares only which digits each row of a box holds, and
// the rest of a stack which digits each column holds. Call either of those a split of the box's digits:
//
//     1 5 9      by rows:     {1,5,9} {2,6,7} {3,4,8}
//     2 6 7      by columns:  {1,2,3} {4,5,6} {7,8,9}
//     3 4 8
//
// A tiling of a band or stack is a split for each of its boxes, such that every line gets every digit.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "nonet/grid.hpp"

namespace nonet {

inline constexpr int kMostBoxesInChute = kMaxDigits / 2;

/// A box numbers its splits of each direction from 0.
using SplitNumber = std::uint16_t;
using Tiling = std::array<SplitNumber, kMostBoxesInChute>;

/// One way to fill a box: its splits along the chute that lists it, and across.
struct Filling {
  SplitNumber along;
  SplitNumber across;
};

/// A band or a stack.
struct TiledChute {
  struct Box {
    std::vector<Filling> fillings;
    /// How many splits along the chute those have.
    std::size_t splits = 0;
  };

  std::vector<Box> boxes;
  std::vector<Tiling> tilings;
};

/// Box `s` of band `b` is box `b` of stack `s`.
struct TiledGrid {
  std::vector<TiledChute> bands;
  std::vector<TiledChute> stacks;
};

/// Nothing if that would take more than about so many nanoseconds, or much memory.
std::optional<TiledGrid> tile(const Candidates& candidates, double allowance);

}  // namespace nonet
