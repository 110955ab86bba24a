#include <gtest/gtest.h>

#include "magic/definition.hpp"

namespace nonet::magic {
namespace {

const std::vector<int> kExample = {4, 3, 8, 4, 9, 5, 1, 9, 2, 7, 6, 2};

Numbers planted(std::size_t rows, std::size_t columns, std::size_t size, std::mt19937_64& random) {
  Numbers grid(rows, columns);
  for (std::int64_t& cell : grid.cells) cell = static_cast<std::int64_t>(random() % 16);
  for (std::size_t square = 0; square <= columns / size; ++square) plant(grid, size, random);
  for (const std::int64_t change :
       {std::int64_t{1}, std::int64_t{256}, std::int64_t{-256}, std::int64_t{1} << 32}) {
    grid.cells[random() % grid.cells.size()] += change;
  }
  return grid;
}

template <class T>
void expect_as_defined_in(Numbers grid, std::size_t size) {
  const std::vector<T> cells(grid.cells.begin(), grid.cells.end());
  grid.cells.assign(cells.begin(), cells.end());
  const std::vector<Place> expected = find_slowly(grid, size);
  const Matrix matrix = Matrix::of(cells, grid.columns);
  EXPECT_EQ(find(matrix, size), expected) << sizeof(T) << " bytes, width " << grid.columns;
  EXPECT_EQ(count(matrix, size), expected.size());
  EXPECT_EQ(count(matrix.transposed(), size), expected.size());
}

TEST(Count, KnownAnswers) {
  EXPECT_EQ(count(Matrix::of(kExample, 4)), 1U);
  EXPECT_EQ(count(Matrix::of(std::vector{8}, 1)), 0U);
  EXPECT_EQ(count(Numbers(9, 200, 5).matrix()), 0U);
  EXPECT_EQ(count(Matrix::of(std::vector{4, 3, 8, 9, 261, 1, 2, 7, 6}, 3)), 0U);
  EXPECT_EQ(count(Matrix{}), 0U);
  EXPECT_EQ(count(Matrix::of(kExample, 4), 1), 1U);
  EXPECT_THROW(count(Matrix{}, 0), Error);
}

TEST(Count, OnlyEightOfTheSquaresThatAreMagicInWrappingBytesAreNormal) {
  std::vector<std::uint8_t> rows[3];
  for (int a = 0; a < 256; ++a) {
    for (int c = 0; c < 256; ++c) {
      const int square[9] = {a, 15 - a - c, c, 5 - a + c, 5, 5 + a - c, 10 - c, a + c - 5, 10 - a};
      for (int at = 0; at < 9; ++at) rows[at / 3].push_back(square[at]);
      for (std::vector<std::uint8_t>& row : rows) row.push_back(0);
    }
  }
  Finder finder;
  for (const std::vector<std::uint8_t>& row : rows) finder.add(Matrix::of(row, row.size()));
  EXPECT_EQ(finder.count(), 8U);
}

TEST(Find, AgreesWithTheDefinitionAtEveryWidthAndElement) {
  std::mt19937_64 random(1);
  for (std::size_t columns = 1; columns <= 135; ++columns) {
    for (const std::size_t size : {3, 4 + static_cast<int>(columns % 3)}) {
      const Numbers grid = planted(1 + random() % 9, columns, size, random);
      expect_as_defined_in<std::int8_t>(grid, size);
      expect_as_defined_in<std::uint8_t>(grid, size);
      expect_as_defined_in<std::int16_t>(grid, size);
      expect_as_defined_in<std::uint16_t>(grid, size);
      expect_as_defined_in<std::int32_t>(grid, size);
      expect_as_defined_in<std::uint32_t>(grid, size);
      expect_as_defined_in<std::int64_t>(grid, size);
      expect_as_defined_in<std::uint64_t>(grid, size);
      expect_as_defined_in<Integer>(grid, size);
    }
  }
}

TEST(Find, NegativeBytesAreNotTheLargeNumbersOfALargeSquare) {
  const std::vector<std::uint32_t> square = make(12);
  EXPECT_EQ(count(Matrix::of(std::vector<std::uint8_t>(square.begin(), square.end()), 12), 12), 1U);
  EXPECT_EQ(count(Matrix::of(std::vector<std::int8_t>(square.begin(), square.end()), 12), 12), 0U);
}

TEST(Find, OverlappingWindowsOfTiledSquares) {
  std::mt19937_64 random(2);
  const std::vector<std::vector<int>> tiles = {{1, 8, 13, 12, 14, 11, 2, 7, 4, 5, 16, 9, 15, 10, 3, 6},
                                               {16, 2, 3, 13, 5, 11, 10, 8, 9, 7, 6, 12, 4, 14, 15, 1},
                                               {8, 9, 8, 9, 8, 9, 8, 9, 9, 8, 9, 8, 9, 8, 9, 8}};
  for (int round = 0; round < 60; ++round) {
    Numbers grid(24, 30);
    const std::size_t seam = random() % 30;
    for (std::size_t at = 0; at < grid.cells.size(); ++at) {
      grid.cells[at] = tiles[(at % 30 < seam ? round : round / 3) % 3][at / 30 % 4 * 4 + at % 30 % 4];
    }
    grid.cells[random() % grid.cells.size()] = 3;
    EXPECT_EQ(find(grid.matrix(), 4), find_slowly(grid, 4));
  }
}

TEST(Find, FollowsNegativeStrides) {
  Matrix mirrored = Matrix::of(kExample, 4);
  mirrored.data = mirrored.address(0, 3);
  mirrored.column_stride = -mirrored.column_stride;
  EXPECT_EQ(find(mirrored), (std::vector<Place>{{0, 1}}));
}

TEST(Finder, KeepsWhatItNeedsOfRowsThatAreGone) {
  std::mt19937_64 random(3);
  for (const std::size_t size : {3, 3, 3, 5}) {
    Numbers grid = planted(30, 70, size, random);
    for (std::int64_t& cell : grid.cells) cell &= 255;
    std::vector<Place> found;
    Finder finder(size, [&](Place place) { found.push_back(place); });
    for (std::size_t row = 0, rows = 0; row < grid.rows; row += rows) {
      rows = std::min<std::size_t>(random() % 4, grid.rows - row);
      std::vector<std::uint8_t> piece(&grid(row, 0), &grid(row, 0) + rows * 70);
      finder.add(Matrix::of(piece, 70));
      std::ranges::fill(piece, 0);
    }
    EXPECT_EQ(found, find_slowly(grid, size));
    EXPECT_FALSE(found.empty());
    EXPECT_THROW(finder.add(Matrix::of(kExample, 4)), Error);
  }
}

TEST(Find, ASpentBudgetIsNoAnswer) {
  const Numbers grid(600, 600);
  const Budget spent = Budget().within(0);
  EXPECT_FALSE(count(grid.matrix(), 3, spent));
  EXPECT_FALSE(find(grid.matrix(), 4, spent));
  EXPECT_FALSE(largest(grid.matrix(), spent));
}

}  // namespace
}  // namespace nonet::magic
