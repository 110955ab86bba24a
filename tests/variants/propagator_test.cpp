// Every kind of clue, alone, against brute force over its plain definition.
#include <gtest/gtest.h>

#include <algorithm>

#include "grid/cells.hpp"
#include "rules/primitives.hpp"
#include "search/narrow.hpp"
#include "support/definitions.hpp"
#include "support/random_variants.hpp"

namespace nonet {
namespace {

bool narrow_all(const Rules& rules, Candidates& candidates) {
  const auto run = [&](const auto& primitives) {
    return std::ranges::all_of(primitives, [&](const auto& one) { return narrow(one, rules, candidates); });
  };
  const rules::Primitives& all = rules.primitives();
  return run(all.restrictions) && run(all.groups) && run(all.relations) && run(all.sums) && run(all.cases) &&
         run(all.automata);
}

// Calls `visit` for each way to fill the cells from their candidates with no repeat in a house.
void for_each_filling(std::span<const Cell> cells, const Candidates& candidates, Grid& grid,
                      const std::function<void()>& visit) {
  if (cells.empty()) return visit();
  for (const Digit digit : candidates[cells[0]]) {
    grid.set(cells[0], digit);
    if (!has_clash(grid)) for_each_filling(cells.subspan(1), candidates, grid, visit);
  }
  grid.clear(cells[0]);
}

// Returns how many fillings keep the clue.
int judge(const Clue& clue, Shape shape, std::mt19937& random) {
  const Rules rules(shape, {clue});
  SCOPED_TRACE(spell_clues(rules.clues(), shape) + " on " + shape.name());
  const std::vector<reference::Condition> conditions = reference::conditions_of(clue, rules.clues(), shape);
  CellSet scope;
  for (const reference::Condition& condition : conditions) scope |= set_of(condition.cells);
  Candidates candidates(shape);
  for (const Cell cell : scope) {
    candidates[cell] = {};
    for (int draws = scope.size() > 5 ? 3 : 4; draws > 0; --draws)
      candidates[cell].insert(Digit(static_cast<int>(random() % shape.size())));
  }
  Candidates narrowed = candidates;
  const bool is_possible = narrow_all(rules, narrowed);
  int kept = 0;
  Grid grid(shape);
  for_each_filling(list_of(scope), candidates, grid, [&] {
    const bool holds = std::ranges::all_of(conditions, [&](const auto& one) { return one.holds_in(grid); });
    Candidates decided(shape);
    for (const Cell cell : scope) decided[cell] = {grid[cell]};
    ASSERT_EQ(narrow_all(rules, decided), holds) << grid.line();
    if (!holds) return;
    ++kept;
    ASSERT_TRUE(is_possible) << grid.line();
    for (const Cell cell : scope) ASSERT_TRUE(narrowed[cell].contains(grid[cell])) << grid.line();
  });
  return kept;
}

TEST(Propagators, LoseNoSolutionAndJudgeDecidedCellsExactly) {
  std::mt19937 random(1);
  for (const ClueKindInfo& info : clue_kinds()) {
    if (info.form == ClueForm::whole_grid) continue;
    const bool spans_a_house =
        info.form == ClueForm::outside || info.form == ClueForm::cell || info.kind == ClueKind::extra_region;
    int kept = 0;
    for (int round = 0; round < 40 && !HasFailure(); ++round) {
      const int size = std::array{4, 6, 8, 9, 16}[round % (spans_a_house ? 4 : 5)];
      kept += judge(reference::random_clue(info.kind, Shape::for_variant(size), random),
                    Shape::for_variant(size), random);
    }
    EXPECT_GT(kept, 0) << info.id;
  }
}

}  // namespace
}  // namespace nonet
