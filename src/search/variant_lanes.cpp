// The rounds of the search under variant rules. All lanes have the same rules, so those are scalars.
#include <algorithm>
#include <memory>
#include <vector>

#include "search/lanes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/variant_lanes.cpp"
#include <hwy/foreach_target.h>

#include "platform/dispatch.hpp"
#include "search/branching-inl.hpp"
#include "search/searcher-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {
namespace {

std::size_t scratch_needed(const rules::Network& network) {
  std::size_t slots = 0;
  for (const rules::Equation& equation : network.equations)
    slots = std::max(slots, 4 * equation.parts.size());
  for (const rules::Cases& cases : network.cases) slots = std::max(slots, cases.cells.size());
  for (const rules::Automaton& automaton : network.automata)
    slots = std::max<std::size_t>(slots, 2 * automaton.states);
  return slots;
}

class VariantRounds {
 public:
  static constexpr int kExtraSlots = 3;
  static constexpr bool kIsClassic = false;
  static constexpr Pace patient = {.passes = 2, .slow = 16};
  static constexpr Pace eager = {.passes = 2, .slow = 40};
  static constexpr Pace first = {.passes = 2, .slow = 0};

  explicit VariantRounds(const LaneSearch& search)
      : rules_(*search.roots.rules),
        guide_(search.guide != nullptr ? *search.guide : own_guide_),
        network_(network_of(rules_, guide_.derivation)),
        brancher_(rules_, network_, guide_),
        cells_(rules_.shape().cell_count()),
        sweeps_(network_.has_boxes ? sweeps_for(rules_.shape()) : nullptr),
        memory_(
            std::make_unique_for_overwrite<Slot[]>(1 + network_.cages.size() + scratch_needed(network_))) {
    lookups_.reserve(network_.pairs.size());
    for (const rules::Pairs& pairs : network_.pairs) lookups_.emplace_back(pairs.table, rules_.size());
  }

  Lane second_share(Lane digits, int lane) const { return brancher_.second_share(digits, lane); }

  HWY_NOINLINE void run(Slot* HWY_RESTRICT nodes, Slot* HWY_RESTRICT scratch, int live, Pace pace,
                        RoundResult& result) {
    for (std::size_t cage = 0; cage <= network_.cages.size(); ++cage) memory_[cage].store(hn::Zero(kTag));
    for (const rules::Restriction& one : rules_.primitives().restrictions)
      keep_at(nodes, one.cell, splat(one.digits));
    const Mask is_live = hn::FirstN(kTag, live);
    Slot& last_total = nodes[Nodes::total_slot(cells_)];
    Vector total = last_total.load();
    Vector before = total;
    Blame blame;
    for (int pass = 0; pass < pace.passes; ++pass) {
      narrow_by_clues(nodes, blame);
      narrow_by_houses(nodes, scratch, blame);
      before = total;
      total = measure(nodes, scratch, blame);
      const Mask alive = hn::And(is_live, is_empty(blame.names));
      // Only a pass over a grid that was full already has checked every rule.
      result.solved = hn::And(alive, before == splat(cells_));
      result.open = hn::AndNot(result.solved, alive);
      if (hn::AllFalse(kTag, result.open)) break;
    }
    last_total.store(total);
    const Mask is_slow = is_empty(hn::SaturatedSub(before - total, splat(pace.slow)));
    result.splitting = hn::And(hn::AndNot(total == splat(cells_), result.open), is_slow);

    Slot& last_choices = nodes[Nodes::choice_slot(cells_)];
    brancher_.learn(blame, last_choices, bits_of(hn::AndNot(is_empty(blame.names), is_live)));
    if (hn::AllFalse(kTag, result.splitting)) return;
    result.branch_cell.store(brancher_.choose(nodes, scratch));
    last_choices.store(hn::IfThenElse(result.splitting, result.branch_cell.load(), last_choices.load()));
  }

 private:
  HWY_INLINE void narrow_by_clues(Slot* HWY_RESTRICT nodes, Blame& blame) {
    const Vector all = splat(rules_.shape().digits());
    Slot* const needs = &memory_[1];
    Slot* const scratch = needs + network_.cages.size();
    for (std::size_t at = 0; const rules::Cage& cage : network_.cages) {
      blame.note(Blame::cage, at, narrow_cage(nodes, cage.cells, cage.sets, all, needs[at]));
      ++at;
    }
    for (std::size_t at = 0; const rules::Equation& equation : network_.equations)
      blame.note(Blame::equation, at++, narrow_equation(nodes, equation, rules_.size(), scratch));
    for (std::size_t at = 0; const PairLookup& lookup : lookups_) {
      for (const auto [one, other] : network_.pairs[at++].cells)
        blame.note(Blame::pair, one.index(), narrow_pair(nodes, one, other, lookup));
    }
    for (std::size_t at = 0; const rules::Cases& cases : network_.cases)
      blame.note(Blame::cases, at++, narrow_cases(nodes, cases, scratch));
    for (std::size_t at = 0; const rules::Automaton& automaton : network_.automata)
      blame.note(Blame::automaton, at++, narrow_automaton(nodes, automaton, scratch));
    for (const rules::Apart& apart : network_.aparts) {
      const Vector others = hn::Not(if_single(digits_at(nodes, apart.cell)));
      for (const Cell peer : apart.peers) keep_at(nodes, peer, others);
    }
  }

  HWY_INLINE void narrow_by_houses(Slot* HWY_RESTRICT nodes, Slot* HWY_RESTRICT scratch, Blame& blame) {
    const Vector all = splat(rules_.shape().digits());
    memory_[rules::Crossing::kHouse].store(all);
    for (const rules::Crossing& crossing : network_.crossings) {
      Slot& needed = memory_[crossing.other];
      needed.store(needed.load() | narrow_crossing(nodes, crossing, all, needed.load()));
    }
    for (std::size_t at = 0; const rules::FewCells& house : network_.houses)
      blame.note(Blame::house, at++, narrow_house(nodes, house, all));
    if (sweeps_ != nullptr) blame.note(Blame::unknown, 0, sweeps_(nodes, scratch));
  }

  // Returns how many candidates each lane has, and leaves the cells' shares in `sizes`.
  HWY_INLINE Vector measure(const Slot* HWY_RESTRICT nodes, Slot* HWY_RESTRICT sizes, Blame& blame) const {
    Vector total = hn::Zero(kTag);
    Vector smallest = splat(1);
    HWY_UNROLL(4)
    for (int cell = 0; cell < cells_; ++cell) {
      const Vector size = size_of(nodes[cell].load());
      sizes[cell].store(size);
      total += size;
      smallest = hn::Min(smallest, size);
    }
    blame.note(Blame::unknown, 0, smallest ^ splat(1));
    return total;
  }

  const Rules& rules_;
  Guide own_guide_;
  Guide& guide_;
  const rules::Network& network_;
  Brancher brancher_;
  int cells_;
  Sweeps sweeps_;
  std::vector<PairLookup> lookups_;
  // The digits that a house needs, then those that each cage is known to need in this round, then scratch.
  std::unique_ptr<Slot[]> memory_;
};

std::uint64_t search_variant(const LaneSearch& search, const Budget& budget) {
  Searcher<VariantRounds> searcher(search, budget);
  searcher.run();
  return searcher.rounds();
}

}  // namespace
}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet {

HWY_EXPORT(search_variant);

std::uint64_t run_variant_lanes(const LaneSearch& search, const Budget& budget) {
  return NONET_DISPATCH(search_variant)(search, budget);
}

}  // namespace nonet
#endif
