#include "nonet/solve.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "search/matching.hpp"
#include "search/probing.hpp"
#include "search/search.hpp"
#include "support/reference.hpp"
#include "support/stubborn.hpp"

namespace nonet {
namespace {

const Grid kTwentySix =
    Grid::parse("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58");

// Unique, multiple, unsolvable and clashing puzzles, full enough for the reference solver.
Grid random_puzzle(Shape shape, std::mt19937& random) {
  const double share = (shape.size() <= 9 ? 0.35 : 0.56) + 0.02 * static_cast<double>(random() % 10);
  Grid puzzle = reference::keep_share(reference::shuffled_solution(shape, random), share, random);
  if (random() % 3 == 0) {
    const Cell cell(static_cast<int>(random() % shape.cell_count()));
    puzzle.clear(cell);
    const DigitSet fitting = Candidates(puzzle)[cell];
    puzzle.set(cell, random() % 4 == 0 ? Digit(0) : fitting.first());
  }
  return puzzle;
}

bool clashes(const Grid& grid) {
  for (const Cell a : grid.filled_cells()) {
    for (const Cell b : grid.filled_cells()) {
      if (grid[a] == grid[b] && reference::see_each_other(grid.shape(), a.index(), b.index())) return true;
    }
  }
  return false;
}

Solution verdict_on(const Position& position, const std::vector<Grid>& solutions) {
  if (solutions.size() == 1)
    return {position.filled.is_full() ? Status::complete : Status::unique, solutions[0]};
  if (solutions.size() > 1) return {Status::multiple, {}};
  return {clashes(position.filled) ? Status::clash : Status::unsolvable, {}};
}

std::set<std::string> lines_of(const std::vector<Grid>& grids) {
  std::set<std::string> lines;
  for (const Grid& grid : grids) lines.insert(grid.line());
  return lines;
}

std::vector<Grid> list(const Position& position, std::uint64_t limit) {
  std::vector<Grid> grids;
  const Count count = for_each_solution(position, limit, [&](const Grid& grid) { grids.push_back(grid); });
  EXPECT_EQ(count.solutions, grids.size());
  return grids;
}

class EveryShape : public testing::TestWithParam<Shape> {
 protected:
  const Shape shape = GetParam();
  std::mt19937 random{static_cast<unsigned>(shape.box_rows() * 100 + shape.box_columns())};
};
INSTANTIATE_TEST_SUITE_P(Search, EveryShape, testing::ValuesIn(Shape::all().begin(), Shape::all().end()));

// NONET_TEST_BATCHES makes this a long run.
TEST_P(EveryShape, BatchAndSingleCallsAgreeWithBacktracking) {
  constexpr std::size_t kPuzzles = 100;
  constexpr std::uint64_t kLimit = 6;
  const char* batches = std::getenv("NONET_TEST_BATCHES");
  for (int batch = batches == nullptr ? 2 : std::stoi(batches); batch > 0; --batch) {
    std::vector<std::uint8_t> values;
    for (std::size_t at = 0; at < kPuzzles; ++at) {
      const Grid puzzle =
          at == 5 ? reference::shuffled_solution(shape, random) : random_puzzle(shape, random);
      values.insert(values.end(), puzzle.values().begin(), puzzle.values().end());
    }
    const GridSpan puzzles(shape, values);
    std::vector<Status> statuses(kPuzzles);
    std::vector<std::uint8_t> solutions(values.size(), 0xFF);
    std::vector<Count> counts(kPuzzles);
    solve(puzzles, statuses, solutions);
    count_solutions(puzzles, kLimit, counts);
    for (std::size_t at = 0; at < kPuzzles; ++at) {
      const Grid puzzle = puzzles[at];
      const std::vector<Grid> found = reference::solutions(puzzle, kLimit);
      const Solution expected = verdict_on(puzzle, found);
      ASSERT_EQ(statuses[at], expected.status) << puzzle.line();
      ASSERT_EQ(GridSpan(shape, solutions)[at], expected.grid.value_or(Grid(shape))) << puzzle.line();
      ASSERT_EQ(counts[at], (Count{found.size(), found.size() == kLimit ? Ending::limit : Ending::exhausted}))
          << puzzle.line();
      if (at % 4 != 1) continue;
      const Solution alone = solve(puzzle);
      ASSERT_EQ(alone.status, expected.status) << puzzle.line();
      ASSERT_EQ(alone.grid, expected.grid) << puzzle.line();
    }
  }
}

TEST_P(EveryShape, PencilMarksBindEverySolver) {
  constexpr std::size_t kLimit = 30;
  for (int trial = 0; trial < 10; ++trial) {
    Position position(random_puzzle(shape, random));
    position.marks = Candidates(shape);
    for (int strike = 0; strike < shape.size(); ++strike) {
      (*position.marks)[Cell(static_cast<int>(random() % shape.cell_count()))].erase(Digit(strike));
    }
    const std::vector<Grid> expected = reference::solutions(position, kLimit);
    EXPECT_EQ(solve(position).status, verdict_on(position, expected).status);
    if (expected.size() == kLimit) continue;
    EXPECT_EQ(list(position, kLimit).size(), expected.size());
    EXPECT_EQ(lines_of(list(position, kLimit)), lines_of(expected));
    EXPECT_EQ(lines_of(find_by_probing(position.candidates(), kLimit, {}).value()), lines_of(expected));
    Candidates pruned = position.candidates();
    EXPECT_TRUE(prune_by_matching(pruned) || expected.empty());
    for (const Grid& solution : expected) {
      for (const Cell cell : shape.cells()) EXPECT_TRUE(pruned.contains({cell, solution[cell]}));
    }
  }
}

// A root that comes alone is loaded by other code than those of a batch.
TEST_P(EveryShape, ABannedCandidateIsInNoSolution) {
  constexpr std::uint64_t kLimit = 20;
  std::vector<std::uint8_t> values;
  std::vector<Candidate> banned;
  std::vector<std::uint64_t> expected;
  for (int trial = 0; trial < 40; ++trial) {
    Position position(random_puzzle(shape, random));
    const Cell cell = (shape.cells() - position.filled.filled_cells()).first();
    const DigitSet digits = position.candidates()[cell];
    if (digits.empty()) continue;
    position.marks = Candidates(shape);
    (*position.marks)[cell].erase(digits.first());
    values.insert(values.end(), position.filled.values().begin(), position.filled.values().end());
    banned.push_back({cell, digits.first()});
    expected.push_back(reference::solutions(position, kLimit).size());
  }
  const Roots roots = {.shape = shape, .values = values, .banned = banned};
  std::vector<Count> counts(roots.size());
  count_roots(roots, kLimit, counts, {}, {});
  for (std::size_t at = 0; at < roots.size(); ++at) {
    Count alone;
    count_roots(roots.subspan(at, 1), kLimit, {&alone, 1}, {}, {});
    EXPECT_EQ(counts[at].solutions, expected[at]) << at;
    EXPECT_EQ(alone, counts[at]) << at;
  }
}

TEST_P(EveryShape, FillsBlankAndSparseGrids) {
  for (const double share : {0.0, 0.1, 0.2}) {
    const Grid puzzle = reference::keep_share(reference::shuffled_solution(shape, random), share, random);
    const Solution solution = solve_any(puzzle);
    ASSERT_TRUE(solution.grid);
    EXPECT_TRUE(reference::solves(*solution.grid, puzzle));
    EXPECT_EQ(list(puzzle, 3).front(), solution.grid);
  }
}

TEST_P(EveryShape, RefutesTooFewDigitsForARow) {
  EXPECT_EQ(solve(stubborn::pigeonholes(shape)).status, Status::unsolvable);
}

TEST(Solve, JudgesGridsThatTripOtherSolvers) {
  const Grid sparse =
      Grid::parse("001000000200000000003000000400000005005000600600000040007103000800000000009020000");
  EXPECT_EQ(solve(sparse).status, Status::multiple);
  EXPECT_EQ(solve(reference::transposed(sparse)).status, Status::multiple);
  EXPECT_EQ(
      solve(Grid::parse(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."))
          .status,
      Status::unsolvable);
  EXPECT_EQ(
      solve(Grid::parse(".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6.."))
          .status,
      Status::clash);
  EXPECT_EQ(solve(Grid::parse("1234341221434322")).status, Status::clash);
  EXPECT_FALSE(solve(kTwentySix).grid);
  EXPECT_EQ(solve(stubborn::unsolvable_16x16()).status, Status::unsolvable);
}

TEST(Count, KnowsItsLimit) {
  EXPECT_EQ(count_solutions(kTwentySix, 27), (Count{26, Ending::exhausted}));
  EXPECT_EQ(count_solutions(kTwentySix, 26), (Count{26, Ending::limit}));
  EXPECT_EQ(count_solutions(Grid(Shape(2, 2)), kNoLimit), (Count{288, Ending::exhausted}));
  EXPECT_THROW(count_solutions(kTwentySix, 0), Error);
}

TEST(Enumerate, ListsEachOfManySolutionsOnce) {
  // There are 28,200,960 grids of 6x6, and 6! ways to fill the first row.
  const Grid first_row = Grid::parse("123456" + std::string(30, '.'));
  const std::vector<Grid> grids = list(first_row, kNoLimit);
  EXPECT_EQ(grids.size(), 28'200'960U / 720);
  EXPECT_EQ(lines_of(grids).size(), grids.size());
  EXPECT_TRUE(
      std::ranges::all_of(grids, [&](const Grid& grid) { return reference::solves(grid, first_row); }));
}

TEST(Budget, ASpentOneIsNeverTakenForNoSolution) {
  const Budget spent{.cancelled = [] { return true; }};
  EXPECT_EQ(solve(stubborn::unsolvable_16x16(), spent).status, Status::timeout);
  EXPECT_EQ(count_solutions(Grid(), kNoLimit, Budget().within(0.001)).ending, Ending::timeout);
  EXPECT_EQ(for_each_solution(Grid(), kNoLimit, [](const Grid&) {}, spent).ending, Ending::timeout);
  std::vector<std::uint8_t> values;
  for (int copy = 0; copy < 10'000; ++copy)
    values.insert(values.end(), kTwentySix.values().begin(), kTwentySix.values().end());
  std::vector<Status> statuses(10'000);
  solve(GridSpan(Shape(), values), statuses, {}, spent);
  EXPECT_EQ(statuses.back(), Status::timeout);
  EXPECT_EQ(std::ranges::count(statuses, Status::timeout) + std::ranges::count(statuses, Status::multiple),
            10'000);
}

TEST(Batch, RefusesValuesThatAreNoDigits) {
  std::vector<std::uint8_t> values(2 * 81);
  values[100] = 10;
  std::vector<Status> statuses(2);
  EXPECT_THROW(solve(GridSpan(Shape(), values), statuses, {}), Error);
}

}  // namespace
}  // namespace nonet
