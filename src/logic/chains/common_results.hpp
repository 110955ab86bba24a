#pragma once

#include <vector>

#include "logic/chains/reach.hpp"

namespace nonet::logic {

/// The nodes that every case of a constraint makes false through plain chains.
template <int kWords>
class CommonResults {
 public:
  using Nodes = NodeSet<kWords>;

  /// Calls `visit(constraint, results)` for each constraint that has any. The reach must be at its full
  /// depth.
  template <class Visit>
  void for_each(const Graph<kWords>& graph, const Remains<kWords>& remains, const Reach<kWords>& reach,
                const Visit& visit) {
    results_.resize(graph.constraint_count());
    std::ranges::fill(results_, remains.nodes);
    const auto add_case = [&](Node node, const Nodes& reached) {
      for (const Constraint constraint : graph.constraints(node)) results_[constraint] &= reached;
    };
    // A node with a partner is true just if that is false.
    after_false_.resize(graph.constraint_count());
    for (const Node node : reach.linked()) {
      add_case(node, graph.conflicts(node) | reach.after_false(reach.links_from(node).front().to));
      const Nodes reached = reach.after_false(node);
      for (const Constraint constraint : graph.constraints(node)) after_false_[constraint] |= reached;
    }
    for (const Node node : remains.nodes - reach.linked()) {
      Nodes reached = graph.conflicts(node);
      for (const Constraint constraint : graph.constraints(node)) reached |= after_false_[constraint];
      add_case(node, reached);
    }
    for (const ConjugatePair& link : reach.strong_links()) {
      for (const Constraint constraint : graph.constraints(link.from)) after_false_[constraint] = {};
    }
    for (int index = 0; index < graph.constraint_count(); ++index) {
      const OpenNodes left = remains.open[index];
      const bool is_open = left.count() >= 2 && !left.is_closed();
      if (is_open & !results_[index].empty()) visit(static_cast<Constraint>(index), results_[index]);
    }
  }

 private:
  std::vector<Nodes> results_;
  /// For each constraint, what follows if all its nodes that have partners are false. Empty between calls.
  std::vector<Nodes> after_false_;
};

}  // namespace nonet::logic
