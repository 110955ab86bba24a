// The vector paths for one puzzle a line. They know only the common cases, and leave the rest alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "nonet/grid.hpp"

namespace nonet::formats {

/// The kernels may write this far past the end of their output.
inline constexpr std::size_t kKernelSlack = 64;
/// Longer lines are left to the readers, which know the limits.
inline constexpr std::ptrdiff_t kLongestVectorLine = 4096;

/// Where the last line had its puzzle, and so where the next ones are expected to.
struct LinePattern {
  Shape shape;
  /// What gave the shape right after the cells, such as ` box=3x2`. Each line must repeat it.
  std::string box_tail;
  /// The puzzle follows this many separators.
  std::size_t column = 0;
  char separator = ',';
  /// The lines are rows of a table: only the separator ends a field, and quotes must pair up.
  bool is_table = false;
  /// A line that ends with its cells is no row of this table.
  bool needs_tail = false;
};

/// A decoded line, as offsets into the text.
struct LineBounds {
  std::uint32_t tail;
  /// Of the line after it.
  std::uint32_t next;
};

/// Decodes whole lines from the front of `text` while they fit the pattern, and says how many. It stops
/// before a full grid that follows one with blanks, as that may be its solution. `Lines::kPadding` bytes
/// after the text must be readable.
std::size_t decode_lines(std::string_view text, const LinePattern& pattern, bool last_was_full,
                         std::uint8_t* values, std::span<LineBounds> bounds);

/// Writes each grid as one symbol a cell, then `ending`. `symbols` spells the blank and 16 digits.
void encode_lines(GridSpan grids, std::string_view symbols, std::string_view ending, char* text);

}  // namespace nonet::formats
