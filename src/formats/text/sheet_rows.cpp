#include "formats/text/sheet_rows.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "formats/symbols.hpp"
#include "formats/text/fields.hpp"
#include "formats/text/row.hpp"

namespace nonet::formats {
namespace {

constexpr int kMostFields = 256;

std::optional<std::vector<std::string>> parse_fields(std::string_view line, char separator) {
  if (std::ranges::count(line, separator) >= kMostFields) return std::nullopt;
  if (separator == '|' && trim(line).starts_with('|') && trim(line).ends_with('|')) {
    line = trim(line).substr(1, trim(line).size() - 2);
  }
  const std::vector<std::string_view> parts = split_fields(line, separator);
  std::vector<std::string> fields(parts.size());
  std::ranges::transform(parts, fields.begin(), [](std::string_view part) {
    return is_cell(part) ? std::string(part) : without_fraction(bare(without_brackets(part)));
  });
  const auto cells = std::ranges::count_if(fields, is_cell);
  const auto others = std::ssize(fields) - cells - std::ranges::count(fields, "");
  // Between bars, groups such as `..` or `12` are the packed cells of a drawn grid.
  const auto is_group = [&](std::string_view field) { return field.size() > (fields.size() < 10 ? 1 : 2); };
  const bool is_drawn = separator == '|' && (others > 0 || std::ranges::any_of(fields, is_group));
  if (is_drawn || (others > 0 && others >= cells)) return std::nullopt;
  return fields;
}

}  // namespace

std::vector<SheetRow> take_sheet_rows(Lines& lines, char separator) {
  std::vector<SheetRow> rows;
  SheetRow row;
  std::ptrdiff_t width = 0;
  for (int skipped = 0; rows.size() < kMostSheetRows && skipped < kMostSheetRows;) {
    row.line = lines.number();
    // An empty field at the end of each row makes a 9x9 look like a 10x10.
    const bool must_come = std::ssize(rows) < std::min<std::ptrdiff_t>(width, Shape().size());
    const auto raw = must_come ? lines.take() : lines.take_if_sent();
    if (!raw) break;
    const std::string line = to_ascii(*raw);
    if (has_only(line, " ") || (separator == '|' && is_rule(line))) {
      row.follows_blank_line = row.follows_blank_line || has_only(line, " ");
      ++skipped;
      continue;
    }
    auto fields = parse_fields(line, separator);
    if (!fields) break;
    // Editors strip tabs from the ends of lines, so with those the number of fields says nothing.
    const bool has_other_size =
        row.follows_blank_line && !rows.empty() && std::abs(std::ssize(*fields) - width) > 1;
    if (separator != '\t' && (fields->size() < kFewestFields || has_other_size)) break;
    width = std::max(width, std::ssize(*fields));
    row.fields = std::move(*fields);
    row.end = lines.mark();
    rows.push_back(std::exchange(row, {}));
  }
  return rows;
}

}  // namespace nonet::formats
