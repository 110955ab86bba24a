// Cycles and forcing chains of alternating strong and weak links. A chain from an assumption to its own
// opposite refutes the assumption. A cycle can be filled in just two ways, and a candidate that both rule out
// goes.
//
// The reach of the links gives the length of every forcing chain at once. Cycles are rarer, and what one
// removes depends on its exact path, so they are searched for one start at a time, where the reach allows
// one.
#include "logic/chains/reach.hpp"
#include "logic/chains/wording.hpp"
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

struct Pass {
  Links links;
  plain::Variant cycle;
  std::optional<plain::Variant> chain;
};
constexpr Pass kXPass = {Links::houses, plain::x_cycle, plain::x_chain};
constexpr Pass kYPass = {Links::cells, plain::y_cycle, {}};
constexpr Pass kMixedPass = {Links::all, plain::mixed_cycle, plain::mixed_chain};

template <int kWords>
class PassSearch {
 public:
  using Nodes = NodeSet<kWords>;

  PassSearch(const Graph<kWords>& graph, Reach<kWords>& reach, Sink& sink, Pass pass)
      : graph_(graph), reach_(reach), sink_(sink), pass_(pass) {
    for (const auto variant : {std::optional(pass.cycle), pass.chain}) {
      if (variant && sink.wants(*variant)) scores_[*variant] = sink.score_of(*variant);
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
    Nodes starts;
    for (const Node loser : reach_.self_refuting()) starts |= nodes_of_cycles_against(loser);
    for (const Node start : starts) propose_cycles_from(start);
  }

 private:
  enum Turn : std::uint8_t { cycle, from_true, from_false };

  int chain_length() const { return 2 * reach_.depth() + 2; }

  // By score, length, pass, start and turn.
  Sink::Cost cost_of(plain::Variant variant, int length, Node start = Node(0), Turn turn = cycle) const {
    const int score = scores_[variant].tenths() + length_surcharge(length);
    // Sudoku Explainer adds in floating point, where these three sums fall just short of their rivals.
    const bool rounds_down = variant == plain::x_chain && (score == 72 || score == 74 || score == 77);
    const Sink::Cost worth = Sink::Cost{2 * score - (rounds_down ? 1 : 0)} << 16 | length;
    return (worth << 2 | static_cast<int>(pass_.links)) << 16 | (start.index() << 2 | turn);
  }

  bool is_wanted(std::optional<plain::Variant> variant, int length, Node start = Node(0),
                 Turn turn = cycle) const {
    return variant && sink_.wants(*variant) &&
           scores_[*variant] + length_surcharge(length) <= sink_.ceiling() &&
           cost_of(*variant, length, start, turn) < sink_.bound();
  }

  void propose_new_chains() {
    const Nodes fresh = reach_.self_refuting() - refuted_;
    if (fresh.empty()) return;
    refuted_ |= fresh;
    for (const Node start : fresh) propose_chain(start, from_true, start);
    // A chain from false ends by making a partner false, and that partner refutes itself just as soon.
    for (const Node partner : fresh& reach_.linked()) {
      for (const StrongLink& link : reach_.links_from(partner)) {
        if (reach_.after_false(link.to).contains(partner)) propose_chain(link.to, from_false, partner);
      }
    }
  }

  void propose_chain(Node start, Turn turn, Node end) {
    if (!is_wanted(pass_.chain, chain_length(), start, turn)) return;
    const Candidate candidate = graph_.candidate(start);
    Deduction deduction;
    (turn == from_true ? deduction.eliminations : deduction.placements).insert(candidate);
    deduction.variant = *pass_.chain;
    deduction.surcharge = length_surcharge(chain_length());
    sink_.propose(deduction, cost_of(*pass_.chain, chain_length(), start, turn), [&](StepWriter& out) {
      std::vector<Candidate> chain;
      const auto add = [&](const StrongLink& link) {
        chain.insert(chain.end(), {graph_.candidate(link.from), graph_.candidate(link.to)});
      };
      if (turn == from_true) {
        reach_.trace_from_true(start, end, add);
      } else {
        reach_.trace(start, end, reach_.depth(), add);
        add({end, start, {}});
      }
      describe_chain(out, {candidate, turn == from_true}, chain);
    });
  }

  // A cycle that removes a node passes two of its house conflicts, one false and one true. So the first and a
  // partner of the second lead to each other. Returns at least the nodes of such cycles, within the depth so
  // far.
  Nodes nodes_of_cycles_against(Node loser) const {
    Nodes ends;
    for (const Node end : graph_.house_conflicts(loser) & reach_.linked()) {
      if (reach_.after_false(end).contains(loser)) ends.insert(end);
    }
    Nodes nodes;
    for (const Node off : ends) {
      ends.erase(off);
      for (const Node on : ends) {
        const auto leads_round = [&](const StrongLink& link) { return reach_.has_round_trip(off, link.to); };
        if (!std::ranges::any_of(reach_.links_from(on), leads_round)) continue;
        // The other way round, `on` is false.
        for (const Node end : {off, on}) {
          for (const Node node : reach_.after_false(end) & reach_.linked()) {
            if (reach_.has_round_trip(end, node)) nodes.insert(node);
          }
        }
      }
    }
    return nodes;
  }

  /// A true node of the search: the false node before it, and the visit before that.
  struct Visit {
    Node on;
    Node off;
    std::uint16_t parent;
    std::uint16_t length;
  };

  // Breadth first. A true node is visited once, and every way back to the start counts.
  void propose_cycles_from(Node start) {
    Nodes partners;
    for (const StrongLink& link : reach_.links_from(start)) partners.insert(link.to);
    Nodes unvisited = reach_.linked() - Nodes{start};
    Nodes unused = reach_.linked();
    visits_[0] = {start, start, 0, 0};
    int count = 1;
    for (int at = 0; at < count; ++at) {
      const Visit visit = visits_[at];
      const int length = visit.length + 2;
      if (at == 0 || visit.length != visits_[at - 1].length) {
        if (!is_wanted(pass_.cycle, length, start)) return;
        // A true node leads back to the start just as the start, if false, leads to its being false.
        unvisited &= reach_.after_false_saving(start, length / 2);
      }
      Nodes offs = reach_.weak(visit.on) & (unused | partners);
      unused -= offs;
      for (const Constraint constraint : graph_.constraints(visit.on)) {
        for (const Node off : offs& graph_.members(constraint)) {
          if (at > 0 && partners.contains(off))
            propose_cycle({start, off, static_cast<std::uint16_t>(at), 0}, length);
          for (const StrongLink& link : reach_.links_from(off)) {
            visits_[count] = {link.to, off, static_cast<std::uint16_t>(at),
                              static_cast<std::uint16_t>(length)};
            count += unvisited.contains(link.to) ? 1 : 0;
            unvisited.erase(link.to);
          }
        }
        offs -= graph_.members(constraint);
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
    deduction.variant = pass_.cycle;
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
  Nodes refuted_;
  std::array<Visit, 64 * kWords + 1> visits_;
};

template <int kWords>
void search(const Graph<kWords>& graph, Sink& sink) {
  Reach<kWords>& whole = WholeReach<kWords>::of(graph, sink.workspace());
  if (whole.depth() > 1) whole.start(graph, graph.whole(), Links::all);
  // Whatever any pass removes, a mixed chain removes too. Most of these are short, which bounds the rest.
  PassSearch mixed(graph, whole, sink, kMixedPass);
  mixed.propose_chains();
  while (whole.self_refuting().empty()) {
    if (!whole.deepen()) return;
  }
  auto& reach = sink.workspace().scratch<Reach<kWords>>();
  for (const Pass pass : {kXPass, kYPass}) {
    reach.start(graph, graph.whole(), pass.links);
    PassSearch narrow(graph, reach, sink, pass);
    narrow.propose_chains();
    narrow.propose_cycles();
  }
  mixed.propose_cycles();
}

}  // namespace

void find_plain_chain(const Board& board, Sink& sink) {
  with_graph(board, sink.workspace(), [&](const auto& graph) { search(graph, sink); });
}

}  // namespace nonet::logic
