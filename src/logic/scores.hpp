// The scores that code reasons with. The rating rows take theirs from here.
#pragma once

#include "nonet/technique.hpp"

namespace nonet::logic {

inline constexpr Score kFullHouse(10);
/// A hidden single in a box, and in a row or column.
inline constexpr Score kBoxSingle(12);
inline constexpr Score kLineSingle(15);
inline constexpr Score kDirectPointing(17);
inline constexpr Score kDirectClaiming(19);
inline constexpr Score kDirectPair(20);
inline constexpr Score kNakedSingle(23);
inline constexpr Score kHiddenTriple(40);
inline constexpr Score kForcingChain(70);

}  // namespace nonet::logic
