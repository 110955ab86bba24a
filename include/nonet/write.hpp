// Writing puzzles as text. Link `nonet::formats`.
#pragma once

#include <string>

#include "nonet/alphabet.hpp"
#include "nonet/grid.hpp"

namespace nonet {

/// Appends the cells, `.` for a blank, and a tail such as ` box=3x2` unless the shape is the usual one for
/// its size. No newline follows.
void append_line(std::string& out, const Grid& grid, Alphabet alphabet = Alphabet::standard);

/// Appends such a line and a newline for each grid.
void append_lines(std::string& out, GridSpan grids, Alphabet alphabet = Alphabet::standard);

}  // namespace nonet
