// The tokenizer for one line of a drawn grid.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

struct Row {
  std::vector<std::string> cells;
  /// After how many cells each border within the row stands.
  std::vector<int> borders;
  /// The same for groups of cells that only spaces set apart.
  std::vector<int> groups;
  std::string label;
};

/// With box-drawing characters as `|` and `+`, and typographic dots, dashes and spaces as plain ones.
std::string to_ascii(std::string_view line);

/// Whether an ASCII line can be a horizontal border. One of nothing but `-`, `*` or `_` can be a row too.
bool is_rule(std::string_view line);

/// The cells of an ASCII line, unless it is prose or too short or long. A row with a few faults is still a
/// row.
std::optional<Row> parse_row(std::string_view line, RowStyle style);

/// Whether these are the names of rows or columns: 1 2 3 4, 0 1 2 3 or A B C D, and so on.
bool counts_up(std::span<const std::string> names);

}  // namespace nonet::formats
