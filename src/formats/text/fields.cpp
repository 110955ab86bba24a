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

std::string_view without_brackets(std::string_view field) {
  for (const std::string_view opening : {"{{", "[["}) {
    if (const std::size_t at = field.find(opening); at != kNowhere) field.remove_prefix(at);
  }
  for (const std::string_view closing : {"}}", "]]"}) {
    const std::size_t at = field.find(closing);
    if (at != kNowhere && has_only(field.substr(at), "}]); ")) field = field.substr(0, at);
  }
  return trim(field, " []{}");
}

std::string without_fraction(std::string_view field) {
  const std::size_t mark = std::min(field.find_first_of("eE"), field.size());
  const std::size_t point = std::min(field.find_first_of(".,"), mark);
  const int exponent = mark == field.size() ? 0 : to_int(trim(field.substr(mark + 1), "+")).value_or(-1);
  if (point == field.size() || exponent < 0 || exponent > 1 || !to_int(field.substr(0, point)))
    return std::string(field);
  const std::string fraction =
      std::string(field.substr(point, mark - point).substr(point < mark ? 1 : 0)) + '0';
  if (!has_only(fraction.substr(exponent), "0") || point + 1 == mark) return std::string(field);
  return std::string(field.substr(0, point)) + fraction.substr(0, exponent);
}

bool ends_in_quotes(std::string_view row, char separator) {
  return has(row, '"') && is_open(split_fields(row, separator).back());
}

}  // namespace nonet::formats
