#include "nonet/rules.hpp"

#include <gtest/gtest.h>

#include "nonet/solve.hpp"
#include "support/definitions.hpp"
#include "support/random_variants.hpp"

namespace nonet {
namespace {

Position with_rules(const std::string& start, const std::string& rules) {
  return Position::parse(start + std::string(81 - start.size(), '.') + " rules=" + rules);
}

std::string refusal_of(const std::string& rules) {
  try {
    with_rules("", rules);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Rules, EveryKindReadsBackFromItsLine) {
  std::mt19937 random(1);
  for (const ClueKindInfo& info : clue_kinds()) {
    for (const Shape shape : {Shape(3, 2), Shape(), Shape(4, 4)}) {
      const Position position(Grid(shape),
                              make_variant(shape, {reference::random_clue(info.kind, shape, random)}));
      EXPECT_EQ(Position::parse(position.line()), position);
      for (const std::string& sentence : position.rules().sentences()) EXPECT_TRUE(sentence.ends_with('.'));
    }
  }
  const Position latin = Grid(Shape::for_variant(5));
  EXPECT_EQ(Position::parse(latin.line()), latin);
}

TEST(Rules, AMalformedClueIsRefusedByName) {
  EXPECT_EQ(refusal_of("cage:5:r1c1r1c1"), "the cage of 5 at r1c1 must list no cell twice");
  EXPECT_EQ(refusal_of("difference:1:r1c1r2c2"),
            "the white dot between r1c1 and r2c2 must join cells that share an edge");
  EXPECT_EQ(refusal_of("whispers:r1c1r1c2"), "the whispers line at r1c1 must have 1 number, not 0");
  EXPECT_EQ(refusal_of("sandwich:5:r1c1r1c2"),
            "the sandwich of 5 at r1c1 must list a whole row or column, in order");
  EXPECT_EQ(refusal_of("jigsaw:" + std::string(81, '1')),
            "the jigsaw must have regions of 9 cells, but the one at r1c1 has 81");
  EXPECT_EQ(refusal_of("sum:5.9000:r1c1"),
            "the sum of 5 at r1c1 must not be able to come to more than 16000");
  EXPECT_TRUE(refusal_of("odd:r10c1").starts_with("'r10c1' is not a cell"));
  EXPECT_TRUE(refusal_of("fog").starts_with("'fog' is no rule that nonet knows"));
}

TEST(Rules, CluesThatNoLineCouldHoldAreRefused) {
  const Shape shape(4, 4);
  const Clue sum = parse_clues("sum:50:r10c10r11c11r12c12r13c13r14c14r15c15r16c16", shape).front();
  const Position largest(Grid(shape), make_variant(shape, std::vector(1200, sum)));
  EXPECT_LT(largest.line().size(), 1U << 16);
  EXPECT_THROW(make_variant(shape, std::vector(1201, sum)), Error);
}

TEST(Rules, AClueThatCannotBeMetLeavesNoSolution) {
  for (const char* const rules :
       {"cage:2:r1c1r1c2", "sum:-4:r1c1r5c5", "sandwich:1:r1c1r1c2r1c3r1c4r1c5r1c6r1c7r1c8r1c9"})
    EXPECT_EQ(solve(with_rules("5", rules)).status, Status::unsolvable) << rules;
}

TEST(Rules, HousesAndPeersFollowTheClues) {
  const Position position = with_rules("", "x+anti-knight+thermometer:r1c3r2c4r3c5");
  const Rules& rules = position.rules();
  EXPECT_EQ(rules.houses().size(), 29U);
  EXPECT_EQ(rules[House(HouseKind::extra, 0)].name, "the rising diagonal");
  const auto see = [&](const char* a, const char* b) {
    return rules.peers(Shape().parse_cell(a)).contains(Shape().parse_cell(b));
  };
  EXPECT_TRUE(see("r1c1", "r9c9"));
  EXPECT_TRUE(see("r3c2", "r5c3"));
  EXPECT_TRUE(see("r1c3", "r3c5"));
  EXPECT_FALSE(see("r1c2", "r4c4"));
}

TEST(Rules, ABreachNamesItsRuleAndJustTheCellsThatBreakIt) {
  const auto text_of = [](const std::string& start, const std::string& rules) {
    const Position position = with_rules(start, rules);
    std::string text;
    for (const Breach& breach : find_breaches(position)) text += breach.text;
    EXPECT_EQ(solve(position).status == Status::clash, !text.empty());
    return text;
  };
  EXPECT_EQ(text_of("5.6", "thermometer:r1c1r1c2r1c3"), "r1c1 and r1c3 break the thermometer at r1c1.");
  EXPECT_EQ(text_of("5.7", "thermometer:r1c1r1c2r1c3"), "");
  EXPECT_EQ(text_of("19", "cage:8:r1c1r1c2r1c3"), "r1c2 breaks the cage of 8 at r1c1.");
  EXPECT_EQ(text_of("145", "non-consecutive"), "r1c2 and r1c3 break the non-consecutive rule.");
}

}  // namespace
}  // namespace nonet
