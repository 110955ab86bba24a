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
  if (!has(row, '"')) return split(row, separator);
  std::vector<std::string_view> fields;
  bool open = false;
  for (const std::string_view part : split(row, separator)) {
    if (open) {
      fields.back() = span_of(fields.back(), part);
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
  if (!has_any(field, "[]{}")) return trim(field, " ");
  for (const std::string_view opening : {"{{", "[["}) {
    if (const std::size_t at = field.find(opening); at != kNowhere) field.remove_prefix(at);
  }
  for (const std::string_view closing : {"}}", "]]"}) {
    const std::size_t at = field.find(closing);
    if (at != kNowhere && has_only(field.substr(at), "}]); ")) field = field.substr(0, at);
  }
  return trim(field, " []{}");
}

std::optional<std::string> whole_digits(std::string_view number) {
  const std::string_view mantissa = number.substr(0, find_any(number, "eE"));
  const std::string_view whole = mantissa.substr(0, find_any(mantissa, ".,"));
  const std::string_view fraction = mantissa.substr(std::min(whole.size() + 1, mantissa.size()));
  const std::optional<int> shift =
      mantissa == number ? 0 : to_int(trim(number.substr(mantissa.size() + 1), "+"));
  if (whole.empty() || !shift || *shift < 0 || *shift > std::ssize(fraction)) return std::nullopt;
  std::string digits = std::string(whole).append(fraction.substr(0, *shift));
  if (!has_only(digits, kDecimals) || !has_only(fraction.substr(*shift), "0")) return std::nullopt;
  return digits;
}

std::string without_fraction(std::string_view field) {
  // `5.` is a digit and a blank.
  if (field.size() < 3 || field.ends_with('.')) return std::string(field);
  const std::string sign = field.starts_with('-') ? "-" : "";
  const std::optional<std::string> digits = whole_digits(field.substr(sign.size()));
  return digits ? sign + *digits : std::string(field);
}

bool ends_in_quotes(std::string_view row, char separator) {
  return has(row, '"') && is_open(split_fields(row, separator).back());
}

}  // namespace nonet::formats
