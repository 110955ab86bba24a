// Slow, obvious Sudoku that shares no logic with the engine, to judge it by.
#pragma once

#include <cstddef>
#include <ostream>
#include <random>
#include <vector>

#include "nonet/grid.hpp"

namespace nonet {

inline void PrintTo(const Grid& grid, std::ostream* out) {
  *out << grid.line() << " box=" << grid.shape().name();
}
inline void PrintTo(Shape shape, std::ostream* out) { *out << shape.name(); }

namespace reference {

bool see_each_other(Shape shape, int first_cell, int second_cell);

/// Full, with no digit twice in a house.
bool is_solved(const Grid& grid);

/// Whether `solution` is solved and keeps every filled cell and pencil mark of the position.
bool solves(const Grid& solution, const Position& position);

/// Up to `limit` solutions by plain backtracking. Too slow for large grids that are mostly blank.
std::vector<Grid> solutions(const Position& position, std::size_t limit);

/// A solved grid: one pattern with its digits, lines, bands and stacks shuffled.
Grid shuffled_solution(Shape shape, std::mt19937& random);

/// `solution` with about `share` of its cells kept. It may have several solutions.
Grid keep_share(const Grid& solution, double share, std::mt19937& random);

Grid transposed(const Grid& grid);

}  // namespace reference
}  // namespace nonet
