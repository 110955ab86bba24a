#include "generate/trials.hpp"

#include <memory>

#include "helpers.hpp"
#include "logic/reasoner.hpp"

namespace nonet::generation {
namespace {

// The puzzles have several solutions as often as not, as they do in digging.
void expect_agreement(std::vector<Generated> puzzles, std::mt19937& random) {
  const Budget budget;
  logic::Reasoner reasoner(budget);
  const Shape shape = puzzles[0].puzzle.shape();
  const auto frame = Frame::of(shape, puzzles[0].variant);
  const auto trials = std::make_unique<Trials>(*frame);
  for (int lane = 0; lane < Trials::kLanes; ++lane) {
    Generated& made = puzzles[lane];
    for (int tries = lane % 8; tries > 0; --tries) made.puzzle.clear(Cell(random() % shape.cell_count()));
    trials->load(lane, made.puzzle, made.solution);
  }
  for (const Score ceiling : kPlacingScores) {
    trials->want_all(~Trials::LaneMask{0});
    const Trials::LaneMask stuck = trials->run(ceiling, true);
    for (int lane = 0; lane < Trials::kLanes; ++lane) {
      logic::Board board(puzzles[lane].position());
      reasoner.rate(board, {.ceiling = ceiling});
      ASSERT_EQ((stuck >> lane & 1) == 0, board.is_full())
          << puzzles[lane].position().line() << ceiling.text();
      if (!board.is_full()) {
        ASSERT_EQ(trials->stuck_at(lane, puzzles[lane].solution), board.grid())
            << puzzles[lane].position().line() << ceiling.text();
      }
    }
  }
}

TEST(Trials, GetStuckJustWhereTheRatingDoes) {
  std::mt19937 random(1);
  for (const Shape shape : Shape::all()) expect_agreement(make({.shape = shape}, Trials::kLanes), random);
}

TEST(Trials, AndSoUnderOtherHousesAndPeers) {
  std::mt19937 random(2);
  const std::pair<const char*, int> cases[] = {{"x", 6},
                                               {"x", 9},
                                               {"x", 12},
                                               {"windoku", 9},
                                               {"disjoint", 8},
                                               {"anti-knight", 9},
                                               {"x,anti-king", 10},
                                               {"disjoint", 16},
                                               {"jigsaw", 7},
                                               {"jigsaw", 9},
                                               {"jigsaw", 11},
                                               {"jigsaw,x", 9},
                                               {"jigsaw,anti-king", 8}};
  for (const auto& [names, size] : cases) {
    const GenerateOptions options = {.shape = Shape::for_variant(size), .variants = parse_variants(names)};
    // All lanes have the same rules, and each jigsaw has its own.
    const bool is_jigsaw = options.variants[0] == Variant::jigsaw;
    if (!is_jigsaw) expect_agreement(make(options, Trials::kLanes), random);
    for (const Generated& made : make(options, is_jigsaw ? 3 : 0))
      expect_agreement(std::vector(Trials::kLanes, made), random);
  }
}

}  // namespace
}  // namespace nonet::generation
