// Patterns made of almost locked sets alone. Such a set has one digit more than it has cells, so once it
// loses a digit it holds all the others. A cell with two candidates is the smallest.
#include "logic/teaching/chain_writer.hpp"
#include "logic/teaching/effort.hpp"
#include "logic/teaching/finders.hpp"
#include "logic/teaching/linked_costs.hpp"

namespace nonet::logic::teaching {
namespace {

constexpr int kSets = cell_bond | set_bond;
constexpr int kLongestChain = 8;
constexpr int kLargestStem = 5;
constexpr int kMostBlossomWork = 2'000'000;

const Node* node_of(const LinkGraph& graph, const Bond& set, Digit digit) {
  return &graph.node(graph.ports(set)[(set.digits & DigitSet::below(digit.index())).size()]);
}

std::string_view set_name(int index) { return std::string_view("ABCDEFGH").substr(index, 1); }

void introduce_sets(const Chain& chain, StepWriter& out) {
  for (int at = 0; at < std::ssize(chain); ++at) {
    const Bond& set = *chain[at].bond;
    out.cells(set.cells);
    out.mark(set.cells, set.digits, Role::colour, at);
    out.tell("{0} {1} ({2}) has {3}", {at == 0 ? "Set" : ";", set_name(at), set.cells, set.digits});
  }
  out.tell(". Each can spare only one digit. ");
}

void write_sets(const Chain& chain, bool closed, DigitSet held, StepWriter& out) {
  const int last = static_cast<int>(chain.size()) - 1;
  introduce_sets(chain, out);
  draw_chain(chain, closed, out);
  out.look_at("{0}, and for more almost locked sets", {chain.front().bond->cells});
  for (int at = 0; at < last; ++at) {
    out.tell(at == 0 ? "{0} and {1} cannot both hold {2}" : ", nor {0} and {1} both {2}",
             {set_name(at), set_name(at + 1), chain[at].exit->digit});
  }
  if (!closed) return out.conclude(". That forces {0} into A or {1}", {held, set_name(last)});
  out.conclude(", nor both {0}. Each holds one of these two and all its other digits",
               {chain.back().exit->digit});
}

class SetChains {
 public:
  SetChains(const Board& board, Sink& sink)
      : board_(board), sink_(sink), graph_(LinkGraph::with_sets(board, sink)) {}

  void search(const Route& route, int variant) {
    search_chains(graph_, sink_, route, [&](Chain& chain, int cost) { classify(chain, variant, cost); });
  }

 private:
  void classify(Chain& chain, int variant, int cost) {
    const Bond& first = *chain.front().bond;
    const Bond& last = *chain.back().bond;
    const DigitSet shared =
        (first.digits & last.digits) - DigitSet{chain.front().exit->digit, chain.back().entry->digit};
    const bool is_wing = variant == linked::als_xz && first.cells.size() + last.cells.size() == 4 &&
                         (first.digits | last.digits).size() == 4;

    const auto end_on = [&](Digit digit) {
      chain.front().entry = node_of(graph_, first, digit);
      chain.back().exit = node_of(graph_, last, digit);
    };
    Deduction deduction;
    bool closed = false;
    for (const Digit digit : shared) {
      end_on(digit);
      closed = variant == linked::als_xz && are_rivals(*chain.back().exit, *chain.front().entry);
      if (closed) break;
      deduction.eliminations.insert(digit, chain.front().entry->sight & chain.back().exit->sight);
    }
    if (closed) deduction = loop_deduction(board_, graph_, chain);
    if (deduction.empty()) return;
    if (!closed) end_on(deduction.eliminations.digits().first());

    const int outcome = cost::of_outcome(board_, deduction.eliminations);
    const auto describe = [&](StepWriter& out) {
      write_sets(chain, closed, deduction.eliminations.digits(), out);
    };
    deduction.variant = linked::wxyz_wing;
    if (is_wing) sink_.propose(deduction, cost + outcome, describe);
    deduction.variant = variant;
    const int surcharge = variant == linked::als_xz ? cost::kChainOfSets - cost::kWxyzWing : 0;
    sink_.propose(deduction, cost + surcharge + outcome, describe);
  }

  const Board& board_;
  Sink& sink_;
  LinkGraph& graph_;
};

// Each candidate of the stem takes that digit from a set, its petal. So what all petals rule out is false.
class Blossoms {
 public:
  Blossoms(const Board& board, Sink& sink)
      : board_(board),
        sink_(sink),
        graph_(LinkGraph::with_sets(board, sink)),
        effort_(sink, kMostBlossomWork) {
    for (const Node& node : graph_.nodes()) {
      if (!node.sight.empty()) entries_[node.digit.index()].push_back(&node);
    }
  }

  void search(Cell stem) {
    stem_ = stem;
    // A victim must be one of some petal of every digit.
    Sketch victims = Sketch::below(kMaxCells);
    for (const Digit digit : board_.digits(stem)) {
      victims = gather_petals(digit, victims);
      if (victims.empty()) return;
    }
    add_petal(board_.digits(stem), victims, cost::kDeathBlossom);
  }

