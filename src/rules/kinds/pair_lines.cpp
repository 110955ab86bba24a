// Lines whose rule is about two cells at a time.
#include <cstdlib>
#include <functional>
#include <utility>

#include "grid/cells.hpp"
#include "rules/kinds.hpp"
#include "rules/lowering.hpp"

namespace nonet::rules {

void lower_thermometer(const Clue& clue, Lowering& to) {
  const bool is_slow = clue.kind == ClueKind::slow_thermometer;
  to.relate_along(clue.cells, is_slow ? to.table(std::less_equal<>()) : to.table(std::less<>()));
  if (!is_slow) to.see_each_other(clue.cells);
}

void lower_whispers(const Clue& clue, Lowering& to) {
  to.require(clue.values[0] > 0, "have a difference above 0");
  to.relate_along(clue.cells, to.table([&](int first, int second) {
    return std::abs(first - second) >= clue.values[0];
  }));
}

void lower_palindrome(const Clue& clue, Lowering& to) {
  const int equal = to.table(std::equal_to<>());
  const std::size_t length = clue.cells.size();
  for (std::size_t at = 0; at < length / 2; ++at)
    to.relate(clue.cells[at], clue.cells[length - 1 - at], equal);
}

void lower_nabner(const Clue& clue, Lowering& to) {
  to.relate_all(list_of(set_of(clue.cells)),
                to.table([](int first, int second) { return std::abs(first - second) > 1; }));
}

void lower_pairs(const Clue& clue, Lowering& to) {
  to.require(std::cmp_equal(clue.values.size(), to.size()), "have a number for each digit");
  const int table =
      to.table([&](int first, int second) { return (clue.values[first - 1] >> (second - 1) & 1) != 0; });
  if (clue.kind == ClueKind::pair) return to.relate_along(clue.cells, table);
  to.relate_all(clue.cells, table);
}

}  // namespace nonet::rules
