// The paths that a search takes once it has stalled, which few grids reach.
#include <gtest/gtest.h>

#include <algorithm>
#include <thread>

#include "nonet/solve.hpp"
#include "search/stubborn.hpp"
#include "support/reference.hpp"
#include "support/stubborn.hpp"

namespace nonet {
namespace {

// The unsolvable grid with one clue less: most of its search tree is still barren.
Grid with_clue_removed(int clue) {
  Grid grid = stubborn::unsolvable_16x16();
  CellSet clues = grid.filled_cells();
  while (clue-- > 0) clues.erase(clues.first());
  grid.clear(clues.first());
  return grid;
}

// A change to the branching may crack this grid by luck. Adding a clue or two then gives one that stalls.
TEST(Stalled, TheStubbornGridReallyStalls) {
  const Grid grid = stubborn::unsolvable_16x16();
  RootResult result;
  run_lanes({.roots = {.shape = grid.shape(), .values = grid.values()},
             .patience = kPatience,
             .results = {&result, 1}},
            {});
  EXPECT_EQ(result.end, RootResult::End::stalled);
}

TEST(Stalled, OneRootDoesNotDisturbItsBatch) {
  std::mt19937 random(1);
  const Grid solved = reference::shuffled_solution(Shape(4, 4), random);
  std::vector<std::uint8_t> values;
  std::vector<Status> expected;
  for (int at = 0; at < 80; ++at) {
    const Grid grid = at % 40 == 3 ? stubborn::unsolvable_16x16() : solved;
    values.insert(values.end(), grid.values().begin(), grid.values().end());
    expected.push_back(grid == solved ? Status::complete : Status::unsolvable);
  }
  std::vector<Status> statuses(expected.size());
  solve(GridSpan(Shape(4, 4), values), statuses, {});
  EXPECT_EQ(statuses, expected);
}

// Whichever of the racers ends first, on however many threads.
TEST(Stalled, TheRaceFindsWhatBacktrackingDoes) {
  Budget shared;
  shared.on_all_cores = [](const std::function<void()>& job) {
    const std::jthread second(job);
    job();
  };
  EXPECT_EQ(solve(stubborn::unsolvable_16x16(), shared).status, Status::unsolvable);
  std::mt19937 random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const Grid grid = reference::keep_share(reference::shuffled_solution(Shape(3, 3), random), 0.42, random);
    const std::vector<Grid> found =
        find_stubborn(Candidates(grid), 8, trial % 2 == 0 ? shared : Budget()).value();
    EXPECT_EQ(found.size(), reference::solutions(grid, 8).size()) << grid.line();
    for (const Grid& solution : found) {
      EXPECT_TRUE(reference::solves(solution, grid));
      EXPECT_EQ(std::ranges::count(found, solution), 1);
    }
  }
}

TEST(Stalled, CountsAndListsAgree) {
  constexpr std::uint64_t kLimit = 50;
  int solvable = 0;
  for (int clue = 0; clue < 70; clue += 5) {
    const Grid grid = with_clue_removed(clue);
    std::vector<Grid> listed;
    const Count count = for_each_solution(grid, kLimit, [&](const Grid& solution) {
      EXPECT_TRUE(reference::solves(solution, grid));
      EXPECT_EQ(std::ranges::count(listed, solution), 0);
      listed.push_back(solution);
    });
    EXPECT_EQ(count_solutions(grid, kLimit), count);
    solvable += listed.empty() ? 0 : 1;
  }
  EXPECT_GT(solvable, 0);
}

}  // namespace
}  // namespace nonet
