// Where plain chains lead, from all starts at once. If a node is false its partners are true, and the nodes
// in conflict with those are false. For each node that has a partner, level k holds the set of nodes that its
// being false makes false within k strong links. A level is one pass of set unions over the level before.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "logic/chains/graph.hpp"

namespace nonet::logic {

enum class Links : std::uint8_t {
  houses,  ///< One digit throughout.
  cells,   ///< Strong links only within cells.
  all,
};

/// If `from` is false, `to` is true.
struct ConjugatePair {
  Node from;
  Node to;
  Constraint constraint;
};

template <int kWords>
class Reach {
 public:
  using Nodes = NodeSet<kWords>;

  /// Works out level 1. The graph and the remains must stay as they are while this is used.
  void start(const Graph<kWords>& graph, const Remains<kWords>& remains) {
    start(graph, remains, Links::all, remains.nodes);
  }
  /// The same with the strong links of `nodes` alone, which must hold the partners of all that it holds.
  void start(const Graph<kWords>& graph, const Remains<kWords>& remains, Links links, const Nodes& nodes) {
    graph_ = &graph;
    links_ = links;
    find_strong_links(remains, nodes);
    depth_ = 1;
    settled_ = false;
    make_room();
    std::fill_n(levels_.begin(), slot_count_, Nodes());
    for (const ConjugatePair& link : strong_links()) {
      Nodes& reached = levels_[slot_of_[link.from]];
      reached = reached | weak(link.to);
    }
    Nodes linked;
    for (int slot = 0; slot < slot_count_; ++slot) {
      const Nodes own = graph.only(node_at(slot));
      linked |= own;
      // Going straight back is no cycle.
      levels_[slot] = (levels_[slot] & remains.nodes) - own;
    }
    linked_ = linked;
    find_edges();
  }

  /// Adds a level. Returns false if there is nothing more to reach.
  bool deepen() {
    if (settled_) return false;
    ++depth_;
    make_room();
    const Nodes* before = level(depth_ - 1);
    Nodes* after = levels_.data() + (depth_ - 1) * slot_count_;
    std::copy_n(before, slot_count_, after);
    // With |= the two might overlap, and the compiler would take one word at a time.
    for (const Edge edge : std::span(edges_).first(edge_count_))
      after[edge.from] = after[edge.from] | before[edge.to];
    settled_ = std::equal(before, before + slot_count_, after);
    depth_ -= settled_ ? 1 : 0;
    return !settled_;
  }

  int depth() const { return depth_; }
  bool is_settled() const { return settled_; }
  const Nodes& weak(Node node) const {
    return links_ == Links::houses ? graph_->house_conflicts(node) : graph_->conflicts(node);
  }
  /// The nodes that have a partner.
  const Nodes& linked() const { return linked_; }
  /// In the order of their first nodes, then cell, box, row, column.
  std::span<const ConjugatePair> strong_links() const {
    return std::span(strong_).first(first_link_[slot_count_]);
  }
  std::span<const ConjugatePair> links_from(Node linked) const { return links_at(slot_of_[linked]); }

  /// What is false, within the depth so far, if this node is false. It must have a partner.
  const Nodes& after_false(Node linked) const { return level(depth_)[slot_of_[linked]]; }
  Nodes after_false(Node linked, int most_links) const {
    return most_links < 1 ? Nodes() : level(std::min(most_links, depth_))[slot_of_[linked]];
  }
  /// The statements of the shortest chains from each of `starts` being true to `loser` being false, but at
  /// most `most`. There must be such chains. They are followed backwards, all at once.
  int statements_against(Node loser, Nodes starts, int most) const {
    int statements = 2 * starts.size();
    starts -= weak(loser);
    const Nodes nexts = weak(loser) & linked_;
    for (int depth = 1; !starts.empty(); ++depth) {
      statements += 2 * starts.size();
      if (statements >= most) break;
      for (const Node next : nexts) starts -= level(depth)[slot_of_[next]];
    }
    return std::min(statements, most);
  }
  /// The nodes that make themselves false, within the depth so far.
  Nodes self_refuting() const {
    Nodes nodes;
    for (int slot = 0; slot < slot_count_; ++slot) nodes |= weak(node_at(slot)) & level(depth_)[slot];
    return nodes;
  }

  /// Whether each of two nodes with partners, being false, makes the other false, within so many links in
  /// all.
  bool has_round_trip(Node one, Node other, int most_links) const {
    if (one == other) return after_false(one, most_links).contains(one);
    if (!after_false(other).contains(one)) return false;
    for (int out = 1; out <= depth_; ++out) {
      if (level(out)[slot_of_[one]].contains(other))
        return after_false(other, most_links - out).contains(one);
    }
    return false;
  }

