// Magic-square results as text.
#pragma once

#include <span>
#include <string>

#include "nonet/magic.hpp"

namespace nonet::cli {

/// Whether a grid is small enough to draw on a terminal.
bool fits_screen(std::size_t rows, std::size_t columns);

/// The grid in aligned columns. The cells of the windows are in colour, or else in brackets.
std::string draw_windows(const magic::Matrix& grid, std::span<const magic::Place> top_lefts, std::size_t size,
                         bool colour);

/// "magic", or "not magic" and a line for each reason. With `in_full`, what kind of magic square it is.
std::string describe(const magic::Verdict& verdict, const magic::Matrix& grid, bool in_full);

}  // namespace nonet::cli
