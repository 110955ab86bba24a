// Clues on a set of cells.
#include <algorithm>
#include <functional>

#include "grid/cells.hpp"
#include "grid/sort.hpp"
#include "rules/automaton.hpp"
#include "rules/digit_sets.hpp"
#include "rules/kinds.hpp"
#include "rules/lowering.hpp"

namespace nonet::rules {
namespace {

// How often a list of cells can hold one digit: the fewest houses that it was quick to cover them with.
int most_repeats(Cells cells, const Lowering& to) {
  CellSet left = set_of(cells);
  int repeats = static_cast<int>(cells.size()) - left.size();
  for (; !left.empty(); ++repeats)
    left -= std::ranges::max_element(to.houses, {}, [&](const HouseInfo& house) {
              return (house.cell_set & left).size();
            })->cell_set;
  return repeats;
}

}  // namespace

void lower_cage(const Clue& clue, Lowering& to) {
  if (clue.values.empty()) return to.differ(clue.cells);
  const int total = clue.values[0];
  to.group(clue.cells, sets_with_total(to.shape(), static_cast<int>(clue.cells.size()), total), total);
}

void lower_sum(const Clue& clue, Lowering& to) {
  std::vector<Term> terms = terms_of(clue.cells);
  if (clue.values.size() > 1) {
    to.require(clue.values.size() == terms.size() + 1, "have a weight for every cell, or for none");
    for (std::size_t at = 0; at < terms.size(); ++at) terms[at].weight = clue.values[at + 1];
  }
  to.sum(std::move(terms), clue.values[0]);
}

void lower_clone(const Clue& clue, Lowering& to) {
  to.require(clue.cells.size() % 2 == 0, "have two halves of the same size");
  const int equal = to.table(std::equal_to<>());
  const std::size_t half = clue.cells.size() / 2;
  for (std::size_t at = 0; at < half; ++at) to.relate(clue.cells[at], clue.cells[half + at], equal);
}

// Two parts hold the same multiset when they have each digit equally often: a machine counts it up along the
// first, and down along the second.
void lower_same_values(const Clue& clue, Lowering& to) {
  const int parts = clue.values[0];
  to.require(parts >= 2 && clue.cells.size() % parts == 0, "have two or more parts of the same size");
  const int length = static_cast<int>(clue.cells.size()) / parts;
  if (length == 1) return to.relate_along(clue.cells, to.table(std::equal_to<>()));
  for (int part = 1; part < parts; ++part) {
    const Cells two = Cells(clue.cells).subspan((part - 1) * length, 2 * length);
    to.sum(terms_of(two.first(length), 1, terms_of(two.last(length), -1)), 0);
    const int most = std::min(most_repeats(two.first(length), to), most_repeats(two.last(length), to));
    const auto next = [&](int count, int place, int digit) -> std::optional<int> {
      if (digit == 1) count += place < length ? 1 : -1;
      return count < 0 || count > most ? std::nullopt : std::optional(count);
    };
    const Automaton counts_ones =
        unroll({.states = most + 1, .next = next, .accepting = 0}, 2 * length, to.size());
    for (const Digit counted : to.shape().digits()) {
      Automaton automaton = counts_ones;
      for (Automaton::Edge& edge : automaton.edges)
        edge.digits =
            edge.digits.contains(Digit(0)) ? DigitSet{counted} : to.shape().digits() - DigitSet{counted};
      to.accept(two, std::move(automaton));
    }
  }
}

// A case for each way to deal the listed digits out to the cells.
void lower_quadruple(const Clue& clue, Lowering& to) {
  const Shape shape = to.shape();
  const Cell corner = std::ranges::min(clue.cells);
  const auto at = [&](int step) { return Cell(corner.index() + step); };
  to.require(shape.column_of(corner) + 1 < shape.size() && shape.row_of(corner) + 1 < shape.size() &&
                 set_of(clue.cells) == CellSet{corner, at(1), at(shape.size()), at(shape.size() + 1)},
             "have the four cells around a corner");
  if (to.digits_of(clue.values).empty()) return;
  constexpr int kAnyDigit = 0;
  std::vector<int> dealt = clue.values;
  dealt.resize(clue.cells.size(), kAnyDigit);
  sort(dealt);
  Cases cases{.cells = clue.cells};
  do {
    for (const int value : dealt)
      cases.digits.push_back(value == kAnyDigit ? shape.digits() : DigitSet{Digit::from_value(value)});
  } while (std::ranges::next_permutation(dealt).found);
  to.add(std::move(cases));
}

}  // namespace nonet::rules
