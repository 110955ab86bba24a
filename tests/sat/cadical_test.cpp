#include <gtest/gtest.h>

#include <algorithm>

#include "nonet/decider.hpp"
#include "support/reference.hpp"
#include "support/stubborn.hpp"

namespace nonet {
namespace {

TEST(Cadical, FindsWhatBacktrackingFinds) {
  constexpr std::size_t kLimit = 6;
  std::mt19937 random(1);
  for (const Shape shape : Shape::all()) {
    for (const double share : {0.6, 0.75}) {
      const Grid puzzle = reference::keep_share(reference::shuffled_solution(shape, random), share, random);
      const std::vector<Grid> found = sat_decider().find(Candidates(puzzle), kLimit, {}).value();
      EXPECT_EQ(found.size(), reference::solutions(puzzle, kLimit).size());
      for (const Grid& solution : found) {
        EXPECT_TRUE(reference::solves(solution, puzzle));
        EXPECT_EQ(std::ranges::count(found, solution), 1);
      }
    }
  }
}

TEST(Cadical, TellsNoSolutionFromNoTime) {
  EXPECT_TRUE(sat_decider().find(Candidates(stubborn::unsolvable_16x16()), 1, {}).value().empty());
  const Candidates too_hard = stubborn::pigeonholes(Shape(4, 4)).candidates();
  EXPECT_FALSE(sat_decider().find(too_hard, 1, {.cancelled = [] { return true; }}));
}

}  // namespace
}  // namespace nonet
