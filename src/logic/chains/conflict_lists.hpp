#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "logic/chains/graph.hpp"

namespace nonet::logic {

/// Each node's conflicts in the order in which they are made false: cell, box, row, column. The lists keep
/// the nodes that the graph has lost since they were made.
template <int kWords>
class ConflictLists {
 public:
  static const ConflictLists& of(const Graph<kWords>& graph, Workspace& workspace) {
    auto& lists = workspace.scratch<ConflictLists>();
    if (std::exchange(lists.numbering_, graph.numbering()) != graph.numbering()) lists.build(graph);
    return lists;
  }

  std::span<const Node> conflicts(Node node, bool in_cell_too) const {
    const Range range = ranges_[node];
    return {nodes_.data() + (in_cell_too ? range.cell : range.houses), nodes_.data() + range.end};
  }
  /// Visits some more than once: that costs less than mispredicting how many there are.
  template <class Visit>
  void for_each_member(Constraint constraint, const Visit& visit) const {
    constexpr int kUnrolled = 4;
    const Members& members = members_[constraint];
    int first = 0;
    do {
      for (int at = 0; at < kUnrolled; ++at) visit(members.nodes[first + at]);
    } while ((first += kUnrolled) < members.count);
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
    for (int index = 0; index < graph.constraint_count(); ++index) {
      const NodeSet<kWords>& members = graph.members(static_cast<Constraint>(index));
      members_[index].nodes.fill(members.first());
      members_[index].count = 0;
    }
    for (const Node node : graph.whole().nodes) {
      for (const Constraint constraint : graph.constraints(node))
        members_[constraint].nodes[members_[constraint].count++] = node;
    }
    nodes_.resize(std::max<std::size_t>(nodes_.size(), graph.node_count() * 4 * graph.board().size()));
    // NOLINTNEXTLINE(*-member-init): the nodes in use are set next.
    std::array<std::uint16_t, 64 * kWords> listed_for;
    std::fill_n(listed_for.begin(), graph.node_limit(), 0xFFFF);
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

  std::uint64_t numbering_ = 0;
  std::vector<Members> members_;
  std::vector<Node> nodes_;
  std::array<Range, 64 * kWords> ranges_;
};

}  // namespace nonet::logic
