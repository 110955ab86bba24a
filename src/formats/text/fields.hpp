// Rows of CSV and its relatives.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/lines.hpp"

namespace nonet::formats {

/// Splits a row as RFC 4180 does, into fields as they stand, quotes and spaces too. From field number `most`
/// on the rest is one field. False if the row ends within quotes, and so goes on in the next line.
bool split_row(std::string_view row, char separator, std::vector<std::string_view>& fields,
               std::size_t most = SIZE_MAX);
std::vector<std::string_view> split_fields(std::string_view row, char separator);

/// The row that starts with `line`, which has just been taken, and goes on through line breaks within quotes.
/// Nothing if its quote is not closed. Then no more is taken.
std::optional<std::string_view> take_row(Lines& lines, std::string_view line, char separator);

/// A field without the spaces and quotes around it.
std::string_view unwrapped(std::string_view field);
/// The same, but quick for the many that have none.
inline std::string_view bare(std::string_view field) {
  const bool is_bare = !field.empty() && field.front() > '\'' && field.front() != '=' && field.back() > '\'';
  return is_bare ? field : unwrapped(field);
}

/// An item of a nested list in source code, such as the 5 of `int grid[9][9] = {{5` or of `np.array([[5`.
std::string_view without_brackets(std::string_view field);

/// The digits of a whole number without a sign, which may be written as 5.0, 5,00 or 1.2E+01. An exponent may
/// not add digits: a spreadsheet writes 1.23457E+11 for a number that it has rounded.
std::optional<std::string> whole_digits(std::string_view number);

/// Such a number in digits alone, with its sign. Anything else as it is.
std::string without_fraction(std::string_view field);

}  // namespace nonet::formats
