// A whole puzzle in one field: of a line, of a table, or a string of JSON.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/context.hpp"

namespace nonet::formats {

/// Whether a field is long and made mostly of cells, and so a whole puzzle or meant as one.
bool resembles_puzzle(const Context& context, std::string_view field);

/// Reads a field that holds a whole puzzle, in any form that fits on a line. Throws Error.
void decode_field(Context& context, Record& record, std::string_view field, std::optional<Shape> stated);

/// The cells at the start of a line, if they are set apart: 81 tokens, or equal groups such as nine of nine.
std::vector<std::string_view> separated_cells(std::string_view line);

/// Whether `text` has a character for each digit of each cell.
bool is_sukaku(const Context& context, std::string_view text, std::optional<Shape> stated);
void decode_sukaku(Context& context, Record& record, std::string_view text, std::optional<Shape> stated);

/// Whether any of these symbols is a blank, taking `0` for one.
bool has_blanks(std::string_view symbols);

/// What sets `field` apart in its line, if that makes the line a row of a table without a header.
std::optional<char> row_separator(std::string_view line, std::string_view field);

/// The pattern for lines like that of `record`, if the vector path could have read `cells`.
std::optional<LinePattern> pattern_for(const Record& record, std::string_view cells);

}  // namespace nonet::formats
