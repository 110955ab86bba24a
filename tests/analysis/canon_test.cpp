#include "nonet/canon.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

#include "support/reference.hpp"

namespace nonet {
namespace {

using Order = std::vector<int>;

Order identity(int count) {
  Order order(count);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

Order shuffled(int count, std::mt19937& random) {
  Order order = identity(count);
  std::ranges::shuffle(order, random);
  return order;
}

Order shuffled_lines(int size, int width, std::mt19937& random) {
  Order order;
  for (const int chute : shuffled(size / width, random)) {
    for (const int line : shuffled(width, random)) order.push_back(chute * width + line);
  }
  return order;
}

Grid drawn(Shape shape, const std::function<int(int, int)>& value_at) {
  Grid grid(shape);
  for (int at = 0; at < shape.cell_count(); ++at)
    grid.values()[at] = static_cast<std::uint8_t>(value_at(at / shape.size(), at % shape.size()));
  return grid;
}

Grid disguised(const Grid& grid, std::mt19937& random) {
  const Shape shape = grid.shape();
  const Order rows = shuffled_lines(shape.size(), shape.box_rows(), random);
  const Order columns = shuffled_lines(shape.size(), shape.box_columns(), random);
  const Order digits = shuffled(shape.size(), random);
  const Grid moved = drawn(shape, [&](int row, int column) {
    const Cell cell = shape.cell(rows[row], columns[column]);
    return grid.is_filled(cell) ? digits[grid[cell].index()] + 1 : 0;
  });
  return shape == shape.transposed() && random() % 2 == 0 ? reference::transposed(moved) : moved;
}

std::vector<Order> line_orders(int size, int width) {
  std::vector<Order> orders;
  Order order = identity(size);
  do {
    bool keeps_chutes = true;
    for (int at = 0; at < size; ++at) keeps_chutes &= order[at] / width == order[at - at % width] / width;
    if (keeps_chutes) orders.push_back(order);
  } while (std::ranges::next_permutation(order).found);
  return orders;
}

// The least line among all the grid's arrangements, by trying each.
std::string least_line(const Grid& grid) {
  const Shape shape = grid.shape();
  std::vector<Grid> sides = {grid};
  if (shape == shape.transposed()) sides.push_back(reference::transposed(grid));
  const std::vector<Order> column_orders = line_orders(shape.size(), shape.box_columns());
  std::string least = "~";
  for (const Order& rows : line_orders(shape.size(), shape.box_rows())) {
    for (const Order& columns : column_orders) {
      for (const Grid& side : sides) {
        std::array<int, kMaxDigits + 1> names{};
        int named = 0;
        least = std::min(least, drawn(shape, [&](int row, int column) {
                                  const int value = side.values()[rows[row] * shape.size() + columns[column]];
                                  if (value != 0 && names[value] == 0) names[value] = ++named;
                                  return names[value];
                                }).line());
      }
    }
  }
  return least;
}

void expect_one_form(const Grid& grid, std::mt19937& random) {
  const Grid form = canonical(grid);
  EXPECT_EQ(form.filled_count(), grid.filled_count());
  EXPECT_EQ(canonical(form), form) << grid.line();
  EXPECT_EQ(canonical(disguised(grid, random)), form) << grid.line();
}

TEST(Canon, IsEquivalentToTheGrid) {
  std::mt19937 random(1);
  for (const Shape shape : {Shape(2, 2), Shape(2, 3), Shape(3, 2)}) {
    for (const double share : {0.05, 0.1, 0.2, 0.4, 0.7, 0.95, 1.0}) {
      const Grid grid = reference::keep_share(reference::shuffled_solution(shape, random), share, random);
      EXPECT_EQ(least_line(canonical(grid)), least_line(grid));
    }
  }
}

TEST(Canon, IsTheSameForEquivalentGridsOfEveryShape) {
  std::mt19937 random(2);
  for (const Shape shape : Shape::all()) {
    for (const double share : {0.0, 0.01, 0.03, 0.06, 0.1, 0.3, 0.6, 0.97, 1.0}) {
      for (int round = 0; round < 3; ++round)
        expect_one_form(reference::keep_share(reference::shuffled_solution(shape, random), share, random),
                        random);
    }
  }
}

TEST(Canon, CopesWithGridsFullOfSymmetriesAndClashes) {
  std::mt19937 random(3);
  for (const Shape shape : Shape::all()) {
    const int size = shape.size();
    const Order other = shuffled(size, random);
    const std::function<int(int, int)> designs[] = {
        [](int, int) { return 1; },
        [](int row, int) { return row + 1; },
        [](int row, int column) { return row == column ? 1 : 0; },
        [](int row, int column) { return row == column ? row + 1 : 0; },
        [](int row, int column) { return row == 0 ? column + 1 : 0; },
        [](int row, int column) { return std::popcount(static_cast<unsigned>(row & column)) % 2; },
        [&](int row, int column) { return (row ^ column) % size + 1; },
        [&](int row, int column) { return (row + column) % size + 1; },
        [&](int row, int column) { return shape.box_at(row, column) + 1; },
        [&](int row, int column) { return column == row || column == other[row] ? 1 : 0; },
        [&](int row, int column) { return column == other[row] ? row / 2 + 1 : 0; },
    };
    for (const auto& design : designs) expect_one_form(drawn(shape, design), random);
  }
}

// Both counts are well known: 288 grids, of 2 kinds.
TEST(Canon, FindsTheTwoKindsOfSmallestGrid) {
  std::set<std::string> forms;
  std::set<Fingerprint> prints;
  const std::vector<Grid> grids = reference::solutions(Grid(Shape(2, 2)), 1000);
  ASSERT_EQ(grids.size(), 288);
  for (const Grid& grid : grids) {
    forms.insert(canonical(grid).line());
    prints.insert(fingerprint(grid));
  }
  EXPECT_EQ(forms.size(), 2);
  EXPECT_EQ(prints.size(), 2);
}

// There are 49 kinds of 6x6 grid, and each has a member that starts this way.
TEST(Canon, FindsThe49KindsOfSixBySixGrid) {
  std::set<Fingerprint> prints;
  for (const Grid& grid : reference::solutions(Grid::parse("123456456" + std::string(27, '.')), 100'000))
    prints.insert(fingerprint(grid));
  EXPECT_EQ(prints.size(), 49);
}

// Users store both, so they must never change.
TEST(Canon, KeepsItsFormsAndFingerprints) {
  const Grid puzzle =
      Grid::parse("........2.2..5.8.1......3..7.4.9........8541...5.37...18....9....7..9...2...4..58");
  EXPECT_EQ(canonical(puzzle).line(),
            ".12...3...4..5..267....3...57..3....6...87.......265.1......8....4.6.21........4.");
  EXPECT_EQ(fingerprint(puzzle).high, 0x7484D2AA476B7D99);
  EXPECT_EQ(fingerprint(reference::solutions(puzzle, 1)[0]).low, 0x89617D603D149B7D);
  EXPECT_EQ(fingerprint(drawn(Shape(2, 8), [](int row, int column) { return (row ^ column) + 1; })).low,
            0xFB3951A318D7CBC0);
}

TEST(Canon, FingerprintsTellShapesApart) {
  std::set<Fingerprint> prints;
  for (const Shape shape : Shape::all()) prints.insert(fingerprint(Grid(shape)));
  EXPECT_EQ(prints.size(), Shape::all().size());
}

}  // namespace
}  // namespace nonet
