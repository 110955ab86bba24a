// The tokenizer for one line of a drawn grid.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "nonet/shape.hpp"

namespace nonet::formats {

/// What one line cannot tell about itself.
struct RowStyle {
  /// `*` is a border, not a blank.
  bool stars_are_borders = false;
  /// The row starts with its name.
  bool has_label = false;
  /// A short row may be all letters.
  bool has_letters = false;
};

/// Places between cells or rows, a bit each. Place 3 follows the third.
using Places = std::uint32_t;

/// A row with a cell or two too many is still one.
inline constexpr std::size_t kMostRowCells = kMaxDigits + 2;

struct Row {
  std::span<const std::string_view> cells() const { return std::span(room).first(size); }

  std::array<std::string_view, kMostRowCells> room;
  std::size_t size = 0;
  Places borders = 0;
  /// Where only spaces set groups of cells apart.
  Places groups = 0;
  std::string_view label;
};

/// Normalised, with box-drawing characters as `|` and `+`, and typographic dots, dashes and quotes as plain
/// ones.
std::string to_plain(std::string_view line);

/// Whether a plain line can be a horizontal border. One of nothing but `-`, `*` or `_` can be a row too.
bool is_rule(std::string_view line);

/// Fills in the cells of a plain line. False if it is prose, or too short or long. A row with a few faults is
/// still a row.
bool parse_row(std::string_view line, RowStyle style, Row& row);

/// Whether these are the names of rows or columns: 1 2 3 4, 0 1 2 3 or A B C D, and so on.
bool counts_up(std::span<const std::string_view> names);

}  // namespace nonet::formats
