// Constructed positions in which a pattern just holds or just fails.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "nonet/explain.hpp"
#include "support/reference.hpp"

namespace nonet {
namespace {

// A blank grid in which only some cells are narrowed.
class Marks {
 public:
  explicit Marks(Shape shape = {}) : position_(Grid(shape)) { position_.marks.emplace(shape); }

  /// "r1c1 12" leaves r1c1 the candidates 1 and 2.
  Marks& cells(std::initializer_list<std::string_view> lists) {
    for (const std::string_view list : lists) {
      const std::size_t space = list.find(' ');
      DigitSet& digits = (*position_.marks)[position_.shape().parse_cell(list.substr(0, space))];
      digits = {};
      for (const char digit : list.substr(space + 1)) digits.insert(Digit(digit - '1'));
    }
    return *this;
  }

  /// Leaves the digit only these places of the house, counted from 1.
  Marks& places(int digit, HouseKind kind, int house, std::initializer_list<int> kept) {
    for (int place = 0; place < position_.shape().size(); ++place) {
      if (std::ranges::count(kept, place + 1) == 0)
        (*position_.marks)[position_.shape().cell_in({kind, house - 1}, place)].erase(
            Digit::from_value(digit));
    }
    return *this;
  }

  const Position& position() const { return position_; }

