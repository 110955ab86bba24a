// The scores that code reasons with. The table takes its own from here.
#pragma once

#include <algorithm>
#include <bit>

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
/// What one clue rules out, given the digits placed in it, and given the candidates.
inline constexpr Score kClueByDigits(13);
inline constexpr Score kClueByCandidates(24);
inline constexpr Score kDirectTriple(25);
inline constexpr Score kHiddenTriple(40);
/// Steps from here on score by their length.
inline constexpr Score kShortestChain(65);
inline constexpr Score kForcingChain(70);
inline constexpr Score kNishio(75);
inline constexpr Score kMultipleChain(80);
inline constexpr Score kDynamicChain(85);
inline constexpr Score kChainWithPatterns(90);

/// The tenths that a proof of this many statements adds to its technique's score: one for each of
/// 4, 6, 8, 12, 16, 24, ... that is less than `complexity - 2`.
constexpr int length_surcharge(int complexity) {
  if (complexity <= 6) return 0;
  const auto excess = static_cast<unsigned>(complexity - 3);
  const int width = static_cast<int>(std::bit_width(excess));
  return 2 * width - 5 + static_cast<int>(excess >> (width - 2) & 1);
}

/// The largest complexity with at most this surcharge.
constexpr int longest_within(int surcharge) {
  constexpr int kMostTenths = 24;
  return surcharge < 0 ? 0 : 2 + ((surcharge % 2 == 0 ? 4 : 6) << std::min(surcharge, kMostTenths) / 2);
}

}  // namespace nonet::logic
