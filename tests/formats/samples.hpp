// Puzzles, and ways to lay them out as text that share nothing with the writers.
#pragma once

#include <gtest/gtest.h>

#include <random>
#include <string>
#include <vector>

#include "nonet/read.hpp"
#include "support/reference.hpp"

namespace nonet::samples {

using Texts = std::vector<std::string>;

inline Grid solution(Shape shape = {}, unsigned seed = 1) {
  std::mt19937 random(seed);
  return reference::shuffled_solution(shape, random);
}

/// Half of `solution`, with a digit in each of its outer rows and columns.
inline Grid puzzle(Shape shape = {}, unsigned seed = 1) {
  std::mt19937 random(seed);
  const Grid full = solution(shape, seed);
  Grid grid = reference::keep_share(full, 0.5, random);
  for (const Cell corner : {Cell(0), Cell(shape.cell_count() - 1)}) grid.set(corner, full[corner]);
  return grid;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

struct Look {
  std::string blank = ".";
  std::string between_cells = "";
  std::string between_stacks = between_cells;
  /// A whole line, with its ending.
  std::string between_bands = "";
  std::string left = "";
  std::string right = "";
  /// A whole line above and below.
  std::string frame = "";
  bool numbers = false;
};

inline std::string draw(const Grid& grid, const Look& look = {}) {
  const Shape shape = grid.shape();
  std::string text = look.frame;
  for (int row = 0; row < shape.size(); ++row) {
    text += (row > 0 && row % shape.box_rows() == 0 ? look.between_bands : "") + look.left;
    for (int column = 0; column < shape.size(); ++column) {
      if (column > 0) text += column % shape.box_columns() == 0 ? look.between_stacks : look.between_cells;
      const Cell cell = shape.cell(row, column);
      if (!grid.is_filled(cell)) {
        text += look.blank;
      } else {
        text += look.numbers ? std::to_string(grid[cell].value()) : std::string(1, grid[cell].symbol());
      }
    }
    text += look.right + "\n";
  }
  return text + look.frame;
}

/// For each record its givens and box, or "error".
inline Texts read(const std::string& text, const ReadOptions& options = {}) {
  Texts lines;
  for (const Record& record : read_all(text, options)) {
    lines.push_back(record.error ? "error" : testing::PrintToString(record.position.givens));
  }
  return lines;
}

inline Texts just(const std::vector<Grid>& grids) {
  Texts lines;
  for (const Grid& grid : grids) lines.push_back(testing::PrintToString(grid));
  return lines;
}

inline Record only(const std::string& text, const ReadOptions& options = {}) {
  const std::vector<Record> records = read_all(text, options);
  EXPECT_EQ(records.size(), 1U) << text;
  return records.empty() ? Record{.error = "nothing was read"} : records[0];
}

inline testing::AssertionResult refuses(const std::string& text, const std::string& cause,
                                        const ReadOptions& options = {}) {
  const std::string error = only(text, options).error.value_or("no error");
  if (error.find(cause) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "got \"" << error << "\" for\n" << text.substr(0, 500);
}

inline std::string doubts(const std::string& text) {
  std::string all;
  read_all(text, {.on_doubt = [&](std::uint64_t, const std::string& message) { all += message; }});
  return all;
}

}  // namespace nonet::samples
