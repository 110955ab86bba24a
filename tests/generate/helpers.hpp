#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "nonet/generate.hpp"
#include "support/reference.hpp"

namespace nonet {

inline std::vector<Generated> make(const GenerateOptions& options, std::uint64_t count) {
  std::vector<Generated> made;
  EXPECT_EQ(Generator(options).make(0, count, [&](const Generated& one) { made.push_back(one); }), count);
  return made;
}

/// By plain backtracking where that is quick enough.
inline bool is_unique(const Grid& puzzle) {
  if (puzzle.shape().size() <= 9) return reference::solutions(puzzle, 2).size() == 1;
  return has_one_solution(solve(puzzle).status);
}

inline Grid without(Grid puzzle, const CellSet& cells) {
  for (const Cell cell : cells) puzzle.clear(cell);
  return puzzle;
}

inline bool is_minimal(const Grid& puzzle) {
  for (const Cell cell : puzzle.filled_cells()) {
    if (is_unique(without(puzzle, {cell}))) return false;
  }
  return is_unique(puzzle);
}

}  // namespace nonet
