// Which assumptions of a nested chain can come to anything. Following one in Sudoku Explainer's order is
// slow, and on a hard puzzle nearly all lead nowhere. But all that an assumption leads to, its closure, does
// not depend on the order, and only grows as the puzzle loses candidates. So the closures are kept from step
// to step, and each step only adds to them.
//
// A closure here holds all that the assumption could give by the inner steps of level 2, or of level 3
// (inner_steps.hpp). Pairs and X-wings need no rule of their own, as they are short chains.
#pragma once

#include <algorithm>
#include <vector>

#include "logic/chains/common_results.hpp"

namespace nonet::logic {

template <int kWords>
class Closures {
 public:
  using Nodes = NodeSet<kWords>;

  /// Of level 2. The graph is copied, so that its nodes keep their numbers while the board changes.
  Closures(const Graph<kWords>& graph, WorkMeter& meter)
      : graph_(graph),
        meter_(meter),
        longest_segment_(std::max(graph.board().shape().box_rows(), graph.board().shape().box_columns())),
        thinned_(graph.constraint_count() + 4 * graph.node_count() + 1) {
    Closure unassumed = {graph.whole()};
    for (int index = 0; index < graph.constraint_count(); ++index) {
      const OpenNodes left = graph.whole().open[index];
      if (left.count() > 0) thinned_[thinned_count_++] = {left, static_cast<Constraint>(index)};
    }
    closures_.resize(graph.node_limit());
    settle(unassumed);
    closures_.assign(graph.node_limit(), unassumed);
  }

  /// From now on they are of level 3.
  void add_multiple_chains() {
    has_multiple_chains_ = true;
    for (Closure& closure : closures_) closure.is_settled = false;
  }

  /// The assumptions, as nodes of `now`, that may clash or have a result in common with their other cases.
  /// `now` is of the same board, which has only lost candidates. Incomplete if the budget runs out.
  Assumptions<kWords> promising(const Graph<kWords>& now) {
    const Nodes current = catch_up(now.board());
    shared_.assign(graph_.constraint_count(), {current, current});
    for (const Node node : current) {
      const Closure& closure = closures_[node];
      // Before it clashes, it may lead to anything.
      const Facts facts = closure.clashes
                              ? Facts{current, current}
                              : Facts{closure.made_true, current - closure.left.nodes - closure.made_true};
      for (const Constraint constraint : graph_.constraints(node)) shared_[constraint] &= facts;
    }
    Assumptions<kWords> worthwhile;
    for (const Node node : current) {
      bool is_a_case = false;
      // Each of its conflicts makes it false, and so leads to all that its being false does.
      Facts in_both_cases = {current, current - graph_.only(node)};
      for (const Constraint constraint : graph_.constraints(node)) {
        // No case makes itself false.
        is_a_case |=
            !Facts{shared_[constraint].on, shared_[constraint].off - graph_.members(constraint)}.empty();
        in_both_cases &= shared_[constraint];
      }
      const Node in_now = now.node(graph_.candidate(node));
      if (is_a_case || closures_[node].clashes || !in_both_cases.empty()) worthwhile.on.insert(in_now);
      if (!in_both_cases.empty()) worthwhile.off.insert(in_now);
    }
    return worthwhile;
  }

 private:
  /// Unions of long sets count for more work.
  static constexpr int kWordCost = (kWords + 3) / 4;

  struct Closure {
    /// What is neither true nor false.
    Remains<kWords> left;
    Nodes made_true = {};
    /// Those of `left` that have a partner, and others that are not left.
    Nodes linked = {};
    bool clashes = false;
    bool is_settled = false;
  };
  struct Thinned {
    OpenNodes left;
    Constraint constraint;
  };
  struct Facts {
    Nodes on;
    Nodes off;

    bool empty() const { return (on | off).empty(); }
    void operator&=(const Facts& other) {
      on &= other.on;
      off &= other.off;
    }
  };

  // Brings the closures of the board's candidates up to date, and returns those.
  Nodes catch_up(const Board& board) {
    Nodes current;
    Nodes gone;
    for (const Node node : graph_.whole().nodes) {
      const Candidate candidate = graph_.candidate(node);
      if (board.contains(candidate)) {
        current.insert(node);
      } else if (board.empty_cells().contains(candidate.cell) ||
                 board.grid()[candidate.cell] != candidate.digit) {
        gone.insert(node);
      }
    }
    for (const Node node : current) {
      Closure& closure = closures_[node];
      const Nodes losers = gone | graph_.conflicts(node);
      closure.clashes |= closure.made_true.intersects(losers);
      if (closure.clashes || (closure.is_settled && !closure.left.nodes.intersects(losers))) continue;
      if (meter_.is_spent()) return {};
      make_false(closure, losers);
      settle(closure);
    }
    return current;
  }

