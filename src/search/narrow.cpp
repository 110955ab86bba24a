#include "search/narrow.hpp"

#include <algorithm>
#include <array>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/narrow.cpp"
#include <hwy/foreach_target.h>

#include "grid/cells.hpp"
#include "platform/dispatch.hpp"
#include "rules/primitives.hpp"
#include "search/equation-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {
namespace {

template <class Propagate>
HWY_INLINE bool narrow_cells(std::span<const Cell> cells, Candidates& candidates,
                             const Propagate& propagate) {
  Slot nodes[kMaxCells];
  for (const Cell cell : cells) nodes[cell.index()].store(splat(candidates[cell]));
  bool is_possible = hn::GetLane(propagate(nodes)) == 0;
  for (const Cell cell : cells) {
    candidates[cell] = DigitSet::from_bits(nodes[cell.index()].lanes[0]);
    is_possible = is_possible && !candidates[cell].empty();
  }
  return is_possible;
}

bool narrow_by_group(const rules::Group& group, Candidates& candidates) {
  return narrow_cells(group.cells, candidates, [&](Slot* nodes) HWY_ATTR {
    Slot needed = {};
    return narrow_cage(nodes, rules::FewCells(set_of(group.cells)), group.sets,
                       splat(candidates.shape().digits()), needed);
  });
}

bool narrow_by_relation(const rules::Relation& relation, const Rules& rules, Candidates& candidates) {
  return narrow_cells(std::array{relation.first, relation.second}, candidates, [&](Slot* nodes) HWY_ATTR {
    return narrow_pair(nodes, relation.first, relation.second,
                       PairLookup(rules.primitives().tables[relation.table], rules.size()));
  });
}

bool narrow_by_sum(const rules::Sum& sum, const Rules& rules, Candidates& candidates) {
  std::vector<Cell> cells(sum.terms.size());
  std::ranges::transform(sum.terms, cells.begin(), &rules::Term::cell);
  std::vector<Slot> scratch(4 * cells.size());
  return narrow_cells(cells, candidates, [&](Slot* nodes) HWY_ATTR {
    return narrow_equation(nodes, rules::equation_of(sum.terms, sum.total, rules), rules.size(),
                           scratch.data());
  });
}

bool narrow_by_cases(const rules::Cases& cases, Candidates& candidates) {
  Slot support[kMaxCells];
  return narrow_cells(cases.cells, candidates,
                      [&](Slot* nodes) HWY_ATTR { return narrow_cases(nodes, cases, support); });
}

bool narrow_by_automaton(const rules::Automaton& automaton, Candidates& candidates) {
  std::vector<Slot> states(2 * automaton.states);
  return narrow_cells(automaton.cells, candidates, [&](Slot* nodes) HWY_ATTR {
    return narrow_automaton(nodes, automaton, states.data());
  });
}

}  // namespace
}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet {

HWY_EXPORT(narrow_by_group);
HWY_EXPORT(narrow_by_relation);
HWY_EXPORT(narrow_by_sum);
HWY_EXPORT(narrow_by_cases);
HWY_EXPORT(narrow_by_automaton);

bool narrow(const rules::Restriction& restriction, const Rules& /*rules*/, Candidates& candidates) {
  return !(candidates[restriction.cell] &= restriction.digits).empty();
}

bool narrow(const rules::Group& group, const Rules& /*rules*/, Candidates& candidates) {
  return NONET_DISPATCH(narrow_by_group)(group, candidates);
}

bool narrow(const rules::Relation& relation, const Rules& rules, Candidates& candidates) {
  return NONET_DISPATCH(narrow_by_relation)(relation, rules, candidates);
}

bool narrow(const rules::Sum& sum, const Rules& rules, Candidates& candidates) {
  return NONET_DISPATCH(narrow_by_sum)(sum, rules, candidates);
}

bool narrow(const rules::Cases& cases, const Rules& /*rules*/, Candidates& candidates) {
  return NONET_DISPATCH(narrow_by_cases)(cases, candidates);
}

bool narrow(const rules::Automaton& automaton, const Rules& /*rules*/, Candidates& candidates) {
  return NONET_DISPATCH(narrow_by_automaton)(automaton, candidates);
}

}  // namespace nonet
#endif
