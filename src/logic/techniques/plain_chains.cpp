// Cycles and forcing chains of alternating strong and weak links. A chain from an assumption to its own
// opposite refutes the assumption. A cycle can be filled in just two ways, and a candidate that both rule out
// goes.
//
// The reach of the links gives the length of every forcing chain at once. Cycles are rarer, and what one
// removes depends on its exact path, so they are searched for one start at a time, where the reach allows
// one.
#include "logic/chains/chain_proofs.hpp"
#include "logic/chains/wording.hpp"
#include "logic/explainer.hpp"
#include "logic/ideas.hpp"
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

struct Pass {
  Links links;
  plain::Subtype cycle;
  std::optional<plain::Subtype> chain;
};
constexpr Pass kXPass = {Links::houses, plain::x_cycle, plain::x_chain};
constexpr Pass kYPass = {Links::cells, plain::y_cycle, {}};
constexpr Pass kMixedPass = {Links::all, plain::mixed_cycle, plain::mixed_chain};

/// Costs go by score, then length, pass, start and turn.
constexpr Cost kHalfATenth = Cost{1} << 34;
constexpr Cost lowest_cost(Score score) { return 2 * kHalfATenth * score.tenths(); }

/// A true node of the search for cycles: the false node before it, and the visit before that.
struct Visit {
  Node on;
  Node off;
  std::uint16_t parent;
  std::uint16_t length;
};

template <int kWords>
class PassSearch {
 public:
  using Nodes = NodeSet<kWords>;

  PassSearch(const Graph<kWords>& graph, Reach<kWords>& reach, Sink& sink, Pass pass)
      : graph_(graph), reach_(reach), sink_(sink), pass_(pass) {
    for (const auto subtype : {std::optional(pass.cycle), pass.chain}) {
      if (subtype && sink.wants(*subtype)) scores_[*subtype] = sink.score_of(*subtype);
    }
  }

  /// Proposes the chains, deepening the reach for as long as they might be wanted.
  void propose_chains() {
    do {
      if (!is_wanted(pass_.chain, chain_length())) return;
      propose_new_chains();
    } while (is_wanted(pass_.chain, chain_length() + 2) && reach_.deepen());
  }

  void propose_cycles() {
    if (!is_wanted(pass_.cycle, 4)) return;
    while (is_wanted(pass_.cycle, 2 * reach_.depth() + 2) && reach_.deepen()) {
    }
    int most_links = reach_.is_settled() ? 2 * reach_.depth() : reach_.depth();
    Nodes starts = nodes_of_cycles(most_links);
    // Once the reach has settled, nothing else lies between two of these, and a cycle may use them all.
    const Nodes usable = reach_.is_settled() ? starts : reach_.linked();
    if (reach_.is_settled()) most_links = starts.size();
    for (Nodes tried; !starts.empty(); starts -= tried) {
      const Node start = starts.first();
      tried.insert(start);
      propose_cycles_from(start, most_links, usable);
      const int before = most_links;
      while (most_links > 1 && !is_wanted(pass_.cycle, 2 * most_links, start, from_true)) --most_links;
      if (most_links < before) starts &= nodes_of_cycles(most_links);
    }
  }

 private:
  enum Turn : std::uint8_t { cycle, from_true, from_false };

  int chain_length() const { return 2 * reach_.depth() + 2; }

  Cost cost_of(plain::Subtype subtype, int length, Node start = Node(0), Turn turn = cycle) const {
    const int score = scores_[subtype].tenths() + length_surcharge(length);
    const bool rounds_down = subtype == plain::x_chain && explainer::x_chain_rounds_down(score);
    const Cost within_score =
        (Cost{length} << 2 | static_cast<int>(pass_.links)) << 16 | (start.index() << 2 | turn);
    return lowest_cost(Score(score)) - (rounds_down ? kHalfATenth : 0) + within_score;
  }

  bool is_wanted(std::optional<plain::Subtype> subtype, int length, Node start = Node(0),
                 Turn turn = cycle) const {
    return subtype && sink_.wants(*subtype) &&
           scores_[*subtype] + length_surcharge(length) <= sink_.ceiling() &&
           cost_of(*subtype, length, start, turn) < sink_.bound();
  }

  void propose_new_chains() {
    const Nodes fresh = reach_.self_refuting() - refuted_;
    if (fresh.empty()) return;
    refuted_ |= fresh;
    for (const Node start : fresh) propose_chain(start, from_true, start);
    // A chain from false ends by making a partner false, and that partner refutes itself just as soon.
    for (const Node partner : (fresh & reach_.linked())) {
      for (const ConjugatePair& link : reach_.links_from(partner)) {
        if (reach_.after_false(link.to).contains(partner)) propose_chain(link.to, from_false, partner);
      }
    }
  }

