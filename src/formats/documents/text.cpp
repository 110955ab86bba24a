#include "formats/documents/text.hpp"

#include <algorithm>
#include <array>

#include "formats/cells.hpp"
#include "formats/kinds/grid.hpp"
#include "formats/symbols.hpp"
#include "formats/text/fields.hpp"
#include "formats/text/row.hpp"

namespace nonet::formats {
namespace {

// One of the sentences that QQWing prints after a puzzle.
bool is_qqwing_prose(std::string_view line) {
  constexpr std::array<std::string_view, 8> kStarts = {"The solution to the puzzle",
                                                       "There are ",
                                                       "Number of ",
                                                       "Difficulty: ",
                                                       "Time:",
                                                       "Puzzle has no solution",
                                                       "Puzzle is not possible",
                                                       "Round: "};
  // Steps are numbered.
  const std::string_view text = trim(line, "0123456789. ");
  const bool is_like =
      std::ranges::any_of(kStarts, [&](std::string_view start) { return text.starts_with(start); }) ||
      (text.starts_with("puzzle") && text.ends_with(" seconds"));
  return is_like &&
         std::ranges::none_of(words(line), [](std::string_view word) { return word.size() >= kMaxDigits; });
}

// A count of puzzles, the size of a grid or a date is a few numbers. A row is one long number, or many.
bool is_few_numbers(std::string_view line) {
  const std::string_view text = trim(line, " \t,;");
  const auto numbers = words(text, " \t,;x-/.:");
  const auto is_number = [&](std::string_view number) {
    return has_only(number, kDecimals) && number.size() <= (numbers.size() == 1 ? 8 : 4);
  };
  const bool has_no_blanks = count_any(text, "\t,;x-.") < numbers.size() || text.size() < 4;
  return std::ranges::all_of(numbers, is_number) && numbers.size() <= (has(text, ':') ? 6 : 3) &&
         has_no_blanks;
}

// A piece of a game ID or an ISS string, such as `6d2_8d4` or `~R6C2`, has letter after letter before a small
// number. A hash in a title has longer numbers.
bool is_piece_of_code(std::string_view word) {
  int labels = 0;
  for (std::size_t at = 1; at < word.size(); ++at) {
    const std::size_t digits = find_other(word.substr(at, 3), kDecimals);
    if (digits == 3) return false;
    if (digits > 0 && is_letter(word[at - 1])) ++labels;
  }
  return labels >= 5 && has_any(word, "_~");
}

// What programs write, behind a label or cut short. Titles are in words.
bool holds_code(std::string_view line, const Decoder& decoder) {
  const auto may_be_code = [](std::string_view word, std::size_t shortest) {
    return word.size() >= shortest && !has(word, "//") && !is_rule(word) && is_ascii(word);
  };
  const auto is_code = [&](std::string_view word) {
    return may_be_code(word, is_piece_of_code(word) ? 0 : 48);
  };
  const auto is_puzzle = [&](std::string_view word) {
    return may_be_code(word, kMaxDigits) && is_one_line_format(word, decoder);
  };
  // Where one value of JSON ends and the next begins.
  int joints = 0;
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (!is_among(line.substr(at - 1, 2), "], }, \":")) continue;
    const std::string_view rest = line.substr(at + 1);
    if (has_any(rest.substr(find_other(rest, " "), 1), kDecimals | "[{\"")) ++joints;
  }
  return joints >= 2 || std::ranges::any_of(words(line, " \t,;"), is_code) ||
         std::ranges::any_of(words(line, " \t;"), is_puzzle);
}

// A row without a header may have line breaks within quotes too.
std::optional<std::string_view> take_wrapped_row(Lines& lines, std::string_view line) {
  if (!has(line, '"')) return std::nullopt;
  for (const char separator : {',', ';', '\t'}) {
    Lines::Peek peek(lines);
    const auto row = take_row(lines, line, separator);
    if (!row || row == line || split_fields(*row, separator).size() == 1) continue;
    peek.keep();
    return row;
  }
  return std::nullopt;
}

bool completes(const Grid& grid, const Grid& puzzle) {
  const auto keeps = [](int value, int given) { return given == 0 || value == given; };
  return grid.is_full() && !puzzle.is_full() && grid.shape() == puzzle.shape() &&
         std::ranges::equal(grid.values(), puzzle.values(), keeps);
}

}  // namespace

