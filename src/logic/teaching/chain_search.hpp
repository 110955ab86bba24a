// The one search behind every alternating chain. A chain is a row of bonds, each entered at a false node and
// left at a true one, which is a rival of the next bond's entry. So its first entry or its last exit is true.
#pragma once

#include <functional>
#include <vector>

#include "logic/sink.hpp"
#include "logic/teaching/link_graph.hpp"

namespace nonet::logic::teaching {

struct Hop {
  const Bond* bond = nullptr;
  const Node* entry = nullptr;
  const Node* exit = nullptr;
};

using Chain = std::vector<Hop>;

/// Is given a chain and its cost: the route's base cost and that of each bond.
using ChainVisitor = std::function<void(Chain&, int)>;

/// Which chains to look for.
struct Route {
  /// The kinds of bond that may be used, and those of which at least one must be.
  int kinds = 0;
  int needs = 0;
  /// Whether two candidates of one cell count as rivals.
  bool within_cells = false;
  DigitSet digits = DigitSet::below(kMaxDigits);
  /// In bonds.
  int shortest = 2;
  int longest = kMaxCells;
  /// No chain is proposed for less than this and its bonds.
  int base_cost = 0;
  /// A search for one step starts only where the ends of some chain have a victim in common, unless this is
  /// set.
  bool from_every_node = false;

  bool can_win(const Sink& sink, int bonds) const { return base_cost + kBondCost * bonds < sink.bound(); }
};

/// Visits the shortest chain between each two bonds whose loose nodes may be rivals or have a victim in
/// common. Where a bond at an end has several loose nodes, the chain holds any one of them.
void search_chains(LinkGraph& graph, Sink& sink, const Route& route, const ChainVisitor& visit);

/// What an open chain rules out, if its ends have the same digit.
Deduction between_ends(const Chain& chain);

/// What a closed chain rules out. Around a loop all implications run both ways, so one of each two rivals is
/// true, and a set lacks its entry or its exit and so holds all its other digits.
Deduction loop_deduction(const Board& board, const LinkGraph& graph, const Chain& loop);

}  // namespace nonet::logic::teaching
