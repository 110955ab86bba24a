// The vector paths of text. They know cells and bytes, and nothing of any format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "nonet/grid.hpp"

namespace nonet::formats {

/// The kernels may read or write this far past the end of the cells.
inline constexpr std::size_t kKernelSlack = 64;

enum class Cells : std::uint8_t {
  unreadable,
  full,
  /// So few blanks that `0` may label a region, or each digit in the column of its number, as in a Sukaku.
  unusual,
  puzzle,
};

/// Decodes a grid in the standard alphabet, with `.` for a blank, or below 10x10 also `0`.
using DecodeCells = Cells(const char* text, Shape shape, std::uint8_t* values);
DecodeCells* cell_decoder();

/// Decodes up to `most` such puzzles, each of which `gap` follows, and says how many. The gap is a
/// part of the text, of 16 bytes at most.
std::size_t decode_cell_run(std::string_view text, std::string_view gap, Shape shape, std::size_t most,
                            std::uint8_t* values);

/// Splits the line at the front of the text at each separator, and gives its length. It gives up at a quote
/// or a control character, or unless `fields` has just the room. NULs must follow the text, as in `Lines`.
using SplitLine = std::optional<std::size_t>(std::string_view text, char separator,
                                             std::span<std::string_view> fields);
SplitLine* line_splitter();

/// Where the first of these symbols stands, or else the size of the text.
std::size_t find_first(std::string_view text, char one, char two, char three);

/// Writes each grid as one symbol a cell, then `ending`. `symbols` spells the blank and 16 digits.
void encode_lines(GridSpan grids, std::string_view symbols, std::string_view ending, char* text);

}  // namespace nonet::formats
