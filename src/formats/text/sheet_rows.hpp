// The tokenizer for lines that have a cell in each field.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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
bool is_cell(std::string_view field);

/// Takes lines while they are empty or have more cells than words. It may take one line more.
std::vector<SheetRow> take_sheet_rows(Lines& lines, char separator);

}  // namespace nonet::formats