  void propose_chain(Node start, Turn turn, Node end) {
    if (!is_wanted(pass_.chain, chain_length(), start, turn)) return;
    const Candidate candidate = graph_.candidate(start);
    Deduction deduction;
    (turn == from_true ? deduction.eliminations : deduction.placements).insert(candidate);
    deduction.subtype = *pass_.chain;
    deduction.surcharge = length_surcharge(chain_length());
    sink_.propose(deduction, cost_of(*pass_.chain, chain_length(), start, turn), [&](StepWriter& out) {
      Branch branch = {{{candidate, false}}};
      if (turn == from_true) {
        branch = branch_from_true(start, end, reach_, graph_);
      } else {
        const auto add = [&](const ConjugatePair& link) { extend(branch, link, graph_); };
        reach_.trace(start, end, reach_.depth(), add);
        add(*std::ranges::find(reach_.links_from(end), start, &ConjugatePair::to));
      }
      describe_proof(out, {.conclusion = {candidate, turn != from_true}, .branches = {std::move(branch)}});
    });
  }

  // A cycle that removes a node passes two of its house conflicts, one false and one true. So the first and a
  // partner of the second lead to each other. Returns at least the nodes of such cycles.
  Nodes nodes_of_cycles(int most_links) const {
    Nodes nodes;
    for (const Node loser : reach_.self_refuting()) add_cycles_against(loser, most_links, nodes);
    return nodes;
  }

  void add_cycles_against(Node loser, int most_links, Nodes& nodes) const {
    std::array<Node, kMaxCells> ends;
    int count = 0;
    for (const Node end : graph_.house_conflicts(loser) & reach_.linked()) {
      ends[count] = end;
      count += reach_.after_false(end).contains(loser) ? 1 : 0;
    }
    for (int at = 1; at < count; ++at) {
      const Node off = ends[at - 1];
      for (const Node on : std::span(ends).subspan(at, count - at)) {
        const auto leads_round = [&](const ConjugatePair& link) {
          return reach_.has_round_trip(off, link.to, most_links);
        };
        if (!std::ranges::any_of(reach_.links_from(on), leads_round)) continue;
        // The other way round, `on` is false.
        for (const Node end : {off, on}) {
          for (const Node node : (reach_.after_false(end) & reach_.linked()) - nodes) {
            if (reach_.has_round_trip(end, node, most_links)) nodes.insert(node);
          }
        }
      }
    }
  }

  // Breadth first. A true node is visited once, and every way back to the start counts.
  void propose_cycles_from(Node start, int most_links, Nodes unused) {
    Nodes partners;
    for (const ConjugatePair& link : reach_.links_from(start)) partners.insert(link.to);
    Nodes unvisited = unused - graph_.only(start);
    visits_[0] = {start, start, 0, 0};
    int count = 1;
    for (int at = 0; at < count; ++at) {
      const Visit visit = visits_[at];
      const int length = visit.length + 2;
      // A true node leads back to the start just as the start, if false, leads to its being false.
      unvisited &= reach_.after_false(start, most_links - length / 2);
      Nodes offs = reach_.weak(visit.on) & (unused | partners);
      unused -= offs;
      for (const Constraint constraint : graph_.constraints(visit.on)) {
        const Nodes some = offs & graph_.members(constraint);
        if (some.empty()) continue;
        offs -= some;
        for (const Node off : some) {
          const auto parent = static_cast<std::uint16_t>(at);
          if (at > 0 && partners.contains(off)) propose_cycle({start, off, parent, 0}, length);
          for (const ConjugatePair& link : reach_.links_from(off)) {
            visits_[count] = {link.to, off, parent, static_cast<std::uint16_t>(length)};
            count += unvisited.contains(link.to) ? 1 : 0;
            unvisited -= graph_.only(link.to);
          }
        }
      }
    }
  }

  void propose_cycle(Visit last, int length) {
    for (int at = last.parent; at != 0; at = visits_[at].parent) {
      if (visits_[at].off == last.off) return;
    }
    const auto for_each_visit = [&](const auto& use) {
      use(last);
      for (int at = last.parent; at != 0; at = visits_[at].parent) use(visits_[at]);
    };
    Nodes see_on;
    Nodes see_off;
    Nodes inside;
    for_each_visit([&](Visit visit) {
      see_on |= graph_.house_conflicts(visit.on);
      see_off |= graph_.house_conflicts(visit.off);
      for (const Node node : {visit.on, visit.off}) inside |= graph_.members(graph_.constraints(node)[0]);
    });
    const Nodes losers = (see_on & see_off) - inside;
    if (losers.empty()) return;
    Deduction deduction;
    for (const Node loser : losers) deduction.eliminations.insert(graph_.candidate(loser));
    deduction.subtype = pass_.cycle;
    deduction.surcharge = length_surcharge(length);
    sink_.propose(deduction, cost_of(pass_.cycle, length, last.on), [&](StepWriter& out) {
      std::vector<Candidate> chain;
      for_each_visit([&](Visit visit) {
        chain.insert(chain.end(), {graph_.candidate(visit.on), graph_.candidate(visit.off)});
      });
      describe_cycle(out, chain);
    });
  }

