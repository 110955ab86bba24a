// The tokenizer for lines that have a cell in each field.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/symbols.hpp"
#include "formats/text/lines.hpp"

namespace nonet::formats {

inline constexpr int kFewestFields = 4;
/// A grid, its margins, and enough of what follows to see where it ends.
inline constexpr int kMostSheetRows = 2 * kMaxDigits + 8;

struct SheetRow {
  std::vector<std::string> fields;
  std::uint64_t line = 0;
  Lines::Mark end;
  bool follows_blank_line = false;
};

/// A digit, a written blank or a list of candidates; not an empty field or a word.
inline bool is_cell(std::string_view field) {
  if (field.size() <= 1) return has_any(field, kCellSymbols);
  return to_int(field) &&
         (field.size() == 2 || std::ranges::adjacent_find(field, std::greater_equal()) == field.end());
}

/// NumPy saves 5 as 5.000e+00, with spaces between the cells.
inline bool is_numpy_row(std::string_view line) {
  return std::ranges::count(line, '+') >= kFewestFields && has(line, "e+0");
}

/// Takes lines while they are empty or have more cells than words. It may take one line more.
std::vector<SheetRow> take_sheet_rows(Lines& lines, char separator);

}  // namespace nonet::formats
