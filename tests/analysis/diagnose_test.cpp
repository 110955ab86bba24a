#include "nonet/diagnose.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "nonet/generate.hpp"
#include "support/reference.hpp"

namespace nonet {
namespace {

std::size_t solutions_of(const Grid& grid) { return reference::solutions(grid, 2).size(); }

Grid with(Grid grid, Candidate clue) {
  grid.set(clue.cell, clue.digit);
  return grid;
}

Grid of_clues(Shape shape, const std::vector<Candidate>& clues, unsigned chosen) {
  Grid grid(shape);
  for (std::size_t at = 0; at < clues.size(); ++at) {
    if ((chosen >> at & 1) != 0) grid.set(clues[at].cell, clues[at].digit);
  }
  return grid;
}

// Tries every single edit.
void expect_complete(const Grid& puzzle, const Diagnosis& diagnosis) {
  Diagnosis expected;
  for (const Cell cell : puzzle.shape().cells()) {
    Grid cleared = puzzle;
    cleared.clear(cell);
    if (puzzle.is_filled(cell) && solutions_of(cleared) == 1) expected.remove.push_back({cell, puzzle[cell]});
    std::vector<Candidate> open;
    for (const Digit digit : puzzle.shape().digits()) {
      const std::size_t count = solutions_of(with(puzzle, {cell, digit}));
      if (count == 1) (puzzle.is_filled(cell) ? expected.change : expected.add).push_back({cell, digit});
      if (count > 0 && !puzzle.is_filled(cell)) open.push_back({cell, digit});
    }
    if (open.size() > 1) expected.open.insert(expected.open.end(), open.begin(), open.end());
  }
  EXPECT_EQ(diagnosis.remove, expected.remove);
  EXPECT_EQ(diagnosis.add, expected.add);
  EXPECT_EQ(diagnosis.open, expected.open);
  if (diagnosis.status != Status::multiple) {
    EXPECT_EQ(diagnosis.change, expected.change);
  }
}

// The puzzle with wrong digits that clash with nothing in some of its empty cells.
Grid spoilt(const Generated& made, int errors, std::mt19937& random) {
  Grid puzzle = made.puzzle;
  for (int tries = 0; errors > 0 && tries < 1000; ++tries) {
    const Candidate clue = {Cell(random() % puzzle.shape().cell_count()),
                            Digit(random() % puzzle.shape().size())};
    if (puzzle.is_filled(clue.cell) || clue.digit == made.solution[clue.cell] ||
        has_clash(with(puzzle, clue)))
      continue;
    puzzle = with(puzzle, clue);
    --errors;
  }
  return puzzle;
}

TEST(Diagnose, FindsTheClueThatWasLeftOut) {
  const Grid puzzle =
      Grid::parse("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58");
  const Diagnosis diagnosis = diagnose(puzzle);
  EXPECT_EQ(diagnosis.status, Status::multiple);
  EXPECT_EQ(diagnosis.solutions, (Count{26, Ending::exhausted}));
  EXPECT_EQ(std::ranges::count(diagnosis.add, Candidate{Shape().parse_cell("r6c3"), Digit::from_value(5)}),
            1);
  EXPECT_EQ(describe(diagnosis, puzzle).front(), "It has 26 solutions.");
}

TEST(Diagnose, ListsEverySingleEditThatMends) {
  std::mt19937 random(1);
  const Generator generator({.shape = Shape(3, 2), .unrated = true});
  for (int round = 0; round < 60; ++round) {
    Grid puzzle = generator.make(round)->puzzle;
    const Cell cell = round % 2 == 0 ? puzzle.filled_cells().first() : Cell(random() % 36);
    puzzle.values()[cell.index()] = round % 4 == 0 ? 0 : random() % 7;
    const Diagnosis diagnosis = diagnose(puzzle);
    EXPECT_EQ(diagnosis.status, solve(puzzle).status);
    EXPECT_EQ(diagnosis.clashes, find_clashes(puzzle));
    EXPECT_FALSE(describe(diagnosis, puzzle).empty());
    if (!has_one_solution(diagnosis.status)) expect_complete(puzzle, diagnosis);
  }
}

TEST(Diagnose, FindsASmallestConflict) {
  std::mt19937 random(2);
  const Shape shape(2, 3);
  const Generator generator({.shape = shape, .unrated = true, .minimal = true});
  int conflicts = 0;
  for (int round = 0; round < 12; ++round) {
    const Grid puzzle = spoilt(*generator.make(round), 4, random);
    const Diagnosis diagnosis = diagnose(puzzle);
    ASSERT_NE(diagnosis.conflict.empty(), diagnosis.change.empty());
    if (diagnosis.conflict.empty()) continue;
    ++conflicts;
    EXPECT_TRUE(diagnosis.conflict_is_smallest);
    EXPECT_EQ(solutions_of(of_clues(shape, diagnosis.conflict, ~0U)), 0);
    std::vector<Candidate> clues;
    for (const Cell cell : puzzle.filled_cells()) clues.push_back({cell, puzzle[cell]});
    for (unsigned chosen = 0; chosen < 1U << clues.size(); ++chosen) {
      if (std::popcount(chosen) + 1 != std::ssize(diagnosis.conflict)) continue;
      ASSERT_GT(count_solutions(of_clues(shape, clues, chosen), 1).solutions, 0) << puzzle.line();
    }
  }
  EXPECT_GT(conflicts, 3);
}

TEST(Diagnose, NamesAClashWhereNoSingleClueMends) {
  const Diagnosis diagnosis = diagnose(Grid::parse("11......22......"));
  EXPECT_EQ(diagnosis.conflict, (std::vector<Candidate>{{Cell(0), Digit(0)}, {Cell(1), Digit(0)}}));
}

TEST(Diagnose, SaysNothingOnceTheBudgetIsSpent) {
  const Diagnosis diagnosis = diagnose(Grid(), Budget().within(0));
  EXPECT_EQ(diagnosis.status, Status::timeout);
  EXPECT_TRUE(diagnosis.open.empty());
}

}  // namespace
}  // namespace nonet
