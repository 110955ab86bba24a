#include "search/band_count.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "search/lanes.hpp"
#include "support/reference.hpp"

namespace nonet {
namespace {

// A search that claims so many makes counting by bands look cheap at any size.
constexpr std::uint64_t kManyFound = 1'000'000'000;

std::optional<Count> by_bands(const Position& position, const Budget& budget = {}) {
  return count_by_bands(position.candidates(), kManyFound, kNoLimit, budget);
}

std::uint64_t by_visiting(const Grid& grid) {
  RootResult result;
  run_lanes(
      {.roots = {.shape = grid.shape(), .values = grid.values()}, .limit = kNoLimit, .results = {&result, 1}},
      {});
  return result.solutions;
}

const Grid kTenMillion =
    Grid::parse(".................1...5.7.3.........3...35........89..2...1.2...87...5..6....7634.");

TEST(BandCount, AgreesWithTheReferenceOnEveryShape) {
  constexpr std::size_t kMost = 3000;
  std::mt19937 random(1);
  int with_several = 0;
  for (int rows = 2; rows <= 8; ++rows) {
    for (int columns = 2; Shape::exists(rows, columns); ++columns) {
      const Shape shape(rows, columns);
      for (int trial = 0; trial < 12; ++trial) {
        const double share = shape.size() <= 6 ? 0.25 : shape.size() <= 9 ? 0.38 : 0.6;
        Position position = reference::keep_share(reference::shuffled_solution(shape, random), share, random);
        if (trial % 3 == 0) {
          position.marks = Candidates(position.filled);
          for (const Cell cell : shape.cells() - position.filled.filled_cells()) {
            if (random() % 8 == 0)
              (*position.marks)[cell].erase(Digit(static_cast<int>(random() % shape.size())));
          }
        }
        const std::size_t expected = reference::solutions(position, kMost).size();
        if (expected == kMost) continue;
        EXPECT_EQ(by_bands(position), Count{expected}) << position.filled.line() << " " << shape.name();
        with_several += expected > 1 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(with_several, 100);
}

TEST(BandCount, KnowsHowManyGridsThereAre) {
  EXPECT_EQ(by_bands(Grid(Shape(2, 2))), Count{288});
  EXPECT_EQ(count_solutions(Grid(Shape(2, 3)), kNoLimit), Count{28'200'960});
  EXPECT_EQ(count_solutions(Grid(Shape(3, 2)), kNoLimit), Count{28'200'960});
}

TEST(BandCount, AgreesWithVisitingEachSolution) {
  std::mt19937 random(2);
  for (int compared = 0; compared < 6;) {
    const Grid grid = reference::keep_share(reference::shuffled_solution(Shape(3, 3), random), 0.28, random);
    const Count count = count_solutions(grid, 300'000);
    if (count.ending == Ending::limit || count.solutions < 10'000) continue;
    EXPECT_EQ(count.solutions, by_visiting(grid)) << grid.line();
    ++compared;
  }
}

TEST(BandCount, AddsUpItsParts) {
  EXPECT_EQ(count_by_bands(Candidates(kTenMillion), kManyFound, kNoLimit, {}, 50'000), Count{10'005'102});
  EXPECT_EQ(count_by_bands(Candidates(Shape(2, 2)), kManyFound, kNoLimit, {}, 2), Count{288});
}

TEST(BandCount, StopsAtTheLimit) {
  const std::uint64_t all = count_solutions(kTenMillion, kNoLimit).solutions;
  EXPECT_EQ(all, 10'005'102U);
  for (const std::uint64_t limit : {std::uint64_t{8192}, std::uint64_t{8193}, all / 2, all})
    EXPECT_EQ(count_solutions(kTenMillion, limit), (Count{limit, Ending::limit}));
  EXPECT_EQ(count_solutions(kTenMillion, all + 1), Count{all});
}

TEST(BandCount, ASpentBudgetIsNoExactCount) {
  int asked = 0;
  const Budget budget = {.cancelled = [&] { return ++asked > 3; }};
  EXPECT_EQ(by_bands(kTenMillion, budget).value().ending, Ending::timeout);
}

TEST(BandCount, ThreadsChangeNothing) {
  Budget budget;
  budget.on_all_cores = [](const std::function<void()>& job) {
    const std::jthread second(job);
    const std::jthread third(job);
    job();
  };
  EXPECT_EQ(count_solutions(kTenMillion, kNoLimit, budget), Count{10'005'102});
}

// Every cell has two candidates, in 64 rectangles that do not depend on each other.
TEST(BandCount, DeclinesACountBeyondSixtyFourBits) {
  const Shape shape(2, 8);
  Candidates marks(shape);
  for (const Cell cell : shape.cells()) {
    const int row = shape.row_of(cell);
    const int column = shape.column_of(cell);
    const int pair = (row / 2 + column) % 8;
    marks[cell] = {Digit(2 * pair), Digit(2 * pair + 1)};
  }
  EXPECT_EQ(count_by_bands(marks, kManyFound, kNoLimit, {}).value_or(Count{kNoLimit, Ending::limit}),
            (Count{kNoLimit, Ending::limit}));
}

}  // namespace
}  // namespace nonet
