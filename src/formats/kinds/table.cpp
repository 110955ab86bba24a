// CSV and its relatives, with a header and a puzzle in each row. Without a header they are lines with tails.
#include <algorithm>

#include "formats/cells.hpp"
#include "formats/field.hpp"
#include "formats/names.hpp"
#include "formats/text/fields.hpp"
#include "nonet/write.hpp"

namespace nonet::formats {
namespace {

std::optional<std::size_t> find_column(const Table& table, std::string_view names) {
  for (const std::string_view name : words(names)) {
    const auto found = std::ranges::find(table.names, name);
    if (found != table.names.end()) return found - table.names.begin();
  }
  return std::nullopt;
}

std::optional<std::string_view> find_variant(const Table& table) {
  for (const std::string& name : table.names) {
    if (const auto variant = variant_named(name)) return variant;
  }
  return std::nullopt;
}

// 4.3E+78: a spreadsheet took the puzzle for a number.
bool is_rounded(std::string_view field) {
  return has_only(field, "0123456789.,Ee+") && has(lower(field), "e+");
}

bool holds_puzzle(const Context& context, std::string_view field) {
  field = bare(field);
  const auto is_cells = [&](std::string_view word) { return resembles_puzzle(context, word); };
  return (field.size() >= kMaxDigits && std::ranges::any_of(words(field), is_cells)) || is_rounded(field) ||
         count_any(field, kDecimals) >= Shape().cell_count();
}

Table parse_header(std::string_view line) {
  Table table{.header = std::string(line)};
  table.separator = std::ranges::max(std::string_view(",;\t|"), {},
                                     [&](char separator) { return split_fields(line, separator).size(); });
  for (const std::string_view field : split_fields(line, table.separator))
    table.names.push_back(lower(bare(field)));
  return table;
}

// The fields of the next row that holds a puzzle, if one comes within so many lines.
std::vector<std::string_view> peek_row(Context& context, char separator, int most_lines, bool must_come) {
  const Lines::Mark start = context.lines.mark();
  std::vector<std::string_view> found;
  for (int line = 0; line < most_lines && found.empty(); ++line) {
    const auto next = must_come ? context.lines.take() : context.lines.take_if_sent();
    const auto fields = split_fields(next.value_or(""), separator);
    if (std::ranges::any_of(fields, [&](std::string_view field) { return holds_puzzle(context, field); }))
      found = fields;
  }
  context.lines.return_to(start);
  return found;
}

std::optional<std::size_t> find_puzzle_field(const Context& context, const Table& table,
                                             std::span<const std::string_view> row) {
  for (std::size_t at = 0; at < std::min(row.size(), table.names.size()); ++at) {
    const std::string_view field = bare(row[at]);
    const bool fits = Shape::for_cell_count(field.size()) && holds_puzzle(context, field);
    if (fits && !is_among(table.names[at], kSolutionNames)) return at;
  }
  return std::nullopt;
}

// A title can look like a header, so a row of puzzles must follow.
std::optional<Columns> read_header(Context& context, std::string_view line) {
  constexpr int kLinesToFirstRow = 4;
  if (!std::ranges::any_of(line, is_letter)) return std::nullopt;
  Table table = parse_header(line);
  if (std::ranges::any_of(table.names, [&](std::string_view name) { return holds_puzzle(context, name); }))
    return {};
  std::optional<std::size_t> puzzle = find_column(table, kPuzzleNames);
  if (!puzzle && (table.names.size() == 1 || context.columns)) return std::nullopt;
  const auto row = peek_row(context, table.separator, puzzle && table.names.size() > 1 ? kLinesToFirstRow : 1,
                            puzzle.has_value());
  if (row.empty() || (row.size() == 1) != (table.names.size() == 1)) return std::nullopt;
  if (row.size() == 1 && has_any(bare(row[0]), " \t;:") && !has(row[0], " box=")) return std::nullopt;
  // The name decides, unless its column only numbers the puzzles and another holds them.
  if (!puzzle || *puzzle >= row.size() || !holds_puzzle(context, row[*puzzle])) {
    const auto found = find_puzzle_field(context, table, row);
    if (found && (!puzzle || has_any(row[*found], ".0"))) puzzle = found;
  }
  if (!puzzle) return std::nullopt;
  return Columns{.table = std::make_shared<Table>(table),
                 .puzzle = *puzzle,
                 .box = find_column(table, "box"),
                 .rating = find_column(table, "nonet_er er"),
                 .level = find_column(table, "nonet_level level"),
                 .variant = find_variant(table)};
}

std::string_view take_whole_row(Context& context, std::string_view row, char separator) {
  constexpr int kMostLines = 100;
  const Lines::Mark after_first = context.lines.mark();
  for (int lines = 1; ends_in_quotes(row, separator); ++lines) {
    const auto line = lines < kMostLines ? context.lines.take() : std::nullopt;
    if (!line || holds_puzzle(context, split_fields(*line, separator).front())) {
      context.lines.return_to(after_first);
      throw Error("a quote in this row is not closed");
    }
    row = span_of(row, *line);
  }
  return row;
}

void set_pattern(Context& context, const Record& record, std::span<const std::string_view> fields) {
  const Columns& columns = *context.columns;
  if (context.options.keep_text && (columns.rating || columns.level)) return;
  // After one full grid the vector path would take others, without counting the fields of their rows.
  if (columns.puzzle > 0 && record.position.filled.is_full()) return;
  if (columns.box &&
      (columns.box != columns.puzzle + 1 || *columns.box >= fields.size() || fields[*columns.box].size() > 5))
    return;
  context.pattern = pattern_for(record, bare(fields[columns.puzzle]));
  if (!context.pattern) return;
  context.pattern->is_table = true;
  context.pattern->needs_tail = !columns.box && columns.puzzle == 0 && fields.size() > 1;
  context.pattern->column = columns.puzzle;
  context.pattern->separator = columns.table->separator;
  if (columns.box) context.pattern->box_tail = columns.table->separator + std::string(fields[*columns.box]);
}

Outcome read_row(Context& context, std::string_view line, Record& record) {
  const Columns& columns = *context.columns;
  const char separator = columns.table->separator;
  if (has_only(line, kNoSymbols.with(' ').with('"').with(separator))) return Outcome::skipped;
  // The rule under a Markdown table's header.
  if (separator == '|' && !context.follows_record() && has_only(line, " |:-")) return Outcome::skipped;
  // Files that have been joined go on in another format.
  const bool is_one_column = columns.table->names.size() == 1;
  if (is_one_column ? has_any(bare(line), " \t,;:|") || !holds_puzzle(context, line)
                    : !has(line, separator) && holds_puzzle(context, line)) {
    return Outcome::foreign;
  }
  record.table = columns.table;
  record.row = line;
  const std::string_view row = take_whole_row(context, line, separator);
  record.row = row;
  const auto fields = split_fields(row, separator);
  const auto field = [&](std::optional<std::size_t> at) {
    return at && *at < fields.size() ? bare(fields[*at]) : "";
  };
  if (columns.variant) refuse_variant(*columns.variant);
  const std::string_view puzzle = field(columns.puzzle);
  if (is_rounded(puzzle)) {
    throw Error("the puzzle reads " + quote(puzzle) +
                ": a spreadsheet has rounded it as a number; import its column as text");
  }
  if (!holds_puzzle(context, puzzle) && puzzle.size() < kMaxDigits) {
    throw Error("the column " + quote(columns.table->names[columns.puzzle]) + " holds " + quote(puzzle) +
                ", which is not a puzzle");
  }
  if (!field(columns.rating).empty()) record.tail = "ER=" + std::string(field(columns.rating)) + ' ';
  record.tail = trim(record.tail.append(field(columns.level)));
  decode_field(context, record, puzzle, parse_box_field(field(columns.box)));
  if (columns.puzzle > 0 && fields.size() != columns.table->names.size() &&
      record.position.filled.is_full()) {
    throw Error("the row has " + counted(fields.size(), "field") + " under " +
                counted(columns.table->names.size(), "name") + ", so its full grid may be the solution");
  }
  set_pattern(context, record, fields);
  return Outcome::read;
}

}  // namespace

Outcome read_table(Context& context, std::string_view line, Record& record) {
  if (std::optional<Columns> columns = read_header(context, line)) {
    // A header that is repeated starts no new table.
    if (!context.columns || context.columns->table->header != line) context.columns = std::move(columns);
    return Outcome::skipped;
  }
  return context.columns ? read_row(context, line, record) : Outcome::foreign;
}

void append_csv(std::string& out, const Position& position) {
  out += position.givens.line() + ',' + position.shape().name() + '\n';
}

}  // namespace nonet::formats

namespace nonet {

void append_full_row(std::string& out, std::string_view row, const Table& table) {
  const bool is_quoted = formats::has(row, '"');
  std::size_t fields = is_quoted ? formats::split_fields(row, table.separator).size()
                                 : std::ranges::count(row, table.separator) + 1;
  for (; !table.names.empty() && fields > table.names.size() && row.ends_with(table.separator); --fields)
    row.remove_suffix(1);
  out += row;
  if (is_quoted && formats::ends_in_quotes(row, table.separator)) out += '"';
  if (fields < table.names.size()) out.append(table.names.size() - fields, table.separator);
}

}  // namespace nonet