  void make_false(Closure& closure, const Nodes& nodes) {
    OpenNodes* const open = closure.left.open.data();
    const Nodes losers = nodes & closure.left.nodes;
    closure.left.nodes -= losers;
    int count = thinned_count_;
    for (const Node node : losers) {
      for (const Constraint constraint : graph_.constraints(node)) {
        open[constraint].remove(node);
        thinned_[count] = {open[constraint], constraint};
        count += open[constraint].count() <= longest_segment_ ? 1 : 0;
      }
    }
    thinned_count_ = count;
  }

  // Any new step has a part in a thinned constraint, but for multiple chains.
  void settle(Closure& closure) {
    meter_.charge(graph_.node_count());
    for (int for_singles = 0, for_chains = 0; !closure.clashes;) {
      if (for_singles < thinned_count_) {
        look_for_single(closure, thinned_[for_singles++].constraint);
      } else if (for_chains < thinned_count_) {
        // If it has been thinned again since, it has a later turn.
        const auto [left, constraint] = thinned_[for_chains++];
        if (left == closure.left.open[constraint]) look_for_chains(closure, constraint);
      } else if (!has_multiple_chains_ || !look_for_multiple_chains(closure)) {
        break;
      }
    }
    thinned_count_ = 0;
    closure.is_settled = true;
  }

  void look_for_single(Closure& closure, Constraint constraint) {
    const OpenNodes left = closure.left.open[constraint];
    if (left.count() == 2) closure.linked |= graph_.members(constraint);
    if (left.count() == 0) closure.clashes = true;
    if (left.count() != 1) return;
    const Node last = left.last();
    closure.clashes = closures_[last].clashes;
    closure.made_true |= graph_.only(last);
    closure.left.nodes -= closure.made_true;
    for (const Constraint met : graph_.constraints(last)) closure.left.open[met].close();
    make_false(closure, graph_.conflicts(last));
  }

  // A chain through a strong link refutes what both its nodes make false. Of more nodes, only their own
  // conflicts count: that is pointing or claiming.
  void look_for_chains(Closure& closure, Constraint constraint) {
    const OpenNodes left = closure.left.open[constraint];
    Nodes losers = closure.left.nodes;
    for (const Node node : graph_.members(constraint) & closure.left.nodes)
      losers &= left.count() == 2 ? after_true(closure, node) : graph_.conflicts(node);
    if (!losers.empty()) make_false(closure, losers);
  }

  Nodes after_true(const Closure& closure, Node start) const {
    Nodes reached = graph_.conflicts(start);
    Nodes unvisited = closure.linked & closure.left.nodes;
    for (Nodes next = reached & unvisited; !next.empty(); next = reached & unvisited) {
      unvisited -= next;
      for (const Node node : next) {
        for (const Constraint constraint : graph_.constraints(node)) {
          const OpenNodes left = closure.left.open[constraint];
          reached |= graph_.conflicts(left.count() == 2 ? left.partner_of(node) : start);
        }
      }
    }
    meter_.charge(kWordCost * graph_.node_count() / 8);
    return reached;
  }

  bool look_for_multiple_chains(Closure& closure) {
    reach_.start(graph_, closure.left, Links::all, closure.linked & closure.left.nodes);
    do {
      meter_.charge(kWordCost * graph_.node_count());
    } while (reach_.deepen());
    Nodes losers;
    common_.for_each(graph_, closure.left, reach_,
                     [&](Constraint /*constraint*/, const Nodes& results) { losers |= results; });
    make_false(closure, losers);
    return !losers.empty();
  }

  Graph<kWords> graph_;
  WorkMeter& meter_;
  /// The most cells that a box and a line share.
  int longest_segment_;
  bool has_multiple_chains_ = false;
  /// By the node that is assumed true.
  std::vector<Closure> closures_;
  /// The constraints that have lost a node, and have few left.
  std::vector<Thinned> thinned_;
  int thinned_count_ = 0;
  /// For each constraint, what all its cases may lead to.
  std::vector<Facts> shared_;
  Reach<kWords> reach_;
  CommonResults<kWords> common_;
};

}  // namespace nonet::logic
