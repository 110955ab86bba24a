// Fixed puzzles take a fixed number of steps and amount of work, so a change that is meant to alter nothing
// can show that it does. A commit that moves these numbers says why.
#include <gtest/gtest.h>

#include "logic/walk.hpp"
#include "puzzles.hpp"

namespace nonet::logic {
namespace {

std::string signature_of(Order order) {
  std::vector<Grid> puzzles = {Grid::parse(tests::kEscargot)};
  for (const auto& rated : tests::rated_puzzles()) puzzles.push_back(rated.puzzle);
  const Budget budget;
  int steps = 0;
  std::size_t eliminations = 0;
  int tenths = 0;
  std::int64_t work = 0;
  for (const Grid& puzzle : puzzles) {
    Board board(puzzle);
    Workspace workspace;
    Walk walk(board, order, techniques(), workspace, budget);
    for (; !board.is_full() && walk.find({}); walk.advance()) {
      ++steps;
      eliminations += walk.findings().effect().eliminations.list().size();
      tenths += walk.findings().score().tenths();
    }
    work += walk.meter().work();
  }
  return std::to_string(steps) + " steps, " + std::to_string(eliminations) + " eliminations, " +
         std::to_string(tenths) + " tenths, " + std::to_string(work) + " work";
}

TEST(Signature, OfTheRatingOrder) {
  EXPECT_EQ(signature_of(Order::rating), "10178 steps, 3154 eliminations, 203068 tenths, 7037363 work");
}

TEST(Signature, OfTheTeachingOrder) {
  EXPECT_EQ(signature_of(Order::teaching), "10080 steps, 3280 eliminations, 135754 tenths, 137611438 work");
}

}  // namespace
}  // namespace nonet::logic
