#include "nonet/grid.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "grid/layout.hpp"
#include "nonet/rules.hpp"
#include "support/reference.hpp"

namespace nonet {
namespace {

TEST(Shape, ListsEveryShapeThatExists) {
  int count = 0;
  for (int rows = 0; rows <= 17; ++rows) {
    for (int columns = 0; columns <= 17; ++columns) {
      if (!Shape::exists(rows, columns)) continue;
      ++count;
      EXPECT_EQ(std::ranges::count(Shape::all(), Shape(rows, columns)), 1);
    }
  }
  EXPECT_EQ(count, 19);
  EXPECT_EQ(Shape::all().size(), 19U);
}

TEST(Shape, DefaultsToTheSquarestWideBox) {
  EXPECT_EQ(Shape::for_size(6), Shape(2, 3));
  EXPECT_EQ(Shape::for_size(12), Shape(3, 4));
  EXPECT_EQ(Shape::for_cell_count(256), Shape(4, 4));
  EXPECT_FALSE(Shape::for_size(7));
}

TEST(Shape, ParsesNames) {
  EXPECT_EQ(Shape::parse("3X2"), Shape(3, 2));
  for (const char* name : {"", "3", "3x", "1x9", "5x5", "3x3x", "258x2", "-2x-2", "99999999999x2"}) {
    EXPECT_THROW(Shape::parse(name), Error) << name;
  }
  EXPECT_EQ(Shape().name_of(Shape().parse_cell("R4C7")), "r4c7");
  EXPECT_THROW(Shape().parse_cell("r10c1"), Error);
}

TEST(Set, IteratesInRisingOrderAcrossWords) {
  std::vector<int> indices;
  for (const Cell cell : CellSet{Cell(255), Cell(0), Cell(64), Cell(63)}) indices.push_back(cell.index());
  EXPECT_EQ(indices, (std::vector{0, 63, 64, 255}));
  EXPECT_EQ(CellSet::below(81).size(), 81);
  EXPECT_EQ(DigitSet::below(16).bits(), 0xFFFF);
  EXPECT_EQ((CellSet::below(200) - CellSet::below(130)).first(), Cell(130));
}

TEST(Layout, PeersAreTheCellsThatShareAHouse) {
  for (const Shape shape : Shape::all()) {
    for (const Cell a : shape.cells()) {
      for (const Cell b : shape.cells()) {
        ASSERT_EQ(Layout::of(shape).peers(a).contains(b),
                  reference::see_each_other(shape, a.index(), b.index()));
      }
    }
  }
}

TEST(Grid, ReadsBackItsLine) {
  std::mt19937 random(1);
  for (const Shape shape : Shape::all()) {
    const Grid grid = reference::keep_share(reference::shuffled_solution(shape, random), 0.5, random);
    EXPECT_EQ(Grid::parse(grid.line(), shape), grid);
  }
  EXPECT_THROW(Grid::parse("1234"), Error);
  EXPECT_THROW(Grid::parse("5..............."), Error);
  EXPECT_THROW(Grid::parse("?..............."), Error);
}

TEST(Candidates, LeaveOutPeersAndMarks) {
  Position position(Grid::parse("1..2.3.........."));
  EXPECT_EQ(position.candidates()[Cell(0)], DigitSet{Digit(0)});
  EXPECT_EQ(position.candidates()[Cell(2)], (DigitSet{Digit(2), Digit(3)}));
  position.marks = Candidates(position.shape());
  (*position.marks)[Cell(2)].erase(Digit(3));
  EXPECT_EQ(position.candidates()[Cell(2)], DigitSet{Digit(2)});
}

TEST(Rules, FindEveryClashOnce) {
  std::mt19937 random(2);
  for (const Shape shape : Shape::all()) {
    for (int changes = 0; changes < 4; ++changes) {
      Grid grid = reference::keep_share(reference::shuffled_solution(shape, random), 0.4, random);
      for (int change = 0; change < changes; ++change)
        grid.values()[random() % shape.cell_count()] = shape.size();
      std::vector<Clash> expected;
      for (const Cell a : grid.filled_cells()) {
        for (const Cell b : grid.filled_cells()) {
          if (a < b && grid[a] == grid[b] && reference::see_each_other(shape, a.index(), b.index()))
            expected.push_back({a, b});
        }
      }
      EXPECT_EQ(find_clashes(grid), expected);
      EXPECT_EQ(has_clash(grid), !expected.empty());
    }
  }
}

}  // namespace
}  // namespace nonet
