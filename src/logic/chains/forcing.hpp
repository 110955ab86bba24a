// Finds what assumptions force. An assumption that leads to a contradiction is wrong; and a result is right
// if it follows from every case of a candidate (true or false), a cell (each candidate) or a house (each
// place).
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

#include "grid/sort.hpp"
#include "logic/chains/inner_steps.hpp"
#include "logic/chains/proof_rows.hpp"
#include "logic/chains/propagation.hpp"
#include "logic/chains/reach.hpp"

namespace nonet::logic {

/// In the order that breaks ties.
enum class Argument : std::uint8_t { both_cases, cell, house, contradiction };

struct Claim {
  /// By size, then argument, then order of discovery.
  Cost cost() const {
    return (Cost{size} << 2 | static_cast<int>(argument)) << 16 | (first.index() << 2 | turn);
  }

  Fact conclusion;
  int size;
  Argument argument;
  /// The node of the first assumption.
  Node first;
  /// Which of its constraints gives the cases; for a contradiction, 1 if the node is assumed false.
  int turn;
};

struct ForcingQuery {
  Implications implications = Implications::dynamic;
  /// Which inner steps may be used when nothing more follows: see InnerSteps.
  int nesting = 0;
  bool cells = true;
  bool houses = true;
  /// Whether the first case may lie in a cell with two candidates.
  bool starts_in_pairs = true;
  /// Claims of more statements are of no use.
  int limit = kLargestProof;
  bool only_best = false;

  /// Whether the nodes that remain of a constraint may be the cases of a claim.
  template <int kWords>
  bool admits(Constraint constraint, const Graph<kWords>& graph, const Remains<kWords>& remains) const {
    const OpenNodes left = remains.open[constraint];
    if (left.is_closed() || left.count() < 2 || !(graph.is_cell(constraint) ? cells : houses)) return false;
    if (starts_in_pairs) return true;
    const Node first = (graph.members(constraint) & remains.nodes).first();
    return remains.open[graph.constraints(first)[0]].count() >= 3;
  }
};

template <int kWords>
class Forcing {
 public:
  using Nodes = NodeSet<kWords>;

  /// The best claim for each conclusion, by cost, from assumptions about `starts`. Incomplete if the sink's
  /// budget runs out. All that is passed must stay as it is while the claims are used.
  std::span<const Claim> search(const Graph<kWords>& graph, const Remains<kWords>& remains,
                                const Assumptions<kWords>& starts, const ForcingQuery& query, Sink& sink) {
    graph_ = &graph;
    remains_ = &remains;
    query_ = query;
    sink_ = &sink;
    lists_ = &ConflictLists<kWords>::of(graph, sink.workspace());
    propagation_.prepare(graph, *lists_, remains, query.implications);
    rows_.reset(graph.node_limit() + 1, propagation_.row_size());
    claims_.clear();
    exhausted_ = {};
    claim_at_.assign(propagation_.row_size(), -1);
    if (assume_each(starts.on, true)) {
      if (query.implications != Implications::one_digit) compare_constraints(starts.on);
      assume_each(starts.off, false);
    }
    std::erase_if(claims_, [&](const Claim& claim) { return claim.size > query_.limit; });
    rank_claims();
    return claims_;
  }

  /// Follows the claim's assumptions again, and calls `visit(propagation)` after each. If there is a `proof`,
  /// it is filled in, unless the search is cut short.
  template <class Visit>
  void for_each_case(const Claim& claim, Proof* proof, const Visit& visit) {
    const bool clashes = claim.argument == Argument::contradiction;
    if (proof != nullptr) {
      proof->kind = clashes ? Proof::Kind::contradiction : Proof::Kind::cases;
      proof->conclusion = {graph_->candidate(claim.conclusion.node), claim.conclusion.on};
      if (claim.argument == Argument::house) proof->house = graph_->house(constraint_of(claim));
    }
    const auto follow_and_visit = [&](Fact assumption) {
      follow(assumption, spare_row(), query_.limit, proof != nullptr);
      // An inner search that is cut short may not lead here again.
      if (query_.nesting > 0 && sink_->meter().was_cut_short()) return;
      visit(std::as_const(propagation_));
      if (proof != nullptr)
        proof->branches.push_back(clashes ? propagation_.proof_of_clash()
                                          : propagation_.proof_of(claim.conclusion));
    };
    if (clashes) return follow_and_visit({claim.first, claim.turn == 0});
    if (claim.argument == Argument::both_cases) {
      for (const bool on : {true, false}) follow_and_visit({claim.first, on});
      return;
    }
    for (const Node node : graph_->members(constraint_of(claim)) & remains_->nodes)
      follow_and_visit({node, true});
  }

