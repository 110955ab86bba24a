// Explanations and ratings under other rules. Every step is checked against the known solution.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "logic/reasoner.hpp"
#include "nonet/explain.hpp"
#include "support/definitions.hpp"
#include "support/random_variants.hpp"

namespace nonet {
namespace {

struct Sample {
  Position puzzle;
  Grid solution;
};

// NONET_ROUNDS=100 makes these tests that many times as thorough.
int rounds(int usual) {
  const char* factor = std::getenv("NONET_ROUNDS");
  return factor == nullptr ? usual : usual * std::stoi(factor);
}

// Takes givens away while one solution remains. Large grids keep some to spare.
Sample dug(const Position& full, std::mt19937& random) {
  const Shape shape = full.shape();
  const int fewest = shape.size() > 9 ? shape.cell_count() * 2 / 5 : 0;
  Grid givens = full.givens;
  for (int tries = 0; tries < 2 * shape.cell_count() && givens.filled_count() > fewest; ++tries) {
    const Cell cell(static_cast<int>(random() % shape.cell_count()));
    if (!givens.is_filled(cell)) continue;
    givens.clear(cell);
    if (solve(Position(givens, full.variant)).status != Status::unique) givens.set(cell, full.givens[cell]);
  }
  return {{givens, full.variant}, full.givens};
}

// Cuts the whole grid into cages of up to four cells.
Position with_cages(Position full, std::mt19937& random) {
  const Shape shape = full.shape();
  std::vector<Clue> cages;
  for (CellSet free = shape.cells(); !free.empty();) {
    Clue cage{ClueKind::cage, {}, {0}};
    DigitSet digits;
    for (Cell cell = free.first(); free.contains(cell) && !digits.contains(full.givens[cell]);) {
      free.erase(cell);
      digits.insert(full.givens[cell]);
      cage.cells.push_back(cell);
      cage.values[0] += full.givens[cell].value();
      const int next = cell.index() + (random() % 2 == 0 ? 1 : shape.size());
      if (cage.cells.size() < 4 && next < shape.cell_count()) cell = Cell(next);
    }
    cages.push_back(cage);
  }
  add_clues(full, cages);
  return full;
}

void expect_sound(const Step& step, const Position& position, const Grid& solution) {
  SCOPED_TRACE(position.filled.line() + position.tails() + " " + std::string(step.technique.id()) + ": " +
               step.text);
  const Candidates candidates = position.candidates();
  const auto is_there = [&](Candidate one) {
    return candidates.contains(one) && !position.filled.is_filled(one.cell);
  };
  const auto is_true = [&](Candidate one) { return solution[one.cell] == one.digit; };
  EXPECT_FALSE(step.placements.empty() && step.eliminations.empty());
  for (const Candidate placed : step.placements) EXPECT_TRUE(is_there(placed) && is_true(placed));
  for (const Candidate gone : step.eliminations) EXPECT_TRUE(is_there(gone) && !is_true(gone));
  for (const MarkedHouse& marked : step.houses)
    EXPECT_EQ(std::ranges::count(position.rules().houses(), marked.house, &HouseInfo::house), 1);
  EXPECT_TRUE(step.text.ends_with('.') && step.where.ends_with('.'));
  EXPECT_TRUE(step.technique.family() != "supposing" || step.lines.back().depth == 0);
  for (int number = 1; const ProofLine& line : step.lines) {
    for (const int earlier : line.rests_on) EXPECT_TRUE(earlier >= 1 && earlier < number);
    ++number;
  }
  EXPECT_TRUE(position.is_classic() || !step.technique.needs_uniqueness());
}

// Follows both orders to the end, and now and then checks all that is on offer. Returns the techniques seen.
TechniqueSet expect_sound_paths(const Sample& sample, std::mt19937& random) {
  static const TechniqueSet kQuick = techniques() - techniques_named("complex-fish") -
                                     techniques_named("als") - techniques_named("supposing") -
                                     techniques_named("forcing");
  TechniqueSet seen;
  for (const Order order : {Order::teaching, Order::rating}) {
    const Explanation path = explain(sample.puzzle, {.order = order});
    // About one random puzzle in 17,000 is beyond nested suppositions.
    EXPECT_TRUE(path.end.filled == sample.solution || rounds(1) > 1) << sample.puzzle.line();
    Position position = sample.puzzle;
    for (const Step& step : path.steps) {
      std::vector<Step> steps;
      if (step.placements.empty() && random() % 24 == 0) steps = all_steps(position, {kQuick, order}).steps;
      steps.push_back(step);
      for (const Step& each : steps) {
        expect_sound(each, position, sample.solution);
        seen.insert(each.technique);
      }
      apply(step, position);
    }
  }
  return seen;
}

std::vector<Sample> samples_of_every_rule(std::mt19937& random) {
  const std::array shapes = {Shape(2, 3), Shape(3, 3), Shape::for_variant(5),
                             Shape(4, 2), Shape(2, 3), Shape(2, 2)};
  std::vector<Sample> samples;
  for (int round = 0; round < rounds(3); ++round) {
    for (const ClueKindInfo& info : clue_kinds()) {
      std::vector<ClueKind> kinds = {info.kind};
      if (round % 3 == 2) kinds.push_back(clue_kinds()[random() % clue_kinds().size()].kind);
      const Shape shape = round % 3 == 0 ? shapes[0] : shapes[random() % shapes.size()];
      if (const auto full = reference::random_variant(kinds, shape, random))
        samples.push_back(dug(*full, random));
    }
    for (const ClueKind kind : {ClueKind::jigsaw, ClueKind::rising_diagonal, ClueKind::arrow})
      samples.push_back(
          dug(with_cages(*reference::random_variant(std::array{kind}, Shape(), random), random), random));
  }
  return samples;
}

TEST(Variants, EveryStepIsSoundUnderEveryRule) {
  std::mt19937 random(1);
  TechniqueSet seen;
  for (const Sample& sample : samples_of_every_rule(random)) seen |= expect_sound_paths(sample, random);
  const TechniqueSet theirs =
      techniques() - logic::techniques_for(logic::kClassic) - techniques_named("supposing");
  for (const Technique technique : theirs - seen) ADD_FAILURE() << technique.id() << " was never checked";
}

// A board has room for 16 extra houses, and this has 18.
TEST(Variants, EveryStepIsSoundWithMoreHousesThanTheTablesHold) {
  std::mt19937 random(2);
  Position full = *reference::random_variant(std::array{ClueKind::disjoint}, Shape(4, 4), random);
  for (const int offset : {0, 1}) {
    Clue region{ClueKind::extra_region};
    for (const Digit digit : full.shape().digits()) {
      const int first = (7 * digit.index() + offset) % full.shape().size();
      for (const Cell cell : full.rules()[{HouseKind::row, first}].cells) {
        if (full.givens[cell] == digit) region.cells.push_back(cell);
      }
    }
    add_clues(full, std::array{region});
  }
  EXPECT_TRUE(expect_sound_paths(dug(full, random), random).contains(Technique::parse("hidden-single")));
}

TEST(Variants, SuppositionsAreSoundAtEveryDepth) {
  std::mt19937 random(3);
  for (int round = 0; round < rounds(4); ++round) {
    const std::array kinds = {round % 2 == 0 ? ClueKind::jigsaw : ClueKind::anti_king,
                              round % 4 < 2 ? ClueKind::cage : ClueKind::sandwich};
    const Sample sample = dug(*reference::random_variant(kinds, Shape(2, 3), random), random);
    for (const Technique technique : techniques_named("supposing")) {
      const std::vector<Step> steps = all_steps(sample.puzzle, {.allowed = {technique}}).steps;
      EXPECT_FALSE(steps.empty()) << technique.id();
      for (const Step& step : steps) expect_sound(step, sample.puzzle, sample.solution);
    }
  }
}

// Rating takes a technique's steps all at once; explaining takes them one by one.
TEST(Variants, ARatingAgreesWithItsExplanationAndItsCeiling) {
  std::mt19937 random(4);
  const Budget budget;
  logic::Reasoner reasoner(budget);
  for (const Sample& sample : samples_of_every_rule(random)) {
    SCOPED_TRACE(sample.puzzle.line());
    const Rating rating = rate(sample.puzzle, {.ceiling = Score(64)});
    if (rating.is_lower_bound() || rating.status == Status::complete) continue;
    Score hardest;
    for (const Step& step : explain(sample.puzzle, {.order = Order::rating}).steps)
      hardest = std::max(hardest, step.score);
    EXPECT_EQ(level_of(hardest), rating.level());
    EXPECT_EQ(rate(sample.puzzle, {.ceiling = rating.er}), rating);
    EXPECT_EQ(rate(sample.puzzle, {.ceiling = rating.er + -1}).cutoff, Cutoff::ceiling);
    if (rating.techniques.intersects(techniques_named("uniqueness"))) continue;
    logic::Board board(sample.puzzle);
    EXPECT_TRUE(reasoner.solves(board, rating.er));
  }
}

// The texts of a technique's steps on a 9x9 grid with these rules and givens.
std::string steps_of(std::string_view id, const std::string& rules, const std::string& cells = "") {
  const Position position = Position::parse(cells + std::string(81 - cells.size(), '.') + " rules=" + rules);
  std::string texts;
  for (const Step& step : all_steps(position, {.allowed = techniques_named(id)}).steps)
    texts += step.text + '\n';
  return texts;
}

TEST(Variants, AStepSaysWhyAndNamesTheRule) {
  const auto expect_in = [](const std::string& texts, std::string_view part) {
    EXPECT_NE(texts.find(part), std::string::npos) << texts;
  };
  expect_in(steps_of("sole-combination", "cage:23:r1c1r1c2r2c1"),
            "The cage of 23 at r1c1 in three cells can only be 6, 8 and 9.");
  expect_in(steps_of("innie-outie", "cage:20:r1c1r1c2r1c3r1c4+cage:22:r1c5r1c6r1c7r1c8"), "so r1c9 is 3.");
  expect_in(steps_of("neighbour-pairs", "ratio:2:r1c1r1c2", "3"), "r1c1 is 3, so r1c2 is 6.");
  expect_in(steps_of("common-peers", "anti-knight", "12.45.789"), "a knight's move from r1c");
  std::string diagonal(73, '.');
  for (int row = 1; row < 9; ++row) diagonal[8 * row + 8] = static_cast<char>('0' + row);
  expect_in(steps_of("full-house", "x", diagonal), "the rising diagonal");
}

TEST(Variants, AHintFindsAnEntryThatOnlyTheOtherRuleContradicts) {
  std::mt19937 random(5);
  Sample sample = dug(with_cages(*reference::random_variant({}, Shape(), random), random), random);
  const Cell cell = (Shape().cells() - sample.puzzle.givens.filled_cells()).first();
  const Digit wrong = (sample.puzzle.candidates()[cell] - DigitSet{sample.solution[cell]}).first();
  sample.puzzle.filled.set(cell, wrong);
  const std::vector<Mistake> mistakes = hint(sample.puzzle).mistakes;
  ASSERT_EQ(mistakes.size(), 1);
  EXPECT_EQ(mistakes[0].candidate, (Candidate{cell, wrong}));
}

TEST(Variants, APlacedDigitLeavesThePeersOfEveryRule) {
  Position position(Grid(), make_variant(Shape(), {{ClueKind::anti_knight}}));
  const Shape shape = position.shape();
  const Digit five = Digit::from_value(5);
  apply(
      {.placements = {{shape.parse_cell("r3c3"), five}}, .eliminations = {{shape.parse_cell("r9c9"), five}}},
      position);
  EXPECT_FALSE(position.marks->contains({shape.parse_cell("r4c5"), five}));
  EXPECT_TRUE(position.marks->contains({shape.parse_cell("r4c4"), five}));
}

}  // namespace
}  // namespace nonet