bool is_comment(std::string_view line) {
  const std::string_view text = trim(line);
  if (!text.starts_with('#'))
    return text.starts_with('%') || text.starts_with("//") ||
           (text.starts_with("```") && text.size() < kMaxDigits);
  const std::string_view first = text.substr(0, find_any(text, " ,;\t"));
  const auto is_long = [](std::string_view word) {
    return count_any(word, kDecimalsAndBlanks) >= kMaxDigits;
  };
  const bool numbers_puzzle = to_int(first.substr(1)) && std::ranges::any_of(words(text, " ,;\t"), is_long);
  return !numbers_puzzle && !is_among(first, "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL!");
}

void OddRows::add(std::string_view title) {
  constexpr std::size_t kMostSigns = 6;
  constexpr int kFewestLines = 4;
  constexpr std::size_t kFewestDigits = 8;
  std::string own;
  for (const char symbol : title) {
    if (!is_any(symbol, kDecimals | " \t,;|") && !has(own, symbol) && own.size() <= kMostSigns) own += symbol;
  }
  const auto is_new = [&](char symbol) { return !has(signs_, symbol); };
  if (signs_.size() + std::ranges::count_if(own, is_new) > kMostSigns) *this = {};
  // A row repeats its signs, and `Week 12` does not.
  const auto is_sign = [&](char symbol) { return has(own, symbol); };
  if (own.size() > kMostSigns || std::ranges::count_if(title, is_sign) < 2 * std::ssize(own)) return;
  std::ranges::copy_if(own, std::back_inserter(signs_), is_new);
  digits_ += count_any(title, kDecimals);
  if (++lines_ < kFewestLines || digits_ < kFewestDigits || std::exchange(is_told_, true)) return;
  throw Error("lines such as " + quote(title) +
              " look like cells, but make no grid; blanks are written . or 0, and comments start with #");
}

Found Text::read(Record& record) {
  has_run_ = false;
  const Place place{.start = lines.mark(),
                    .is_first = !follows_records() && title_.empty(),
                    .follows_record = line_after_last_ == lines.number(),
                    .is_in_list = line_after_last_ == lines.number() && last_line_ + 1 == lines.number(),
                    .last_size = last_ ? last_->shape().size() : 0};
  std::optional<std::string_view> raw = lines.take();
  if (!raw) return Found::end;
  std::string line = to_plain(*raw);
  if (skip_comment(line)) return Found::nothing;
  if (const auto row = take_wrapped_row(lines, *raw)) {
    line = to_plain(*(raw = row));
    std::ranges::replace_if(line, [](char symbol) { return is_any(symbol, "\r\n"); }, ' ');
  }
  if (!read_puzzle(*raw, line, place, record)) {
    skip_title(line, place);
    return Found::nothing;
  }
  if (!is_solution_of_last(record, line)) return Found::record;
  has_run_ = false;
  last_ = record.position.filled;
  title_.clear();
  return Found::nothing;
}

// Formats with the clearest signs come first. One that does not know the line puts back what it took.
bool Text::read_puzzle(std::string_view raw, std::string_view line, const Place& place, Record& record) {
  const auto keep_row = [&] { record.row = decoder.options().keep_text ? raw : ""; };
  if (split_records_.read(trim(line), place, record)) return true;
  keep_row();
  if (read_one_line(trim(line), decoder, record)) return true;
  record.row.clear();
  if (read_block(line, lines, decoder, record)) return true;
  refuse_square(line, lines, kMostRowCells + 1, 64);
  keep_row();
  if (decoder.allows("line sdm sukaku csv xlsx qqwing opensudoku") &&
      line_reader_.read(line, place, record)) {
    has_run_ = line_reader_.has_run() && raw == line && split_records_.settle_on_single_lines();
    return true;
  }
  record.row.clear();
  const Lines::Mark after = lines.mark();
  if (read_grid(line, place, lines, decoder, record)) return true;
  lines.return_to(after);
  return false;
}

void Text::follow(Record& record) {
  if (record.tail.empty()) record.tail = level_;
  follow(record.error ? std::nullopt : std::optional(record.position.filled), record.line);
}