  Constraint constraint_of(const Claim& claim) const { return graph_->constraints(claim.first)[claim.turn]; }

 private:
  ProofSize* spare_row() { return rows_[graph_->node_limit()]; }
  int count_of(Constraint constraint) const { return remains_->open[constraint].count(); }

  void follow(Fact assumption, ProofSize* row, int limit, bool keeps_lemmas = false) {
    sink_->meter().charge(graph_->node_count());
    // Inner steps may have short proofs however late they come, so nothing can be left out before them.
    propagation_.assume(assumption, row, query_.nesting == 0 ? limit : 2 * kLargestProof);
    if (query_.nesting == 0 || propagation_.clash()) return;
    if (!inner_) inner_ = std::make_unique<InnerSteps<kWords>>();
    inner_->exhaust(*graph_, remains_->nodes, propagation_, query_.nesting, *sink_, keeps_lemmas);
  }

  // Without inner steps, a node being false leads to just what a partner being true does, if it has one.
  bool may_gain_from_false(Node node, bool is_a_case) {
    for (const Constraint constraint : graph_->constraints(node)) {
      if (count_of(constraint) != 2) continue;
      const Node partner = remains_->open[constraint].partner_of(node);
      if (!exhausted_.contains(partner)) return true;
      const std::array<const ProofSize*, 2> cases = {rows_[node], rows_[partner]};
      return is_a_case && !rows_.common_results(cases, 2 * kLargestProof).empty();
    }
    return false;
  }

  void keep_contradiction(Fact assumption) {
    const auto [node, on] = assumption;
    if (propagation_.clash())
      keep({{node, !on}, propagation_.clash_size(), Argument::contradiction, node, on ? 0 : 1});
  }

  // Returns false if the budget ran out.
  bool assume_each(const Nodes& starts, bool on) {
    constexpr int kNodesPerBudgetCheck = 64;
    for (int tried = 0; const Node node : starts) {
      if ((query_.nesting > 0 || tried++ % kNodesPerBudgetCheck == 0) && sink_->meter().is_spent())
        return false;
      const bool is_a_case = query_.implications != Implications::one_digit &&
                             (on || count_of(graph_->constraints(node)[0]) >= 3);
      if (!on && query_.nesting == 0 && !may_gain_from_false(node, is_a_case)) continue;
      // The two proofs of a contradiction both lead through nodes that are waiting in the queue. So one that
      // is within the limit is met before all of those are past half of it.
      follow({node, on}, on ? rows_[node] : spare_row(), is_a_case ? query_.limit : (query_.limit + 3) / 2);
      if (on && is_a_case && propagation_.is_exhausted()) exhausted_.insert(node);
      if (query_.implications != Implications::plain) keep_contradiction({node, on});
      if (is_a_case && !on) {
        const std::array<const ProofSize*, 2> cases = {rows_[node], spare_row()};
        compare(cases, Argument::both_cases, node, 0);
      }
    }
    return true;
  }

