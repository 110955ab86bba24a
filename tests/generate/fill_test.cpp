#include "generate/fill.hpp"

#include <map>
#include <set>

#include "helpers.hpp"
#include "nonet/canon.hpp"

namespace nonet::generation {
namespace {

// Rectangles  a b / b a  within a band.
int rectangles_in_bands(const Grid& grid) {
  const Shape shape = grid.shape();
  const auto at = [&](int row, int column) { return grid[shape.cell(row, column)]; };
  int count = 0;
  for (int top = 0; top < shape.size(); ++top) {
    for (int bottom = top + 1; bottom % shape.box_rows() != 0; ++bottom) {
      for (int left = 0; left < shape.size(); ++left) {
        for (int right = 0; right < left; ++right)
          count += at(top, left) == at(bottom, right) && at(top, right) == at(bottom, left) ? 1 : 0;
      }
    }
  }
  return count;
}

TEST(Fill, GivesUnrelatedSolvedGridsOfEveryShape) {
  Random random(1);
  for (const Shape shape : Shape::all()) {
    std::set<Fingerprint> kinds;
    for (int round = 0; round < 10; ++round) {
      const Grid grid = random_solution(shape, random);
      EXPECT_TRUE(reference::is_solved(grid));
      kinds.insert(fingerprint(grid));
    }
    EXPECT_GE(kinds.size(), shape.size() > 6 ? 10 : 2) << shape.name();
  }
}

TEST(Fill, GivesEverySmallestGridEquallyOften) {
  constexpr int kGrids = 288;
  constexpr int kEach = 100;
  Random random(2);
  std::map<std::string, int> counts;
  for (int round = 0; round < kGrids * kEach; ++round) ++counts[random_solution(Shape(2, 2), random).line()];
  ASSERT_EQ(counts.size(), kGrids);
  double chi_square = 0;
  for (const auto& [line, count] : counts) chi_square += (count - kEach) * (count - kEach) / double{kEach};
  EXPECT_LT(chi_square, 380);  // Chance passes this once in 5000 times.
}

// Over all 9x9 grids there are 11.58 such rectangles on average, half in bands and half in stacks.
TEST(Fill, HasAsManyRectanglesAsTheAverageGrid) {
  constexpr int kGrids = 3000;
  Random random(3);
  double in_bands = 0;
  double in_stacks = 0;
  for (int round = 0; round < kGrids; ++round) {
    const Grid grid = random_solution(Shape(), random);
    in_bands += rectangles_in_bands(grid);
    in_stacks += rectangles_in_bands(reference::transposed(grid));
  }
  EXPECT_NEAR(in_bands / kGrids, 5.79, 0.2);
  EXPECT_NEAR(in_stacks / kGrids, 5.79, 0.2);
}

}  // namespace
}  // namespace nonet::generation