  const Graph<kWords>& graph_;
  Reach<kWords>& reach_;
  Sink& sink_;
  Pass pass_;
  std::array<Score, plain::mixed_chain + 1> scores_;
  using Visits = std::array<Visit, 64 * kWords + 1>;
  Nodes refuted_;
  Visits& visits_ = sink_.workspace().scratch<Visits>();
};

// Remembers the digits that have no X-chain or X-cycle, so that they are skipped until their cells change.
class ChainlessDigits {
 public:
  DigitSet others(const Board& board) const {
    DigitSet digits;
    for (const Digit digit : board.shape().digits()) {
      // With just two places in each house, both are possible.
      if (board.cells(digit) != cells_[digit.index()] &&
          board.houses_with_two_places(digit) != board.houses_with_a_place(digit))
        digits.insert(digit);
    }
    return digits;
  }
  void add(const Board& board, DigitSet digits) {
    for (const Digit digit : digits) cells_[digit.index()] = board.cells(digit);
  }

 private:
  std::array<CellSet, kMaxDigits> cells_;
};

// At least the cells of all Y-cycles, but for naked pairs. Each has a neighbour in the cycle for either
// digit.
CellSet cells_of_y_cycles(const Board& board) {
  CellSet cells = board.cells_with(2);
  for (CellSet before; before != cells;) {
    before = cells;
    for (const Cell cell : before) {
      const DigitSet pair = board.digits(cell);
      const CellSet near = cells & board.geometry().peers(cell);
      const CellSet ones = near & board.cells(pair.first());
      const CellSet others = near & board.cells((pair - DigitSet{pair.first()}).first());
      if (ones.empty() || others.empty() || (ones | others).size() < 2) cells.erase(cell);
    }
  }
  return cells;
}

template <int kWords>
void search_narrow_passes(const Graph<kWords>& graph, Sink& sink) {
  auto& reach = sink.workspace().scratch<Reach<kWords>>();
  const auto run = [&](Pass pass, const NodeSet<kWords>& nodes) {
    reach.start(graph, graph.whole(), pass.links, nodes);
    PassSearch narrow(graph, reach, sink, pass);
    narrow.propose_chains();
    narrow.propose_cycles();
  };
  auto& chainless = sink.workspace().scratch<ChainlessDigits>();
  if (DigitSet digits = chainless.others(graph.board()); !digits.empty()) {
    run(kXPass, graph.nodes_of(digits));
    if (!reach.deepen()) {
      for (const Node loser : reach.self_refuting()) digits.erase(graph.candidate(loser).digit);
      chainless.add(graph.board(), digits);
    }
  }
  NodeSet<kWords> in_y_cycles;
  for (const Cell cell : cells_of_y_cycles(graph.board()))
    in_y_cycles |= graph.members(static_cast<Constraint>(cell.index()));
  if (!in_y_cycles.empty()) run(kYPass, in_y_cycles);
}

template <int kWords>
void search(const Graph<kWords>& graph, Sink& sink) {
  if (!sink.wants_only(plain::mixed_chain)) search_narrow_passes(graph, sink);
  if (sink.bound() < lowest_cost(kForcingChain)) return;
  Reach<kWords>& whole = WholeReach<kWords>::of(graph, sink.workspace());
  if (whole.depth() > 1) whole.start(graph, graph.whole());
  PassSearch mixed(graph, whole, sink, kMixedPass);
  mixed.propose_chains();
  mixed.propose_cycles();
}

}  // namespace

void find_plain_chain(const Board& board, Sink& sink) {
  with_graph(board, sink.workspace(), [&](const auto& graph) { search(graph, sink); });
}

constinit const Idea kCycleIdea = {
    "A loop of candidates, in which each being false makes the next true and that the next false, can be "
    "filled in just two ways. Whatever both ways rule out goes.",
    "9128.7..5..62197...8..659216.917.4.31..9....2..865.19726.591.7.....8621989172...6"};

constinit const Idea kForcingChainIdea = {
    "Suppose something of one candidate, and follow a single chain of consequences. If that leads to the "
    "opposite of what was supposed, the opposite is true.",
    "465213..9.32.4.1568.....243.284...67.......9267.52..1.2..9...3......2..1....64.25"};

}  // namespace nonet::logic
