#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nonet::files {

inline constexpr std::size_t kLargestWorkbook = std::size_t{8} << 20;

/// The sheets of an .xlsx file as CSV, a line for each row. Each sheet after the first starts with a page
/// break and its name as a comment. Throws Error.
std::string workbook_to_csv(std::string_view bytes);

}  // namespace nonet::files