  /// Visits the strong links of a shortest chain from `start` being true to `end` being false. There must be
  /// one.
  template <class Visit>
  void trace_from_true(Node start, Node end, const Visit& visit) const {
    if (weak(start).contains(end)) return;
    for (int depth = 1;; ++depth) {
      if (const auto next = step_towards(start, end, depth)) return trace(*next, end, depth, visit);
    }
  }
  /// The same from `start` being false, given the number of strong links.
  template <class Visit>
  void trace(Node start, Node end, int depth, const Visit& visit) const {
    for (const ConjugatePair& link : links_from(start)) {
      if (depth == 1 && weak(link.to).contains(end)) return visit(link);
      if (const auto next = depth == 1 ? std::nullopt : step_towards(link.to, end, depth - 1)) {
        visit(link);
        return trace(*next, end, depth - 1, visit);
      }
    }
  }

 private:
  using Slot = std::uint16_t;
  struct Edge {
    Slot from;
    Slot to;
  };

  const Nodes* level(int depth) const { return levels_.data() + (depth - 1) * slot_count_; }
  std::span<const ConjugatePair> links_at(int slot) const {
    return {strong_.data() + first_link_[slot], strong_.data() + first_link_[slot + 1]};
  }
  Node node_at(int slot) const { return strong_[first_link_[slot]].from; }

  void make_room() {
    const auto needed = static_cast<std::size_t>(depth_) * slot_count_;
    if (levels_.size() < needed) levels_.resize(2 * needed);
  }

  std::optional<Node> step_towards(Node on, Node end, int depth) const {
    for (const Node next : weak(on) & linked_) {
      if (level(depth)[slot_of_[next]].contains(end)) return next;
    }
    return std::nullopt;
  }

  // An edge leads from a false node to another that has a partner, over one strong link.
  void find_edges() {
    constexpr int kUnrolled = 4;
    constexpr std::uint64_t kTopBit = std::uint64_t{1} << 63;
    const int words = (graph_->node_limit() + 63) / 64;
    std::size_t count = 0;
    for (int slot = 0; slot < slot_count_; ++slot) {
      if (const std::size_t room = count + slot_count_ + kUnrolled; edges_.size() < room)
        edges_.resize(2 * room);
      const Nodes nexts = levels_[slot] & linked_;
      for (int word = 0; word < words; ++word) {
        std::uint64_t bits = nexts.words()[word];
        Edge* edge = &edges_[count];
        count += std::popcount(bits);
        // Writing a few edges too many costs less than mispredicting how many there are.
        do {
          for (int at = 0; at < kUnrolled; ++at, bits &= bits - 1)
            *edge++ = {static_cast<Slot>(slot), slot_of_[64 * word + std::countr_zero(bits | kTopBit)]};
        } while (bits != 0);
      }
    }
    edge_count_ = count;
  }

  // Written without branches, as none of them could be predicted.
  void find_strong_links(const Remains<kWords>& remains, const Nodes& nodes) {
    // How many nodes a cell or a house must have left. No constraint has -1.
    const int in_cell = links_ == Links::houses ? -1 : 2;
    const int in_house = links_ == Links::cells ? -1 : 2;
    const OpenNodes* const open = remains.open.data();
    int count = 0;
    int slots = 0;
    for (const Node node : nodes) {
      const int first = count;
      const std::array<Constraint, 4> constraints = graph_->constraints(node);
      first_link_[slots] = static_cast<Slot>(first);
      slot_of_[node] = static_cast<Slot>(slots);
      for (int kind = 0; kind < 4; ++kind) {
        const OpenNodes left = open[constraints[kind]];
        strong_[count] = {node, left.partner_of(node), constraints[kind]};
        count += left.count() == (kind == 0 ? in_cell : in_house) ? 1 : 0;
      }
      slots += count > first ? 1 : 0;
    }
    first_link_[slots] = static_cast<Slot>(count);
    slot_count_ = slots;
  }

  const Graph<kWords>* graph_ = nullptr;
  Links links_ = Links::all;
  Nodes linked_;
  /// The nodes that have a partner are numbered again, as slots.
  int slot_count_ = 0;
  std::array<Slot, 64 * kWords> slot_of_{};
  std::array<Slot, 64 * kWords + 1> first_link_;
  std::array<ConjugatePair, 4 * 64 * kWords + 1> strong_;
  std::vector<Edge> edges_;
  std::size_t edge_count_ = 0;
  std::vector<Nodes> levels_;
  int depth_ = 0;
  bool settled_ = false;
};

/// The reach of all links on the whole board, which several finders of one step share.
template <int kWords>
struct WholeReach : Reach<kWords> {
  void rebuild(const Board& /*board*/) { started = false; }
  static Reach<kWords>& of(const Graph<kWords>& graph, Workspace& workspace) {
    auto& reach = workspace.current<WholeReach>(graph.board());
    if (!std::exchange(reach.started, true)) reach.start(graph, graph.whole());
    return reach;
  }

  bool started = false;
};

}  // namespace nonet::logic