  void compare_constraints(const Nodes& starts) {
    for (int index = 0; index < graph_->constraint_count(); ++index) {
      const auto constraint = static_cast<Constraint>(index);
      const Nodes members = graph_->members(constraint) & remains_->nodes;
      // One test for both, as each alone would be mispredicted.
      bool is_open = !members.empty();
      is_open &= starts.contains(members);
      if (!is_open || !query_.admits(constraint, *graph_, *remains_)) continue;
      const bool is_cell = graph_->is_cell(constraint);
      const Node first = members.first();
      const auto& own = graph_->constraints(first);
      std::array<const ProofSize*, kMaxDigits> cases;  // NOLINT(*-member-init): only `count` are read.
      int count = 0;
      for (const Node node : members) cases[count++] = rows_[node];
      compare(std::span(cases).first(count), is_cell ? Argument::cell : Argument::house, first,
              static_cast<int>(std::ranges::find(own, constraint) - own.begin()));
    }
  }

  void compare(std::span<const ProofSize* const> cases, Argument argument, Node first, int turn) {
    for (const auto [index, size] : rows_.common_results(cases, query_.limit))
      keep({propagation_.fact_at(index), size, argument, first, turn});
  }

  void keep(const Claim& claim) {
    if (claim.size > query_.limit) return;
    if (query_.only_best) query_.limit = claim.size;
    int& at = claim_at_[propagation_.index_of(claim.conclusion)];
    if (at < 0) {
      at = static_cast<int>(claims_.size());
      claims_.push_back(claim);
    } else if (claim.cost() < claims_[at].cost()) {
      claims_[at] = claim;
    }
  }

  // Results common to the same cases go true before false, as the first case derived them.
  void rank_claims() {
    sort(claims_, {}, [&](const Claim& claim) {
      return std::pair(claim.cost(), propagation_.index_of(claim.conclusion));
    });
    if (!query_.only_best || claims_.empty()) return;
    const Cost best = claims_.front().cost();
    std::erase_if(claims_, [&](const Claim& claim) { return claim.cost() != best; });
    if (claims_.size() == 1) return;
    follow({claims_.front().first, true}, spare_row(), query_.limit);
    claims_ = {std::ranges::min(claims_, {}, [&](const Claim& claim) {
      return std::pair(!claim.conclusion.on, propagation_.time_of(claim.conclusion));
    })};
  }

  const Graph<kWords>* graph_ = nullptr;
  const Remains<kWords>* remains_ = nullptr;
  const ConflictLists<kWords>* lists_ = nullptr;
  Sink* sink_ = nullptr;
  ForcingQuery query_;
  Propagation<kWords> propagation_;
  /// One for each node assumed true, and a spare.
  ProofRows rows_;
  /// The cases whose rows hold all that follows from them, and no contradiction.
  Nodes exhausted_;
  std::vector<Claim> claims_;
  std::vector<int> claim_at_;
  std::unique_ptr<InnerSteps<kWords>> inner_;
};

template <int kWords>
bool InnerSteps<kWords>::add_forcing(Propagation<kWords>& outer, int nesting) {
  if (!forcing_) forcing_ = std::make_unique<Forcing<kWords>>();
  const Remains<kWords>& remains = outer.remains();
  // Without inner steps, assuming a node false gives what assuming its partner true gives, by a proof of
  // nearly the same size.
  const Assumptions<kWords> starts = {remains.nodes, nesting > 0 ? remains.nodes : Nodes()};
  const std::span<const Claim> claims =
      forcing_->search(*graph_, remains, starts, {.nesting = nesting}, *sink_);
  for (const Claim& claim : claims) {
    Nodes premises;
    if (claim.argument == Argument::cell || claim.argument == Argument::house)
      premises = graph_->members(forcing_->constraint_of(claim)) - remains.nodes;
    const std::shared_ptr<Proof> lemma = keeps_lemmas_ ? std::make_shared<Proof>() : nullptr;
    forcing_->for_each_case(claim, lemma.get(), [&](const Propagation<kWords>& inner) {
      premises |= claim.argument == Argument::contradiction ? inner.clash_premises()
                                                            : inner.premises(claim.conclusion);
    });
    if (sink_->meter().was_cut_short()) return false;
    const auto [node, on] = claim.conclusion;
    for (const Node loser : on ? graph_->members(graph_->constraints(node)[0]) - Nodes{node} : Nodes{node})
      outer.add_inner(loser, premises, claim.size, lemma);
  }
  return !claims.empty();
}

}  // namespace nonet::logic
