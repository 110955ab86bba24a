// Nishio, multiple, dynamic and nested forcing chains: one search with different rules. See
// chains/forcing.hpp.
#include "logic/chains/closures.hpp"
#include "logic/chains/forcing.hpp"
#include "logic/chains/one_digit.hpp"
#include "logic/chains/wording.hpp"
#include "logic/ideas.hpp"
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

ForcingQuery query_for(const Sink& sink) {
  const int longest = longest_within(sink.ceiling().tenths() - sink.score_of(sink.subtype()).tenths());
  ForcingQuery query{.limit = std::min(longest, kLargestProof), .only_best = !sink.wants_all()};
  if (sink.subtype() == forcing::nishio) {
    query.implications = Implications::one_digit;
  } else if (sink.subtype() < forcing::dynamic) {
    query.implications = Implications::plain;
    query.cells = sink.wants(forcing::cell);
    query.houses = sink.wants(forcing::house);
    query.starts_in_pairs = !sink.mimics_explainer();
  } else {
    query.nesting = sink.subtype() - forcing::dynamic;
  }
  return query;
}

// A node being false leads to just what its partner being true does.
template <int kWords>
Assumptions<kWords> nishio_starts(const Graph<kWords>& graph, Sink& sink) {
  Assumptions<kWords> starts;
  for (const Digit digit : sink.changes().digits) {
    for (const Cell cell : cells_refuted_by_singles(graph.board(), digit, sink.meter())) {
      const Node node = graph.node({cell, digit});
      starts.on.insert(node);
      for (const Constraint house : std::span(graph.constraints(node)).subspan(1)) {
        if (const OpenNodes left = graph.whole().open[house]; left.count() == 2)
          starts.off.insert(left.partner_of(node));
      }
    }
  }
  return starts;
}

template <int kWords>
Assumptions<kWords> dynamic_starts(const Graph<kWords>& graph, int nesting, Sink& sink) {
  struct Known {
    std::unique_ptr<Closures<kWords>> of_level_2;
    std::unique_ptr<Closures<kWords>> of_level_3;
    bool was_nested = false;
  };
  auto& [of_level_2, of_level_3, was_nested] = sink.memory().scratch<Known>();
  // Closures repay their cost only while dynamic chains fail.
  const bool is_hard = std::exchange(was_nested, nesting > 0) || nesting > 0;
  if (nesting > 3 || !is_hard) return {graph.whole().nodes, graph.whole().nodes};
  if (!of_level_2) of_level_2 = std::make_unique<Closures<kWords>>(graph, sink.meter());
  if (nesting < 3) return of_level_2->promising(graph);
  if (!of_level_3) {
    of_level_3 = std::make_unique<Closures<kWords>>(*of_level_2);
    of_level_3->add_multiple_chains();
  }
  return of_level_3->promising(graph);
}

// Plain chains are shortest chains, so their reach tells which constraints give the smallest claims.
template <int kWords>
NodeSet<kWords> plain_starts(const Graph<kWords>& graph, const ForcingQuery& query, Sink& sink) {
  Reach<kWords>& reach = WholeReach<kWords>::of(graph, sink.workspace());
  while (reach.deepen()) {
  }
  // A chain that meets a contradiction may not get as far as it reaches.
  const bool prunes = reach.self_refuting().empty();
  struct Prospects : std::vector<std::pair<int, Constraint>> {};
  auto& prospects = sink.workspace().scratch<Prospects>();
  prospects.clear();
  int best = query.limit;
  sink.workspace().scratch<CommonResults<kWords>>().for_each(
      graph, graph.whole(), reach, [&](Constraint constraint, const NodeSet<kWords>& losers) {
        if (!query.admits(constraint, graph, graph.whole())) return;
        // A true result takes one statement less in each case than the false ones that follow from it.
        const int cases = graph.whole().open[constraint].count();
        int fewest = prunes ? best + cases + 1 : 0;
        for (const Node loser : losers)
          fewest = reach.statements_against(loser, graph.members(constraint), fewest);
        if (query.only_best) best = std::min(best, fewest);
        prospects.emplace_back(fewest - cases, constraint);
      });
  NodeSet<kWords> starts;
  for (const auto& [fewest, constraint] : prospects) {
    if (fewest <= best) starts |= graph.members(constraint);
  }
  return starts;
}

// The assumptions that may come to anything.
template <int kWords>
Assumptions<kWords> starts_for(const Graph<kWords>& graph, const ForcingQuery& query, Sink& sink) {
  if (query.implications == Implications::dynamic) return dynamic_starts(graph, query.nesting, sink);
  if (query.implications == Implications::one_digit) return nishio_starts(graph, sink);
  return {plain_starts(graph, query, sink)};
}

template <int kWords>
void describe(StepWriter& out, Forcing<kWords>& forcing, const Claim& claim, const WorkMeter& meter) {
  Proof proof;
  forcing.for_each_case(claim, &proof, [](const Propagation<kWords>& /*propagation*/) {});
  if (!meter.was_cut_short()) describe_proof(out, proof);
}

template <int kWords>
void search(const Graph<kWords>& graph, Sink& sink) {
  const ForcingQuery query = query_for(sink);
  const Assumptions<kWords> starts = starts_for(graph, query, sink);
  if (starts.on.empty()) return;
  auto& forcing = sink.workspace().scratch<Forcing<kWords>>();
  for (const Claim& claim : forcing.search(graph, graph.whole(), starts, query, sink)) {
    if (sink.meter().was_cut_short()) return;
    Deduction deduction;
    (claim.conclusion.on ? deduction.placements : deduction.eliminations)
        .insert(graph.candidate(claim.conclusion.node));
    if (query.implications == Implications::plain)
      deduction.subtype = claim.argument == Argument::cell ? forcing::cell : forcing::house;
    deduction.surcharge = length_surcharge(claim.size);
    sink.propose(deduction, claim.cost(),
                 [&](StepWriter& out) { describe(out, forcing, claim, sink.meter()); });
  }
}

}  // namespace

void find_forcing_chains(const Board& board, Sink& sink) {
  with_graph(board, sink.workspace(), [&](const auto& graph) { search(graph, sink); });
}

constinit const Idea kContradictionIdea = {
    "Suppose something of one candidate, and follow all its consequences. If they contradict each other, "
    "it was wrong; and what follows from every case is right. Nishio follows one digit alone. Nested "
    "chains also take whole steps inside the supposition. This is organised trial and error, and comes "
    "last.",
    "2..5...1..51.78.......2175.........1.49.12.871.27.54.97351.48..9248..1.561825...."};

constinit const Idea kCasesIdea = {
    "One candidate of a cell is true, and so is one place for a digit in a house. Follow a chain from "
    "each. A result that all of them reach is right.",
    "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........"};

}  // namespace nonet::logic
