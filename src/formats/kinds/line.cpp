// A whole puzzle on one line, with whatever stands before and after it.
#include <algorithm>

#include "formats/cells.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/symbols.hpp"
#include "formats/text/fields.hpp"
#include "formats/text/row.hpp"
#include "nonet/write.hpp"

namespace nonet::formats {
namespace {

constexpr std::string_view kSeparators = " \t,;:|!#\"'=()";
constexpr std::size_t kSmallestCount = Shape(2, 2).cell_count();
constexpr std::size_t kClassicCount = Shape().cell_count();

std::string_view span_of(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

// Of a puzzle's length, and without a symbol that its size rules out.
bool fits(const Context& context, std::string_view field) {
  const auto shape = Shape::for_cell_count(field.size());
  if (!shape) return is_sukaku(context, field, {});
  if (shape->size() > 9 || context.options.alphabet) return std::ranges::all_of(field, is_cell_symbol);
  return std::ranges::all_of(field, [&](char symbol) {
    return is_blank(symbol) || (symbol >= '0' && symbol <= '0' + shape->size());
  });
}

bool has_blanks(std::string_view field) { return has(field, '0') || std::ranges::any_of(field, is_blank); }

// Cells that are set apart: 81 tokens, or equal groups such as nine of nine. Empty if there are none.
std::vector<std::string> separated_cells(std::string_view line, std::string_view& tail) {
  constexpr std::size_t kMoreThanARow = 30;
  std::vector<std::string_view> tokens = words(line, " \t,;|/[]\"'");
  const auto is_cells = [](std::string_view token) {
    const bool is_decimal_fraction = token.size() <= 4 && token.size() >= 3 && token[token.size() - 2] == '.';
    return token.size() <= kMaxDigits && std::ranges::all_of(token, is_cell_symbol) && !is_decimal_fraction;
  };
  const auto differs = [&](std::string_view token) {
    return token.size() != tokens[0].size() || !std::ranges::all_of(token, is_cell_symbol);
  };
  const std::size_t groups = std::ranges::find_if(tokens, differs) - tokens.begin();
  const std::size_t length = groups == 0 ? 0 : tokens[0].size();
  std::vector<std::string> cells;
  // A row of pencil marks may have nine groups of nine too, but with each digit in its own place.
  const auto is_list = [](std::string_view token) { return to_positional_digits(token).has_value(); };
  if (groups == length && std::ranges::all_of(std::span(tokens).first(groups), is_list) &&
      has_any(line, "123456789"))
    return cells;
  if (length > 2 && length <= kMaxDigits && groups * length > kMoreThanARow &&
      Shape::for_cell_count(groups * length) && (groups > kMaxDigits || groups == length)) {
    tokens.resize(groups);
    for (const std::string_view token : tokens) {
      for (const char symbol : token) cells.emplace_back(1, symbol);
    }
  } else {
    tokens.erase(std::ranges::find_if_not(tokens, is_cells), tokens.end());
    // A tail may start with a word such as "medium", which is made of digits of A-P.
    while (!tokens.empty() && tokens.back().size() > 1 && is_letter(tokens.back()[0])) tokens.pop_back();
    if (tokens.size() > kMoreThanARow) cells.assign(tokens.begin(), tokens.end());
  }
  if (!cells.empty()) tail = line.substr(span_of(line, tokens.back()).size());
  return cells;
}

// 81 fields, of which the empty ones are blanks.
std::vector<std::string> delimited_cells(std::string_view line) {
  std::vector<std::string> cells;
  for (const char separator : {',', ';', '\t'}) {
    if (std::cmp_not_equal(std::ranges::count(line, separator) + 1, kClassicCount)) continue;
    for (const std::string_view field : split(line, separator))
      cells.emplace_back(bare(without_brackets(field)));
    break;
  }
  if (std::ranges::count_if(cells, [](std::string_view cell) { return to_int(cell).has_value(); }) <=
      kMaxDigits)
    cells.clear();
  return cells;
}

// A stray separator cuts a puzzle in two, and a half may have the length of a smaller puzzle.
std::string_view mend_cut(std::span<const std::string_view> fields, std::size_t at) {
  if (fields[at].size() >= kClassicCount && Shape::for_cell_count(fields[at].size())) return fields[at];
  for (std::size_t left = at == 0 ? 0 : at - 1; left <= at && left + 1 < fields.size(); ++left) {
    const std::string_view both = span_of(fields[left], fields[left + 1]);
    const bool is_one_cut = std::cmp_equal(std::ranges::count_if(both, is_cell_symbol) + 1, both.size());
    if (is_one_cut && (Shape::for_cell_count(both.size()) || both.size() == kClassicCount + 1)) return both;
  }
  return fields[at];
}

// The first field that fits, unless a damaged puzzle comes before it: then it is only the solution.
std::optional<std::string_view> find_puzzle(const Context& context, std::string_view line) {
  const std::vector<std::string_view> fields = words(line, kSeparators);
  std::optional<std::size_t> damaged;
  for (std::size_t at = 0; at < fields.size(); ++at) {
    const std::string_view field = fields[at];
    if (!resembles_puzzle(context, field)) continue;
    const std::size_t longest = damaged ? fields[*damaged].size() : 0;
    if (!fits(context, field)) {
      if (field.size() > longest + longest / 4) damaged = at;
      continue;
    }
    const std::size_t cells_before = std::count_if(line.data(), field.data(), is_decimal_or_blank);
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
  return rows == 1 ? std::ranges::count_if(field, is_digit_letter) >= 2
                   : high_rows >= 2 && 3 * high_rows >= rows;
}

void note_table(Context& context, Record& record, std::string_view line, std::string_view field) {
  const std::size_t start = field.data() - line.data();
  const std::string_view before = trim(line.substr(0, start), " \"");
  const std::string_view after = trim(line.substr(start + field.size()), " \"");
  const char separator = !before.empty() ? before.back() : !after.empty() ? after.front() : ' ';
  if (!context.options.keep_text || !has(",;\t", separator)) return;
  if (!context.bare_table || context.bare_table->separator != separator) {
    context.bare_table = std::make_shared<Table>(Table{.separator = separator});
  }
  record.table = context.bare_table;
  record.row = line;
}

void set_pattern(Context& context, const Record& record, std::string_view before, std::string_view field,
                 std::string_view after) {
  std::optional<LinePattern> pattern = pattern_for(record, field);
  if (!pattern || (!before.empty() && !has(" \t,;", before.back()))) return;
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

bool resembles_puzzle(const Context& context, std::string_view field) {
  if (field.size() < kSmallestCount || is_rule(field)) return false;
  const bool has_letters = field.size() > kClassicCount + 9 || context.options.alphabet == Alphabet::letters;
  const std::size_t cells = std::ranges::count_if(field, has_letters ? is_cell_symbol : is_decimal_or_blank);
  return 4 * cells >= 3 * field.size();
}

void decode_field(Context& context, Record& record, std::string_view field, std::optional<Shape> stated) {
  if (!stated) stated = find_box_tail(field);
  std::string_view tail;
  if (const auto cells = separated_cells(field, tail); !cells.empty()) {
    return decode_tokens(context, record, cells, stated);
  }
  field = trim(field.substr(0, field.find(" box=")));
  if (is_sukaku(context, field, stated)) return decode_sukaku(context, record, field, stated);
  // Among packed cells a space is a slip, unless it is the only blank.
  if (const std::size_t space = field.find(' '); space != kNowhere && has_blanks(field)) {
    throw Error("it has a stray space after " + counted(space, "cell"));
  }
  decode_symbols(context, record, field, stated);
}

std::optional<LinePattern> pattern_for(const Record& record, std::string_view cells) {
  const Shape shape = record.position.shape();
  if (record.alphabet != Alphabet::standard || std::cmp_not_equal(cells.size(), shape.cell_count()))
    return {};
  return LinePattern{.shape = shape};
}

Outcome read_line(Context& context, std::string_view line, Record& record) {
  if (is_rule(line) || has(line, "0e+0")) return Outcome::foreign;
  std::string_view after;
  std::vector<std::string> cells = delimited_cells(line);
  if (cells.empty()) cells = separated_cells(line, after);
  if (!cells.empty()) {
    record.tail = trim(after);
    decode_tokens(context, record, cells, find_box_tail(after));
    return Outcome::read;
  }
  const auto field = find_puzzle(context, line);
  if (!field || (field->size() == kSmallestCount && starts_16x16(context, *field))) return Outcome::foreign;
  const std::string_view before = line.substr(0, field->data() - line.data());
  after = line.substr(before.size() + field->size());
  if (std::ranges::any_of(before, is_letter)) context.title = before;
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