void Text::follow(const std::optional<Grid>& cells, std::uint64_t line) {
  title_.clear();
  level_.clear();
  if (cells) odd_rows_ = {};
  last_ = cells;
  last_line_ = line;
  line_after_last_ = lines.number();
}

bool Text::skip_comment(std::string_view line) {
  // A form feed starts a new document, such as the next sheet of a workbook.
  if (line == "\f") last_line_ = titles_ = 0;
  const std::string_view text = trim(line, " \t\f\x1A");
  // Spaces or tabs alone may be an empty row.
  if (text.empty()) return !has_any(line, " \t");
  if (is_qqwing_prose(text)) {
    is_qqwing_ = is_qqwing_ || follows_records();
    return true;
  }
  if (!is_comment(text)) return false;
  // SadMan's header for the level.
  if (text.starts_with("#L")) level_ = trim(text.substr(2));
  title_ = text;
  return true;
}

// Text is a title only if it could not be a puzzle or a part of one.
void Text::skip_title(std::string_view line, const Place& place) {
  const std::string_view text = trim(line);
  if (has_only(text, " \t,;|\"") || is_rule(text)) return;
  // Each stands for a puzzle in nonet's own output, so dropping it would shift the lines after it.
  if (is_among(text, "error multiple unsolvable clash timeout"))
    throw Error("it is the answer " + quote(text) + ", not a puzzle");
  if (has(text, "rules=")) throw Error("rules must follow the cells of their puzzle, on one line");
  refuse_square(line, lines, Shape(2, 2).size(), kMaxDigits);
  if (const std::string_view link = find_link(text); !link.empty()) {
    const bool is_alone = link.size() + 2 >= text.size();
    const bool is_among_puzzles =
        follows_records() || !find_link(lines.peek_past_empty().value_or("")).empty();
    const auto is_long = [](std::string_view value) { return value.size() >= kMaxDigits; };
    const std::string_view query = link.substr(find_any(link, "="));
    if (is_alone ? !query.empty() || is_among_puzzles : std::ranges::any_of(words(query, "=&#"), is_long))
      throw Error(std::string(kUnknownLink));
    if (is_alone)
      decoder.doubt(Doubt::link, place.start.number, std::string(kUnknownLink) + "; taken as a title");
  }
  for (const std::string_view word : words(text, " \t,;\"")) {
    if (Record unused; decoder.holds(word) != Holds::nothing) decoder.field(unused, word);
  }
  const std::size_t cells = count_any(text, kDecimalsAndBlanks);
  const std::size_t others = text.size() - cells - count_any(text, " \t,;|");
  const bool is_mostly_cells = cells > 3 * others;
  // In a list of one-line puzzles, a line that is none is a fault unless it is set off as a heading.
  const bool interrupts_list = place.is_in_list && !text.ends_with(':') && !odd_rows_.is_told();
  if (!interrupts_list && (!is_mostly_cells || is_few_numbers(text)) && !holds_code(text, decoder)) {
    title_ = text;
    ++titles_;
    return odd_rows_.add(text);
  }
  if (!decoder.options().format.empty())
    throw Error(quote(text) + " is no puzzle in the " + decoder.options().format + " format");
  if (!is_mostly_cells) throw Error(quote(text) + " is not a puzzle; a comment starts with #");
  throw Error("it has " + counted(cells + others, "cell") +
              (cells + others > kMaxDigits ? ", which is no puzzle, and too many for a row of one up to 16x16"
                                           : ": too few for a puzzle, and no rows follow to make a grid"));
}

// A full grid that completes the puzzle before it may be a record of its own, so something more must show it.
bool Text::is_solution_of_last(const Record& record, std::string_view line) {
  if (!last_ || !completes(record.position.givens, *last_)) return false;
  if (is_qqwing_ || !decoder.options().format.empty()) return is_qqwing_;
  const std::string title = lower(title_ + std::string(line.substr(0, find_any(line, kDecimals))));
  if (has(title, "solution") || has(title, "answer")) return true;
  if (is_qqwing_prose(lines.peek_past_empty().value_or(""))) return true;
  decoder.doubt(
      Doubt::solution, record.line,
      "this full grid completes the puzzle before it, and is read as a puzzle too; to pass over such "
      "solutions, say --from qqwing");
  return false;
}

}  // namespace nonet::formats
