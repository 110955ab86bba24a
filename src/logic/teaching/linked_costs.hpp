// How hard the techniques of find_linked are to follow. To these, each bond of a chain adds kBondCost, and
// each cell of a set or coloured candidate kCellCost.
#pragma once

#include "logic/teaching/link_graph.hpp"

namespace nonet::logic::teaching::cost {

inline constexpr int kXChain = 0;
inline constexpr int kXyChain = 1;
inline constexpr int kAic = 8;
inline constexpr int kGroupedAic = 18;
inline constexpr int kColouring = 11;
inline constexpr int kMedusa = 18;
inline constexpr int kSueDeCoq = 44;
inline constexpr int kWxyzWing = 24;
inline constexpr int kChainOfSets = 32;
inline constexpr int kAicWithSets = 50;
inline constexpr int kDeathBlossom = 60;

/// The cost of a step that leaves no single behind, over one that does.
inline constexpr int kIdle = 9;

/// kIdle, unless the eliminations leave a cell one candidate or a digit one place in a house.
int of_outcome(const Board& board, const CandidateSet& eliminations);

}  // namespace nonet::logic::teaching::cost
