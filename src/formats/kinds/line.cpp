// A whole puzzle on one line, with whatever stands before and after it.
#include <algorithm>

#include "formats/cells.hpp"
#include "formats/field.hpp"
#include "formats/symbols.hpp"
#include "formats/text/fields.hpp"
#include "formats/text/row.hpp"
#include "formats/text/sheet_rows.hpp"
#include "nonet/write.hpp"

namespace nonet::formats {
namespace {

// The last two bytes are a no-break space.
constexpr SymbolSet kSeparators = " \t,;:|!#\"'=()[]`\xC2\xA0";
constexpr std::size_t kSmallestCount = Shape(2, 2).cell_count();
constexpr std::size_t kClassicCount = Shape().cell_count();

// Of a puzzle's length, and without a symbol that its size rules out.
bool fits(const Context& context, std::string_view field) {
  const auto shape = Shape::for_cell_count(field.size());
  if (!shape) return is_sukaku(context, field, {});
  if (shape->size() > 9 || context.options.alphabet) return has_only(field, kCellSymbols);
  return std::ranges::all_of(field, [&](char symbol) { return value_of(symbol) <= shape->size(); });
}

// 81 fields, of which the empty ones are blanks.
std::vector<std::string_view> delimited_cells(std::string_view line) {
  std::vector<std::string_view> cells;
  for (const char separator : {',', ';', '\t'}) {
    if (std::cmp_not_equal(std::ranges::count(line, separator) + 1, kClassicCount)) continue;
    for (const std::string_view field : split(line, separator))
      cells.emplace_back(bare(without_brackets(field)));
    break;
  }
  const auto is_number = [](std::string_view cell) { return to_int(cell).has_value(); };
  if (std::ranges::count_if(cells, is_number) <= kMaxDigits) cells.clear();
  return cells;
}

bool read_cells_apart(Context& context, std::string_view line, Record& record) {
  std::string_view tail;
  std::vector<std::string_view> cells = delimited_cells(line);
  if (cells.empty() && !is_rule(line)) {
    cells = separated_cells(line);
    if (!cells.empty()) tail = trim(line.substr(span_of(line, cells.back()).size()));
  }
  if (cells.empty()) return false;
  record.tail = tail;
  decode_tokens(context, record, cells, find_box_tail(tail));
  return true;
}

// A stray separator cuts a puzzle in two, and a half may have the length of a smaller puzzle.
std::string_view mend_cut(std::span<const std::string_view> fields, std::size_t at) {
  if (fields[at].size() >= kClassicCount && Shape::for_cell_count(fields[at].size())) return fields[at];
  for (std::size_t left = at == 0 ? 0 : at - 1; left <= at && left + 1 < fields.size(); ++left) {
    const std::string_view both = span_of(fields[left], fields[left + 1]);
    const bool is_one_cut = count_any(both, kCellSymbols) + 1 == both.size();
    if (is_one_cut && (Shape::for_cell_count(both.size()) || both.size() == kClassicCount + 1)) return both;
  }
  return fields[at];
}

// A run of `-`, `*` or `_` with the length of a puzzle is an empty one if it stands alone or among puzzles
// with such blanks. Otherwise it is a rule.
bool is_empty_puzzle(Context& context, const Record& record, std::string_view field) {
  const bool is_run = is_any(field[0], "-*_") && field.find_first_not_of(field[0]) == kNowhere;
  if (!is_run || !Shape::for_cell_count(field.size())) return false;
  if (is_among(context.options.format, "line sdm")) return true;
  const std::optional<std::string_view> next = context.lines.peek_past_empty();
  if (!next && !context.last && context.title.empty()) return true;
  const auto is_alike = [&](std::string_view other) {
    return other.size() == field.size() && has(other, field[0]) && fits(context, other);
  };
  const bool is_puzzle =
      is_alike(context.last_cells) || std::ranges::any_of(words(next.value_or(""), kSeparators), is_alike);
  const bool ends_frame = context.follows_record() && !context.follows_one_line_record();
  const bool has_usual_length =
      field.size() == (context.last_cells.empty() ? kClassicCount : context.last_cells.size());
  if (field.size() > kSmallestCount && (is_puzzle || (has_usual_length && !ends_frame))) {
    context.doubt(Doubt::rule, record.line,
                  "these " + std::to_string(field.size()) +
                      " signs may be a rule or an empty grid; taken as " +
                      (is_puzzle ? "a grid (start a rule with #)" : "a rule (else say --from line)"));
  }
  return is_puzzle;
}

// The first field that fits, unless a damaged puzzle comes before it: then it is only the solution.
std::optional<std::string_view> find_puzzle(Context& context, const Record& record, std::string_view line) {
  const std::vector<std::string_view> fields = words(line, kSeparators);
  std::optional<std::size_t> damaged;
  for (std::size_t at = 0; at < fields.size(); ++at) {
    const std::string_view field = fields[at];
    if (!resembles_puzzle(context, field) && !is_empty_puzzle(context, record, field)) continue;
    const std::size_t longest = damaged ? fields[*damaged].size() : 0;
    if (!fits(context, field)) {
      if (field.size() > longest + longest / 4) damaged = at;
      continue;
    }
    const std::size_t cells_before = count_any({line.data(), field.data()}, kDecimalsAndBlanks);
    const bool is_solution = !has_blanks(field) && 4 * cells_before >= 3 * field.size();
    if (!damaged || (!is_solution && longest < field.size())) return mend_cut(fields, at);
    break;
  }
  return damaged ? std::optional(mend_cut(fields, *damaged)) : std::nullopt;
}

// Sixteen cells are a 4x4 or one row of a 16x16. A row may hold no digit above 4, so the next lines vote.
bool starts_16x16(Context& context, std::string_view field) {
  if (const auto shape = context.options.shape) return shape->size() == kMaxDigits;
  if (is_among(context.options.format, "line sdm")) return false;
  const bool follows_4x4 = context.last && context.last->position.shape().size() == 4;
  if (follows_4x4 && fits(context, field)) return false;
  const Lines::Mark after = context.lines.mark();
  int rows = 1;
  int high_rows = fits(context, field) ? 0 : 1;
  for (; rows < kMaxDigits; ++rows) {
    const auto fields = words(context.lines.take_if_sent().value_or(""), kSeparators);
    if (fields.empty() || fields[0].size() != kMaxDigits) break;
    if (!fits(context, fields[0])) ++high_rows;
  }
  context.lines.return_to(after);
  return rows == 1 ? count_any(field, kDigitLetters) >= 2 : high_rows >= 2 && 3 * high_rows >= rows;
}

void note_table(Context& context, Record& record, std::string_view line, std::string_view field) {
  const std::optional<char> separator = row_separator(line, field);
  if (!context.options.keep_text || !separator) return;
  if (!context.bare_table || context.bare_table->separator != separator) {
    context.bare_table = std::make_shared<Table>(Table{.separator = *separator});
  }
  record.table = context.bare_table;
  record.row = line;
}

void set_pattern(Context& context, const Record& record, std::string_view before, std::string_view field,
                 std::string_view after) {
  // The next line may be a row of the table again.
  if (context.columns) return;
  std::optional<LinePattern> pattern = pattern_for(record, field);
  if (!pattern || (!before.empty() && !is_any(before.back(), " \t,;"))) return;
  if (!before.empty()) pattern->separator = before.back();
  pattern->column = std::ranges::count(before, pattern->separator);
  if (const auto stated = find_box_tail(after)) pattern->box_tail = " box=" + stated->name();
  context.pattern = std::move(pattern);
}

// A second grid on the line is the solution, unless it has blanks.
void doubt_column(Context& context, const Record& record, std::string_view field, std::string_view after) {
  for (const std::string_view other : words(after, kSeparators)) {
    if (other.size() != field.size() || other == field || !has_blanks(other) || !fits(context, other))
      continue;
    context.doubt(
        Doubt::column, record.line,
        record.position.filled.is_full()
            ? "the first grid of the line is full, and is read, but a later one has blanks; to read "
              "that one, add a header line that calls its column `puzzle`"
            : "the line holds several puzzles, and only the first is read; give each its own line");
  }
}

}  // namespace

Outcome read_line(Context& context, std::string_view line, Record& record) {
  if (line.size() < kSmallestCount || is_numpy_row(line)) return Outcome::foreign;
  if (read_cells_apart(context, line, record)) return Outcome::read;
  if (is_rule(line) && has_any(trim(line), kSeparators)) return Outcome::foreign;
  const auto field = find_puzzle(context, record, line);
  if (!field || (field->size() == kSmallestCount && starts_16x16(context, *field))) return Outcome::foreign;
  const std::string_view before = line.substr(0, field->data() - line.data());
  const std::string_view after = line.substr(before.size() + field->size());
  if (std::ranges::any_of(before, is_letter)) context.title = before;
  context.last_cells = *field;
  record.tail = trim(after);
  note_table(context, record, line, *field);
  decode_field(context, record, *field, find_box_tail(after));
  doubt_column(context, record, *field, after);
  set_pattern(context, record, before, *field, after);
  return Outcome::read;
}

void append_givens(std::string& out, const Position& position) {
  append_line(out, position.givens);
  out += '\n';
}

void append_sdm(std::string& out, const Position& position) {
  const auto start = std::ssize(out);
  append_givens(out, position);
  // In a large grid that lacks its last digit, zeros could be taken for the first digit of 0-F.
  const int size = position.shape().size();
  if (size > 9 && std::ranges::count(position.givens.values(), size) == 0) return;
  std::replace(out.begin() + start, out.end(), '.', '0');
}

}  // namespace nonet::formats
