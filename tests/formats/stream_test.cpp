#include <gtest/gtest.h>

#include "nonet/read.hpp"
#include "nonet/write.hpp"
#include "support/reference.hpp"

namespace nonet {
namespace {

TEST(Lines, OfEveryShapeAreWrittenAndReadBack) {
  std::mt19937 random(1);
  for (const Shape shape : Shape::all()) {
    std::vector<std::uint8_t> values;
    std::string expected;
    for (int index = 0; index < 150; ++index) {
      const Grid grid = reference::keep_share(reference::shuffled_solution(shape, random), 0.5, random);
      values.insert(values.end(), grid.values().begin(), grid.values().end());
      expected += grid.line() + (shape == Shape::for_size(shape.size()) ? "" : " box=" + shape.name()) + "\n";
    }
    const GridSpan grids(shape, values);
    std::string text;
    append_lines(text, grids);
    ASSERT_EQ(text, expected);

    const auto records = read_all(text);
    ASSERT_EQ(records.size(), grids.size());
    for (std::size_t index = 0; index < records.size(); ++index) {
      EXPECT_EQ(records[index].position.givens, grids[index]);
      EXPECT_EQ(records[index].line, index + 1);
    }
  }
}

}  // namespace
}  // namespace nonet
