#include "formats/field.hpp"

#include <algorithm>
#include <utility>

#include "formats/cells.hpp"
#include "formats/symbols.hpp"
#include "formats/text/row.hpp"

namespace nonet::formats {
namespace {

constexpr std::size_t kMoreThanARow = 30;

std::optional<Shape> shape_for_length(std::size_t length) {
  for (const Shape shape : Shape::all()) {
    if (std::cmp_equal(shape.cell_count() * shape.size(), length)) return shape;
  }
  return std::nullopt;
}

// The cells of equal groups at the start of `tokens`, if they make a puzzle.
std::vector<std::string_view> grouped_cells(std::span<const std::string_view> tokens) {
  const std::size_t length = tokens[0].size();
  const auto differs = [&](std::string_view token) {
    return token.size() != length || !has_only(token, kCellSymbols);
  };
  const std::size_t groups = std::ranges::find_if(tokens, differs) - tokens.begin();
  std::vector<std::string_view> cells;
  if (length > 2 && groups * length > kMoreThanARow && Shape::for_cell_count(groups * length) &&
      (groups > kMaxDigits || groups == length)) {
    for (const std::string_view token : tokens.first(groups)) append_each(cells, token);
  }
  return cells;
}

// A row of pencil marks may have nine groups of nine too, but with each digit in its own place.
bool is_row_of_lists(std::span<const std::string_view> tokens) {
  const std::size_t size = tokens[0].size();
  const auto is_list = [&](std::string_view token) {
    return token.size() == size && to_positional_digits(token);
  };
  const auto has_digit = [](std::string_view token) { return has_any(token, "123456789"); };
  return size > 2 && std::cmp_equal(std::ranges::find_if_not(tokens, is_list) - tokens.begin(), size) &&
         std::ranges::any_of(tokens.first(size), has_digit);
}

}  // namespace

bool has_blanks(std::string_view symbols) { return has_any(symbols, kBlanks.with('0')); }

bool resembles_puzzle(const Context& context, std::string_view field) {
  if (field.size() < Shape(2, 2).cell_count() || is_rule(field)) return false;
  const bool has_letters =
      field.size() > Shape().cell_count() + 9 || context.options.alphabet == Alphabet::letters;
  return 4 * count_any(field, has_letters ? kCellSymbols : kDecimalsAndBlanks) >= 3 * field.size();
}

std::vector<std::string_view> separated_cells(std::string_view line) {
  constexpr SymbolSet kSeparators = " \t,;|/[]\"'";
  line = trim(line, kSeparators);
  if (line.empty() || !has_any(line.substr(0, kMaxDigits + 1), kSeparators)) return {};
  std::vector<std::string_view> tokens = words(line, kSeparators);
  if (is_row_of_lists(tokens)) return {};
  if (auto cells = grouped_cells(tokens); !cells.empty()) return cells;
  const auto is_cell = [](std::string_view token) {
    const bool is_decimal_fraction = token.size() <= 4 && token.size() >= 3 && token[token.size() - 2] == '.';
    return token.size() <= kMaxDigits && has_only(token, kCellSymbols) && !is_decimal_fraction;
  };
  tokens.erase(std::ranges::find_if_not(tokens, is_cell), tokens.end());
  // A tail may start with a word such as "medium", which is made of digits of A-P.
  while (!tokens.empty() && tokens.back().size() > 1 && is_letter(tokens.back()[0])) tokens.pop_back();
  if (tokens.size() <= kMoreThanARow) tokens.clear();
  return tokens;
}

bool is_sukaku(const Context& context, std::string_view text, std::optional<Shape> stated) {
  const auto shape = shape_for_length(text.size());
  // 64 characters are an 8x8, unless something says otherwise.
  if (shape != Shape(2, 2)) return shape.has_value();
  return context.options.format == "sukaku" || stated == shape || context.options.shape == shape;
}

void decode_sukaku(Context& context, Record& record, std::string_view text, std::optional<Shape> stated) {
  start_position(context, record, shape_for_length(text.size())->cell_count(), stated);
  Position& position = record.position;
  const Shape shape = position.shape();
  for (const Cell cell : shape.cells()) {
    const std::string_view places = text.substr(cell.index() * shape.size(), shape.size());
    const auto digits = to_positional_digits(places);
    if (!digits) {
      throw Error("it is as long as a Sukaku, but " + shape.name_of(cell) + " reads " + quote(places) +
                  ", where each digit should stand in its own place");
    }
    marks_of(position)[cell] = *digits;
    if (digits->size() == 1) position.givens.set(cell, digits->first());
  }
  position.filled = position.givens;
}

void decode_field(Context& context, Record& record, std::string_view field, std::optional<Shape> stated) {
  if (!stated) stated = find_box_tail(field);
  if (const auto cells = separated_cells(field); !cells.empty()) {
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

std::optional<char> row_separator(std::string_view line, std::string_view field) {
  const std::size_t start = field.data() - line.data();
  const std::string_view before = trim(line.substr(0, start), " \"");
  const std::string_view after = trim(line.substr(start + field.size()), " \"");
  const char separator = !before.empty() ? before.back() : !after.empty() ? after.front() : ' ';
  return is_any(separator, ",;\t") ? std::optional(separator) : std::nullopt;
}

std::optional<LinePattern> pattern_for(const Record& record, std::string_view cells) {
  const Shape shape = record.position.shape();
  if (record.alphabet != Alphabet::standard || has_any(cells, kRareBlanks)) return std::nullopt;
  if (std::cmp_not_equal(cells.size(), shape.cell_count())) return std::nullopt;
  return LinePattern{.shape = shape};
}

}  // namespace nonet::formats
