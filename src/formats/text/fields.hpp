// Rows of CSV and its relatives.
#pragma once

#include <string_view>
#include <vector>

namespace nonet::formats {

/// The fields as they stand, quotes and spaces too. A separator within quotes splits nothing.
std::vector<std::string_view> split_fields(std::string_view row, char separator);

/// A field without the spaces and quotes around it.
std::string_view bare(std::string_view field);

/// Whether the row ends within a quoted field, and so goes on in the next line.
bool ends_in_quotes(std::string_view row, char separator);

}  // namespace nonet::formats
