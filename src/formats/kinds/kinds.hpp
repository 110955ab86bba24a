// The readers and writers of each kind of file. registry.cpp lists them.
//
// A reader is offered a line that has just been taken, and may take more. It throws Error for a record that
// is of its kind but cannot be read, having taken all the lines of that record.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/context.hpp"

namespace nonet::formats {

using Read = Outcome(Context& context, std::string_view line, Record& record);
using Append = void(std::string& out, const Position& position);

Read read_comment, read_grid, read_hodoku, read_line, read_link, read_opensudoku, read_sadman, read_sheet,
    read_simple_sudoku, read_solo, read_spaced, read_sukaku_rows, read_table;
/// For a line that no format wants: a title, or else an error.
Read read_prose;
/// Is offered the start of a line that has not been taken, since JSON has no limit on lines.
Read read_json;

Append append_csv, append_givens, append_grid, append_hodoku, append_json, append_opensudoku,
    append_pencilmarks, append_sadman, append_sdm, append_simple_sudoku, append_solo, append_sukaku;

/// Whether a field is long and made mostly of cells, and so a whole puzzle or meant as one.
bool resembles_puzzle(const Context& context, std::string_view field);
/// Reads a field that holds a whole puzzle, in any form that fits on a line.
void decode_field(Context& context, Record& record, std::string_view field, std::optional<Shape> stated = {});
/// The pattern for lines like that of `record`, if the vector path could have read `cells`.
std::optional<LinePattern> pattern_for(const Record& record, std::string_view cells);

/// Whether `text` has a character for each digit of each cell.
bool is_sukaku(const Context& context, std::string_view text, std::optional<Shape> stated);
void decode_sukaku(Context& context, Record& record, std::string_view text, std::optional<Shape> stated);

/// What tables and JSON call a puzzle, best first, and its solution. Names are in lower case.
inline constexpr std::string_view kPuzzleNames =
    "puzzle puzzles quizzes quiz question givens board grid sudoku problem mission unsolved";
inline constexpr std::string_view kSolutionNames = "solution solutions answer answers solved";
/// Throws Error if a column or key of this name means other rules.
void refuse_variant_field(std::string_view name);

/// One of the sentences that QQWing prints after a puzzle.
bool is_qqwing_prose(std::string_view line);

/// The givens and entries of a `[State]` or the like, which must keep the givens.
void set_state(Position& position, const Grid& state);

}  // namespace nonet::formats
