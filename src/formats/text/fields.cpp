#include "formats/text/fields.hpp"

#include "formats/text/strings.hpp"

namespace nonet::formats {
namespace {

// The quote that closes a field, of whose text this is the rest. Two quotes stand for one.
std::size_t find_closing_quote(std::string_view text, std::size_t from) {
  std::size_t at = text.find('"', from);
  while (at != kNowhere && text.substr(at + 1).starts_with('"')) at = text.find('"', at + 2);
  return at;
}

}  // namespace

bool split_row(std::string_view row, char separator, std::vector<std::string_view>& fields,
               std::size_t most) {
  fields.clear();
  for (std::size_t start = 0, at = 0;; ++at) {
    at += find_first(row.substr(at), '"', '"', fields.size() < most ? separator : '"');
    if (at < row.size() && row[at] == '"') {
      // Quotes count only in a field that starts with one.
      const std::size_t before = at == 0 ? kNowhere : row.find_last_not_of(' ', at - 1);
      if (before == kNowhere || row[before] == separator) at = find_closing_quote(row, at + 1);
      if (at != kNowhere) continue;
    }
    fields.push_back(row.substr(start, at - start));
    if (at >= row.size()) return at != kNowhere;
    start = at + 1;
  }
}

std::vector<std::string_view> split_fields(std::string_view row, char separator) {
  std::vector<std::string_view> fields;
  split_row(row, separator, fields);
  return fields;
}

std::optional<std::string_view> take_row(Lines& lines, std::string_view line, char separator) {
  Lines::Peek peek(lines);
  std::vector<std::string_view> fields;
  for (std::string_view rest = line; !split_row(rest, separator, fields, 0);) {
    std::size_t closing = kNowhere;
    while (closing == kNowhere) {
      const auto next = lines.take();
      if (!next || span_of(line, *next).size() > Lines::kLongestLine) return std::nullopt;
      closing = find_closing_quote(rest = *next, 0);
    }
    // A quote that more text follows closes nothing: it opens a field of a later row.
    line = span_of(line, rest);
    rest = trim(rest.substr(closing + 1), " ");
    if (!rest.empty() && rest[0] != separator) return std::nullopt;
  }
  peek.keep();
  return line;
}

// Spreadsheets keep leading zeros behind an apostrophe, or as ="007".
std::string_view unwrapped(std::string_view field) {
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

}  // namespace nonet::formats
