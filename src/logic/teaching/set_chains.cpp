// Chains made of almost locked sets alone. Such a set has one digit more than it has cells, so once it
// loses a digit it holds all the others. A cell with two candidates is the smallest.
#include "logic/teaching/chain_writer.hpp"
#include "logic/teaching/linked.hpp"

namespace nonet::logic::teaching {
namespace {

// Each set needs a letter from `set_name`.
constexpr int kLongestChain = 8;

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
      chain.front().entry = &graph_.node(first, digit);
      chain.back().exit = &graph_.node(last, digit);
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

}  // namespace

void find_chain_of_sets(const Board& board, Sink& sink) {
  const auto search = [&](int variant, Route route) {
    route.kinds = kSetBonds;
    route.base_cost = variant == linked::als_xz ? cost::kWxyzWing : cost::kChainOfSets;
    // Without a set of two or more cells it would be an XY-chain. A wing's sets have three cells or more.
    const int fewest_cells = variant == linked::als_xz ? 3 : 2;
    if (route.base_cost + route.shortest * kBondCost + fewest_cells * kCellCost < sink.bound())
      SetChains(board, sink).search(route, variant);
  };
  const bool wants_pairs = sink.wants(linked::wxyz_wing) || sink.wants(linked::als_xz);
  if (wants_pairs) search(linked::als_xz, {.longest = 2});
  if (sink.wants(linked::als_xy_wing)) search(linked::als_xy_wing, {.shortest = 3, .longest = 3});
  if (sink.wants(linked::als_chain)) search(linked::als_chain, {.shortest = 4, .longest = kLongestChain});
  // Two sets that close a loop may have no victim but those of their other digits. Seeking these is slow, so
  // it comes last, and is left to the loops with sets wherever those are wanted.
  const bool is_empty_handed = !sink.wants_all() && sink.bound() == Sink::kNoBound;
  if (wants_pairs && is_empty_handed && !sink.wants(linked::set_loop))
    search(linked::als_xz, {.longest = 2, .from_every_node = true});
}

}  // namespace nonet::logic::teaching