 private:
  Position position_;
};

// What each step removes, as "r1c2-3 r4c5-6".
std::vector<std::string> effects(const Position& position, std::string_view id) {
  std::vector<std::string> found;
  for (const Step& step : all_steps(position, {.allowed = techniques_named(id)}).steps) {
    std::string& text = found.emplace_back();
    for (const auto [cell, digit] : step.eliminations)
      text.append(text.empty() ? "" : " ")
          .append(position.shape().name_of(cell))
          .append({'-', digit.symbol()});
  }
  return found;
}

using Effects = std::vector<std::string>;
using enum HouseKind;

TEST(Turbots, AreNamedByTheirHouses) {
  const Position skyscraper = Marks().places(1, row, 1, {1, 5}).places(1, row, 5, {1, 6}).position();
  EXPECT_EQ(effects(skyscraper, "skyscraper"), Effects{"r2c6-1 r3c6-1 r4c5-1 r6c5-1"});
  EXPECT_EQ(effects(skyscraper, "two-string-kite"), Effects{});

  const Position kite = Marks().places(1, row, 1, {2, 7}).places(1, column, 1, {2, 8}).position();
  EXPECT_EQ(effects(kite, "two-string-kite"), Effects{"r8c7-1"});
  EXPECT_EQ(effects(kite, "skyscraper"), Effects{});

  const Position cross = Marks().places(1, box, 1, {1, 2, 3, 4, 7}).places(1, row, 5, {1, 8}).position();
  EXPECT_EQ(effects(cross, "empty-rectangle"), Effects{"r1c8-1"});
  EXPECT_EQ(effects(cross, "turbot-fish"), Effects{});
}

TEST(FinnedFish, IsSashimiIfABaseNeedsItsFins) {
  const Position finned = Marks().places(1, row, 1, {1, 4}).places(1, row, 5, {1, 4, 5}).position();
  EXPECT_EQ(effects(finned, "finned-x-wing"), Effects{"r4c4-1 r6c4-1"});
  EXPECT_EQ(effects(finned, "sashimi-x-wing"), Effects{});

  const Position sashimi = Marks().places(1, row, 1, {1, 4}).places(1, row, 5, {1, 5, 6}).position();
  EXPECT_EQ(effects(sashimi, "sashimi-x-wing"), Effects{"r4c4-1 r6c4-1"});
  EXPECT_EQ(effects(sashimi, "finned-x-wing"), Effects{});
}

TEST(FinnedFish, GrowsBeyondJellyfishOnLargeGrids) {
  Marks marks(Shape(3, 4));
  marks.places(1, row, 1, {1, 5}).places(1, row, 4, {5, 9}).places(1, row, 7, {9, 2});
  marks.places(1, row, 10, {2, 6}).places(1, row, 2, {6, 1});
  EXPECT_EQ(effects(marks.position(), "jellyfish"), Effects{});
  const std::vector<Step> steps = all_steps(marks.position(), {techniques_named("squirmbag")}).steps;
  ASSERT_FALSE(steps.empty());
  EXPECT_EQ(steps.front().eliminations.size(), 5 * 7);
}

TEST(WWings, AreNotNakedPairs) {
  EXPECT_EQ(effects(Marks().cells({"r1c1 12", "r5c5 12"}).places(1, column, 9, {1, 5}).position(), "w-wing"),
            Effects{"r1c5-2 r5c1-2"});
  EXPECT_EQ(effects(Marks().cells({"r1c1 12", "r5c1 12"}).places(1, column, 9, {1, 5}).position(), "w-wing"),
            Effects{});
}

TEST(RemotePairs, NeedAnEvenNumberOfCells) {
  Marks marks;
  marks.cells({"r1c1 12", "r1c5 12", "r5c5 12"});
  EXPECT_EQ(effects(marks.position(), "remote-pair"), Effects{});
  marks.cells({"r5c9 12"});
  EXPECT_EQ(effects(marks.position(), "remote-pair"), Effects{"r1c9-1 r1c9-2 r5c1-1 r5c1-2"});
}

TEST(Chains, AreToldInWordsAndInEureka) {
  const Position joined =
      Marks().cells({"r1c1 12", "r5c9 13", "r9c9 23"}).places(2, row, 7, {1, 8}).position();
  const std::vector<Step> steps = all_steps(joined, {techniques_named("aic")}).steps;
  ASSERT_EQ(steps.size(), 1);
  EXPECT_EQ(steps[0].notation, "(1=2)r1c1-r7c1=r7c8-(2=3)r9c9-(3=1)r5c9 => r1c9,r5c1<>1");
  EXPECT_EQ(steps[0].text,
            "If r1c1 is not 1, it is 2. Then r7c1 is not 2, so the 2 of row 7 is in r7c8. Then r9c9 is not 2 "
            "but 3. Then r5c9 is not 3 but 1. One of r1c1 and r5c9 is 1, so r1c9 and r5c1 cannot be 1.");
}

// Two sets share 2 and 6, which no other cell can lose. All that goes is the 4 that each must then hold.
TEST(Sets, AreHintedWhereOnlyTheirLoopRulesAnythingOut) {
  Position position(Grid::parse("..1.355.31.2.1.35...5.21.562.3...5.."));
  position.marks.emplace(position.filled);
  EXPECT_EQ(effects(position, "als-xz"), Effects{"r3c1-4 r6c1-4 r6c2-4 r6c5-4"});
  EXPECT_EQ(hint(position, {techniques_named("als-xz")}).steps.size(), 1);
}

TEST(Fireworks, FillTheirThreeCells) {
  Marks marks;
  for (const int digit : {1, 2})
    marks.places(digit, row, 1, {1, 2, 3, 7}).places(digit, column, 1, {1, 2, 3, 8});
  marks.cells({"r1c1 1234", "r1c7 123", "r8c1 1235"}).places(3, row, 1, {1, 2, 3, 7});
  EXPECT_EQ(effects(marks.position(), "triple-fireworks"), Effects{});
  marks.places(3, column, 1, {1, 2, 3, 8});
  EXPECT_EQ(effects(marks.position(), "triple-fireworks"), Effects{"r1c1-4 r8c1-5"});
}

// The search says which arrangements cannot be filled with three digits, and just those are tridagons.
TEST(Tridagon, IsFoundExactlyWhereItsCellsCannotBeFilled) {
  for (const Shape shape : {Shape(3, 3), Shape(3, 4), Shape(4, 3)}) {
    std::array order = {0, 1, 2};
    int tridagons = 0;
    do {
      Position position = Marks(shape).position();
      for (int at = 0; at < 12; ++at) {
        const int line = at % 3;
        const int corner = at / 3;
        const Cell cell = shape.cell(corner / 2 * shape.box_rows() + line,
                                     corner % 2 * shape.box_columns() + (corner == 3 ? order[line] : line));
        (*position.marks)[cell] = DigitSet::below(3);
      }
      const bool impossible = solve(position).status == Status::unsolvable;
      (*position.marks)[Cell(0)].insert(Digit(3));
      EXPECT_EQ(effects(position, "tridagon"), impossible ? Effects{"r1c1-1 r1c1-2 r1c1-3"} : Effects{});
      tridagons += impossible ? 1 : 0;
    } while (std::ranges::next_permutation(order).found);
    EXPECT_EQ(tridagons, 3);
  }
}

TEST(AvoidableRectangles, NeedCornersThatAreNotGivens) {
  Position position(
      Grid::parse("..........4...2.7....8..2..4..3..6..1.6..4..3.9..7.....5.6.9.....7...8.......7316"));
  position.filled =
      Grid::parse("...7......4...2.7.7..8..2..4..3.869.1.6..4..3.9..76....516.9.....74..8599.4..7316");
  EXPECT_EQ(effects(position, "avoidable-rectangle-1").size(), 1);
  EXPECT_EQ(effects(position.filled, "avoidable-rectangle-1"), Effects{});
}

}  // namespace
}  // namespace nonet
