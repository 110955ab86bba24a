#include <gtest/gtest.h>

#include "magic/definition.hpp"

namespace nonet::magic {
namespace {

TEST(Largest, KnownAnswers) {
  const std::vector cells = {7, 1, 4, 5, 6, 2, 5, 1, 6, 4, 1, 5, 4, 3, 2, 1, 2, 7, 3, 4};
  EXPECT_EQ(largest(Matrix::of(cells, 5)), (Window{{1, 1}, 3, 12}));
  EXPECT_EQ(largest(Matrix::of(cells, 20)), (Window{{0, 0}, 1, 7}));
  EXPECT_THROW(largest(Matrix{}), Error);
}

TEST(Largest, AgreesWithTheDefinition) {
  std::mt19937_64 random(1);
  for (std::size_t round = 0; round < 400; ++round) {
    Numbers grid(1 + random() % (round % 5 == 0 ? 50 : 12), 1 + round % 150, -7);
    for (std::size_t at = 0; at < grid.cells.size(); ++at) {
      if (round % 4 == 0) grid.cells[at] = static_cast<std::int64_t>(random() % 2);
      if (round % 4 == 1) grid.cells[at] = (at / grid.columns + at % grid.columns) % 2 == 0 ? INT64_MIN : 0;
      if (round % 4 == 2) grid.cells[at] = static_cast<std::int64_t>(random());
    }
    if (round % 3 == 0) plant(grid, 3 + random() % 30, random);
    for (int change = 0; change < 6; ++change) grid.cells[random() % grid.cells.size()] = 1;
    EXPECT_EQ(largest(grid.matrix()), largest_slowly(grid)) << "round " << round;
  }
}

TEST(Largest, SumsPastSixtyFourBitsAreExact) {
  EXPECT_EQ(to_string(largest(Numbers(3, 3, INT64_MIN).matrix())->sum), "-27670116110564327424");
  EXPECT_EQ(to_string(largest(Matrix::of(std::vector(4, UINT64_MAX), 2))->sum), "36893488147419103230");
}

TEST(Check, NamesTheKindOfSquare) {
  const Verdict lo_shu = check(Matrix::of(std::vector{4, 3, 8, 9, 5, 1, 2, 7, 6}, 3));
  EXPECT_TRUE(lo_shu.magic && lo_shu.normal && lo_shu.associative && !lo_shu.pandiagonal && lo_shu.sum == 15);
  const Verdict chautisa =
      check(Matrix::of(std::vector{7, 12, 1, 14, 2, 13, 8, 11, 16, 3, 10, 5, 9, 6, 15, 4}, 4));
  EXPECT_TRUE(chautisa.normal && chautisa.pandiagonal && !chautisa.associative);
  const Verdict fives = check(Numbers(3, 3, 5).matrix());
  EXPECT_TRUE(fives.magic && !fives.normal);
  const Verdict oblong = check(Numbers(2, 3, 5).matrix());
  EXPECT_FALSE(oblong.square || oblong.magic);
}

TEST(Check, BlamesTheLinesThroughAChangedCell) {
  const Verdict verdict = check(Matrix::of(std::vector{4, 3, 9, 9, 5, 1, 2, 7, 6}, 3));
  EXPECT_TRUE(!verdict.magic && verdict.sum == 15);
  const std::vector<Line> expected = {
      {Line::Kind::row, 0, 16}, {Line::Kind::column, 2, 16}, {Line::Kind::antidiagonal, 0, 16}};
  EXPECT_TRUE(verdict.differing == expected);
}

TEST(Check, AgreesWithTheDefinitionOnEveryGridOfZerosAndOnes) {
  Numbers grid(4, 4);
  for (int bits = 0; bits < 1 << 16; ++bits) {
    for (int at = 0; at < 16; ++at) grid.cells[at] = bits >> at & 1;
    ASSERT_EQ(check(grid.matrix()).magic, magic_sum(grid, 0, 0, 4).has_value()) << bits;
  }
}

TEST(Make, EveryOrderButTwoIsNormal) {
  for (std::size_t order = 1; order <= 64; ++order) {
    if (order == 2) continue;
    const std::vector<std::uint32_t> square = make(order);
    Numbers grid(order, order);
    grid.cells.assign(square.begin(), square.end());
    EXPECT_EQ(find_slowly(grid, order).size(), 1U) << order;
    EXPECT_TRUE(check(grid.matrix()).normal) << order;
  }
  for (const std::size_t order : {std::size_t{0}, std::size_t{2}, kMaxOrder + 1})
    EXPECT_THROW(make(order), Error);
}

TEST(Table, WidensAsNumbersGrow) {
  const std::vector<Integer> numbers = {255, -1, Integer{1} << 31, UINT64_MAX, INT64_MIN};
  Table table;
  for (const Integer number : numbers) table.append(Matrix::of(std::vector<Integer>{0, number}, 2));
  for (std::size_t row = 0; row < numbers.size(); ++row)
    EXPECT_TRUE(table.matrix().at(row, 1) == numbers[row]);
  EXPECT_THROW(table.append(Numbers(1, 3).matrix()), Error);
}

}  // namespace
}  // namespace nonet::magic
