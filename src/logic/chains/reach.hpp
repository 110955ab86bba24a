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
struct StrongLink {
  Node from;
  Node to;
  Constraint constraint;
};

template <int kWords>
class Reach {
 public:
  using Nodes = NodeSet<kWords>;

  /// Works out level 1. The graph and the remains must stay as they are while this is used.
  void start(const Graph<kWords>& graph, const Remains<kWords>& remains, Links links) {
    graph_ = &graph;
    links_ = links;
    alive_ = remains.nodes;
    find_strong_links(remains);
    depth_ = 1;
    settled_ = false;
    make_room();
    edge_count_ = 0;
    for (int slot = 0; slot < slot_count_; ++slot) {
      Nodes reached;
      for (const StrongLink& link : links_at(slot)) reached |= weak(link.to);
      reached &= alive_;
      // Going straight back is no cycle.
      reached.erase(node_at(slot));
      levels_[slot] = reached;
      if (edges_.size() < edge_count_ + kMostEdgesOfNode) edges_.resize(2 * (edge_count_ + kMostEdgesOfNode));
      for (const Node next : reached& linked_)
        edges_[edge_count_++] = {static_cast<Slot>(slot), slot_of_[next]};
    }
  }

  /// Adds a level. Returns false if there is nothing more to reach.
  bool deepen() {
    if (settled_) return false;
    ++depth_;
    make_room();
    const Nodes* before = level(depth_ - 1);
    Nodes* after = levels_.data() + (depth_ - 1) * slot_count_;
    std::copy_n(before, slot_count_, after);
    for (const Edge edge : std::span(edges_).first(edge_count_)) after[edge.from] |= before[edge.to];
    settled_ = std::equal(before, before + slot_count_, after);
    depth_ -= settled_ ? 1 : 0;
    return !settled_;
  }

  int depth() const { return depth_; }
  const Nodes& weak(Node node) const {
    return links_ == Links::houses ? graph_->house_conflicts(node) : graph_->conflicts(node);
  }
  /// The nodes that have a partner.
  const Nodes& linked() const { return linked_; }
  /// In the order of their first nodes, then cell, box, row, column.
  std::span<const StrongLink> strong_links() const {
    return std::span(strong_).first(first_link_[slot_count_]);
  }
  std::span<const StrongLink> links_from(Node linked) const { return links_at(slot_of_[linked]); }

  /// What is false, within the depth so far, if this node is false. It must have a partner.
  const Nodes& after_false(Node linked) const { return level(depth_)[slot_of_[linked]]; }
  /// At least those that are false with this many strong links to spare.
  Nodes after_false_saving(Node linked, int spare) const {
    if (settled_) return after_false(linked);
    return spare < depth_ ? level(depth_ - spare)[slot_of_[linked]] : Nodes();
  }
  /// What is false if this node, which may be any, is true.
  Nodes after_true(Node node) const {
    Nodes reached = weak(node) & alive_;
    for (const Node next : reached& linked_) reached |= after_false(next);
    return reached;
  }
  /// The nodes that make themselves false, within the depth so far.
  Nodes self_refuting() const {
    Nodes nodes;
    for (int slot = 0; slot < slot_count_; ++slot) nodes |= weak(node_at(slot)) & level(depth_)[slot];
    return nodes;
  }

  /// Whether each of two nodes with partners, being false, makes the other false, within the depth so far in
  /// all.
  bool has_round_trip(Node one, Node other) const {
    if (!after_false(other).contains(one)) return false;
    if (one == other) return true;
    // Once the reach has settled, its depth is no limit.
    if (settled_) return after_false(one).contains(other);
    int out = 1;
    while (out < depth_ && !level(out)[slot_of_[one]].contains(other)) ++out;
    return out < depth_ && level(depth_ - out)[slot_of_[other]].contains(one);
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
    for (const StrongLink& link : links_from(start)) {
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
  /// Four partners, each in four constraints.
  static constexpr std::size_t kMostEdgesOfNode = 16 * kMaxDigits;

  const Nodes* level(int depth) const { return levels_.data() + (depth - 1) * slot_count_; }
  std::span<const StrongLink> links_at(int slot) const {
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

  // Written without branches, as none of them could be predicted.
  void find_strong_links(const Remains<kWords>& remains) {
    const int first_kind = links_ == Links::houses ? 1 : 0;
    const int end_kind = links_ == Links::cells ? 1 : 4;
    int count = 0;
    int slots = 0;
    for (const Node node : alive_) {
      const int first = count;
      first_link_[slots] = static_cast<Slot>(first);
      slot_of_[node] = static_cast<Slot>(slots);
      for (int kind = first_kind; kind < end_kind; ++kind) {
        const Constraint constraint = graph_->constraints(node)[kind];
        const Tally tally = remains.tallies[constraint];
        strong_[count] = {node, tally.partner_of(node), constraint};
        count += tally.count() == 2 ? 1 : 0;
      }
      slots += count > first ? 1 : 0;
    }
    first_link_[slots] = static_cast<Slot>(count);
    slot_count_ = slots;
    linked_ = {};
    for (int slot = 0; slot < slots; ++slot) linked_.insert(node_at(slot));
  }

  const Graph<kWords>* graph_ = nullptr;
  Links links_ = Links::all;
  Nodes alive_;
  Nodes linked_;
  /// The nodes that have a partner are numbered again, as slots.
  int slot_count_ = 0;
  std::array<Slot, 64 * kWords> slot_of_;
  std::array<Slot, 64 * kWords + 1> first_link_;
  std::array<StrongLink, 4 * 64 * kWords + 1> strong_;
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
    if (!std::exchange(reach.started, true)) reach.start(graph, graph.whole(), Links::all);
    return reach;
  }

  bool started = false;
};

}  // namespace nonet::logic
