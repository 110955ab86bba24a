// Rows of CSV and its relatives.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nonet::formats {

/// The fields as they stand, quotes and spaces too. A separator within quotes splits nothing.
std::vector<std::string_view> split_fields(std::string_view row, char separator);

/// A field without the spaces and quotes around it.
std::string_view bare(std::string_view field);

/// An item of a nested list in source code, such as the 5 of `int grid[9][9] = {{5` or of `np.array([[5`.
std::string_view without_brackets(std::string_view field);

/// The digits of a whole number without a sign, which may be written as 5.0, 5,00 or 1.2E+01. An exponent may
/// not add digits: a spreadsheet writes 1.23457E+11 for a number that it has rounded.
std::optional<std::string> whole_digits(std::string_view number);

/// Such a number in digits alone, with its sign. Anything else as it is.
std::string without_fraction(std::string_view field);

/// Whether the row ends within a quoted field, and so goes on in the next line.
bool ends_in_quotes(std::string_view row, char separator);

}  // namespace nonet::formats
