#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "logic/chains/graph.hpp"

namespace nonet::logic {

/// Each node's conflicts in the order in which they are made false: cell, box, row, column.
template <int kWords>
class ConflictLists {
 public:
  void rebuild(const Board& /*board*/) { built_ = false; }

  static const ConflictLists& of(const Graph<kWords>& graph, Workspace& workspace) {
    auto& lists = workspace.current<ConflictLists>(graph.board());
    if (!std::exchange(lists.built_, true)) lists.build(graph);
    return lists;
  }

  std::span<const Node> conflicts(Node node, bool in_cell_too) const {
    const Range range = ranges_[node];
    return {nodes_.data() + (in_cell_too ? range.cell : range.houses), nodes_.data() + range.end};
  }
  std::span<const Node> members(Constraint constraint) const {
    return std::span(members_[constraint].nodes).first(members_[constraint].count);
  }

 private:
  struct Range {
    int cell;
    int houses;
    int end;
  };
  struct Members {
    std::array<Node, kMaxDigits> nodes;
    int count;
  };

  void build(const Graph<kWords>& graph) {
    members_.resize(graph.constraint_count());
    for (Members& members : members_) members.count = 0;
    for (const Node node : graph.whole().nodes) {
      for (const Constraint constraint : graph.constraints(node))
        members_[constraint].nodes[members_[constraint].count++] = node;
    }
    nodes_.resize(std::max<std::size_t>(nodes_.size(), graph.node_count() * 4 * graph.board().size()));
    // NOLINTNEXTLINE(*-member-init): the nodes in use are set next.
    std::array<std::uint16_t, 64 * kWords> listed_for;
    std::fill_n(listed_for.begin(), graph.node_count(), 0xFFFF);
    int count = 0;
    for (const Node node : graph.whole().nodes) {
      // One loop over all four constraints has one exit to mispredict.
      std::array<Node, 4 * kMaxDigits> all;
      int length = 0;
      for (const Constraint constraint : graph.constraints(node)) {
        std::ranges::copy(members_[constraint].nodes, all.begin() + length);
        length += members_[constraint].count;
      }
      const int first = count;
      listed_for[node] = node.index();
      for (const Node other : std::span(all).first(length)) {
        nodes_[count] = other;
        count += std::exchange(listed_for[other], node.index()) != node.index() ? 1 : 0;
      }
      ranges_[node] = {first, first + members_[graph.constraints(node)[0]].count - 1, count};
    }
  }

  bool built_ = false;
  std::vector<Members> members_;
  std::vector<Node> nodes_;
  std::array<Range, 64 * kWords> ranges_;
};

}  // namespace nonet::logic