 private:
  // Lists the sets that lose `digit` to the stem, and returns those of `victims` that some of them rule out.
  Sketch gather_petals(Digit digit, const Sketch& victims) {
    std::vector<const Port*>& choices = choices_[digit.index()];
    choices.clear();
    Sketch reached;
    for (const Node* node : entries_[digit.index()]) {
      if (!node->sight.contains(stem_)) continue;
      for (int at = node->first_port; at >= 0; at = graph_.ports()[at].next) {
        const Port& port = graph_.ports()[at];
        if ((port.kind & kSets) == 0 || !victims.intersects(port.victims)) continue;
        choices.push_back(&port);
        reached |= port.victims;
      }
    }
    return victims & reached;
  }

  void add_petal(DigitSet left, const Sketch& victims, int cost) {
    if (left.empty()) return propose(cost);
    const Digit digit = left.first();
    left.erase(digit);
    for (const Port* port : choices_[digit.index()]) {
      if (!effort_.spend()) return;
      if (!victims.intersects(port->victims)) continue;
      const Bond& set = graph_.bonds()[port->bond];
      if (cost + set.cost + kBondCost * left.size() >= sink_.bound()) continue;
      petals_.push_back({&set, &graph_.node(*port), nullptr});
      add_petal(left, victims & port->victims, cost + set.cost);
      petals_.pop_back();
    }
  }

  void propose(int cost) {
    effort_.spend(Effort::kProposal);
    Deduction deduction;
    deduction.variant = linked::death_blossom;
    DigitSet held = board_.shape().digits();
    for (const Hop& petal : petals_) held &= petal.bond->digits - DigitSet{petal.entry->digit};
    for (const Digit digit : held) {
      CellSet victims = board_.cells(digit);
      for (const Hop& petal : petals_) victims &= node_of(graph_, *petal.bond, digit)->sight;
      deduction.eliminations.insert(digit, victims);
    }
    sink_.propose(deduction, cost + cost::of_outcome(board_, deduction.eliminations),
                  [&](StepWriter& out) { describe(deduction.eliminations.digits(), out); });
  }

  void describe(DigitSet held, StepWriter& out) const {
    out.cells({stem_});
    out.mark({stem_}, board_.digits(stem_), Role::on);
    out.look_at("{0} and the almost locked sets that it sees", {stem_});
    introduce_sets(petals_, out);
    const int last = static_cast<int>(petals_.size()) - 1;
    for (int at = 0; at <= last; ++at) {
      const Node& lost = *petals_[at].entry;
      draw_link({.cells = {stem_}, .digit = lost.digit}, lost, false, at, out);
      draw_link(lost, *node_of(graph_, *petals_[at].bond, held.first()), true, at, out);
      out.tell(at == 0 ? "{0} takes" : (at == last ? " or" : ","), {stem_});
      out.tell(" {0} from {1}", {lost.digit, set_name(at)});
    }
    out.conclude(". That set then holds {0}", {held});
  }

  const Board& board_;
  Sink& sink_;
  const LinkGraph& graph_;
  Effort effort_;
  Cell stem_;
  /// For each digit, the nodes that a stem can make false.
  std::array<std::vector<const Node*>, kMaxDigits> entries_;
  /// For each digit of the stem, the sets that may be its petal.
  std::array<std::vector<const Port*>, kMaxDigits> choices_;
  Chain petals_;
};

}  // namespace

void find_chain_of_sets(const Board& board, Sink& sink) {
  const auto search = [&](bool wanted, int variant, int shortest, int longest) {
    const int base_cost = variant == linked::als_xz ? cost::kWxyzWing : cost::kChainOfSets;
    const Route route{.kinds = kSets, .shortest = shortest, .longest = longest, .base_cost = base_cost};
    // Without a set of two or more cells it would be an XY-chain. A wing's sets have three cells or more.
    const int fewest_cells = variant == linked::als_xz ? 3 : 2;
    if (wanted && base_cost + shortest * kBondCost + fewest_cells * kCellCost < sink.bound())
      SetChains(board, sink).search(route, variant);
  };
  search(sink.wants(linked::wxyz_wing) || sink.wants(linked::als_xz), linked::als_xz, 2, 2);
  search(sink.wants(linked::als_xy_wing), linked::als_xy_wing, 3, 3);
  search(sink.wants(linked::als_chain), linked::als_chain, 4, kLongestChain);
}

void find_death_blossom(const Board& board, Sink& sink) {
  if (!sink.wants(linked::death_blossom) || cost::kDeathBlossom + 2 * kBondCost >= sink.bound()) return;
  Blossoms blossoms(board, sink);
  for (int size = 2; size <= kLargestStem; ++size) {
    for (const Cell stem : board.cells_with(size)) blossoms.search(stem);
  }
}

}  // namespace nonet::logic::teaching
