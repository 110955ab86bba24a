#include "formats/text/fields.hpp"

#include "formats/text/strings.hpp"

namespace nonet::formats {
namespace {

// Quotes count only in a field that starts with one.
bool is_open(std::string_view field) {
  return trim(field).starts_with('"') && std::ranges::count(field, '"') % 2 != 0;
}

}  // namespace

std::vector<std::string_view> split_fields(std::string_view row, char separator) {
  std::vector<std::string_view> fields;
  bool open = false;
  for (const std::string_view part : split(row, separator)) {
    if (open) {
      fields.back() = {fields.back().data(), part.data() + part.size()};
      open = std::ranges::count(part, '"') % 2 == 0;
    } else {
      fields.push_back(part);
      open = is_open(part);
    }
  }
  return fields;
}

// Spreadsheets keep leading zeros behind an apostrophe, or as ="007".
std::string_view bare(std::string_view field) {
  field = trim(field);
  if (field.starts_with("=\"")) field.remove_prefix(1);
  return trim(field, " \t\"'");
}

bool ends_in_quotes(std::string_view row, char separator) {
  return has(row, '"') && is_open(split_fields(row, separator).back());
}

}  // namespace nonet::formats
