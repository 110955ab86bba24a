// Clues on cells that share an edge, and the negative rules for the edges that have none.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>

#include "grid/cells.hpp"
#include "rules/kinds.hpp"
#include "rules/lowering.hpp"

namespace nonet::rules {
namespace {

bool differ_by(int difference, int first, int second) { return std::abs(first - second) == difference; }
bool are_in_ratio(int ratio, int first, int second) {
  return first == ratio * second || second == ratio * first;
}
bool add_up_to(int total, int first, int second) { return first + second == total; }

void require_neighbours(const Clue& clue, const Lowering& to) {
  to.require(are_neighbours(to.shape(), clue.cells[0], clue.cells[1]), "join cells that share an edge");
}

using Match = bool(int value, int first, int second);

template <Match kMatches>
void lower_dot(const Clue& clue, Lowering& to) {
  require_neighbours(clue, to);
  to.require(clue.values[0] > 0, "have a number above 0");
  to.relate_along(clue.cells,
                  to.table([&](int first, int second) { return kMatches(clue.values[0], first, second); }));
}

// No neighbours match any of the values, but for those that a clue of the exempting kinds joins.
void forbid(Match* matches, std::span<const int> values, std::initializer_list<ClueKind> exempting,
            Lowering& to) {
  const int table = to.table([&](int first, int second) {
    return std::ranges::none_of(values, [&](int value) { return matches(value, first, second); });
  });
  const Shape shape = to.shape();
  std::vector<CellSet> exempt(shape.cell_count());
  for (const Clue& clue : to.clues()) {
    if (std::ranges::find(exempting, clue.kind) != exempting.end())
      exempt[std::ranges::min(clue.cells).index()].insert(std::ranges::max(clue.cells));
  }
  const auto relate = [&](Cell first, Cell second) {
    if (!exempt[first.index()].contains(second)) to.relate(first, second, table);
  };
  for (int line = 0; line < shape.size(); ++line) {
    for (int at = 1; at < shape.size(); ++at) {
      relate(shape.cell(line, at - 1), shape.cell(line, at));
      relate(shape.cell(at - 1, line), shape.cell(at, line));
    }
  }
}

}  // namespace

void lower_difference(const Clue& clue, Lowering& to) { lower_dot<differ_by>(clue, to); }

void lower_ratio(const Clue& clue, Lowering& to) { lower_dot<are_in_ratio>(clue, to); }

// As a sum, it counts towards the totals that are derived from houses.
void lower_xv(const Clue& clue, Lowering& to) {
  require_neighbours(clue, to);
  to.require(clue.values[0] == 10 || clue.values[0] == 5, "have the total 10 or 5");
  to.sum(terms_of(clue.cells), clue.values[0]);
}

void lower_greater_than(const Clue& clue, Lowering& to) {
  require_neighbours(clue, to);
  to.relate_along(clue.cells, to.table(std::greater<>()));
}

void lower_extreme(const Clue& clue, Lowering& to) {
  const int table = clue.kind == ClueKind::minimum ? to.table(std::less<>()) : to.table(std::greater<>());
  CellSet alike;
  for (const Clue& other : to.clues()) {
    if (other.kind == clue.kind) alike.insert(other.cells[0]);
  }
  for (const Cell cell : to.shape().cells() - alike) {
    if (are_neighbours(to.shape(), clue.cells[0], cell)) to.relate(clue.cells[0], cell, table);
  }
}

void lower_non_consecutive(const Clue& /*clue*/, Lowering& to) { forbid(differ_by, std::array{1}, {}, to); }

void lower_negative_difference(const Clue& clue, Lowering& to) {
  forbid(differ_by, clue.values, {ClueKind::difference, ClueKind::ratio}, to);
}

void lower_negative_ratio(const Clue& clue, Lowering& to) {
  forbid(are_in_ratio, clue.values, {ClueKind::difference, ClueKind::ratio}, to);
}

void lower_negative_xv(const Clue& /*clue*/, Lowering& to) {
  forbid(add_up_to, std::array{5, 10}, {ClueKind::xv}, to);
}

}  // namespace nonet::rules
