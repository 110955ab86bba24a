#include "generate/trials.hpp"

#include <memory>

#include "helpers.hpp"
#include "logic/reasoner.hpp"

namespace nonet::generation {
namespace {

// The puzzles have several solutions as often as not, as they do in digging.
TEST(Trials, GetStuckJustWhereTheRatingDoes) {
  std::mt19937 random(1);
  const Budget budget;
  logic::Reasoner reasoner(budget);
  for (const Shape shape : Shape::all()) {
    std::vector<Generated> puzzles = make({.shape = shape}, Trials::kLanes);
    const auto trials = std::make_unique<Trials>(shape);
    for (int lane = 0; lane < Trials::kLanes; ++lane) {
      Generated& made = puzzles[lane];
      for (int tries = lane % 8; tries > 0; --tries) made.puzzle.clear(Cell(random() % shape.cell_count()));
      trials->load(lane, made.puzzle, made.solution);
    }
    for (const Score ceiling : kPlacingScores) {
      trials->want_all(~Trials::LaneMask{0});
      const Trials::LaneMask stuck = trials->run(ceiling, true);
      for (int lane = 0; lane < Trials::kLanes; ++lane) {
        logic::Board board(puzzles[lane].puzzle);
        reasoner.rate(board, {.ceiling = ceiling});
        ASSERT_EQ((stuck >> lane & 1) == 0, board.is_full()) << puzzles[lane].puzzle.line() << ceiling.text();
        if (!board.is_full()) {
          ASSERT_EQ(trials->stuck_at(lane, puzzles[lane].solution), board.grid()) << ceiling.text();
        }
      }
    }
  }
}

}  // namespace
}  // namespace nonet::generation
