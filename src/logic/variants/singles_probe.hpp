#pragma once

#include <climits>
#include <span>
#include <vector>

#include "logic/board.hpp"
#include "logic/work_meter.hpp"

namespace nonet::logic::variants {

inline constexpr int kNeverBreaks = INT_MAX;

/// For each supposition, the rounds that leave some cell or house short, or one fewer. kNeverBreaks if that
/// is more than `most`. A round places all hidden singles, and then all naked ones.
std::vector<int> rounds_to_break(const Board& board, std::span<const Candidate> supposed, int most,
                                 WorkMeter& meter);

}  // namespace nonet::logic::variants
