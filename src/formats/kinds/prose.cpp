#include "formats/kinds/prose.hpp"

#include <algorithm>
#include <array>

#include "formats/symbols.hpp"
#include "formats/text/fields.hpp"
#include "formats/text/row.hpp"

namespace nonet::formats {
namespace {

// Each stands for a puzzle in nonet's own output, so dropping it would shift the lines after it.
constexpr std::string_view kAnswers = "error multiple unsolvable clash timeout";

constexpr std::string_view kSpreadsheetErrors = "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL!";

// A count of puzzles, the size of a grid, or a date.
bool is_title_number(std::string_view text) {
  constexpr std::size_t kLongestCount = 8;
  const auto numbers = words(text, " \t,;x-/.:");
  if (!std::ranges::all_of(numbers, [](std::string_view number) { return has_only(number, kDecimals); }))
    return false;
  if (numbers.size() == 1) return trim(text, ",;\t").size() <= kLongestCount;
  const bool has_year = std::ranges::count(numbers, 4, &std::string_view::size) == 1 && text.size() >= 10;
  return has_year || (numbers.size() <= 3 && !has_any(text, "x-.") && text.size() <= kLongestCount);
}

// In a list of one-line puzzles, a line that is none is a fault unless it is set off as a heading.
bool interrupts_list(const Context& context, std::string_view text) {
  return context.follows_one_line_record() && !text.ends_with(':');
}

}  // namespace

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

bool skip_comment(Context& context, std::string_view line) {
  if (line == "\f") context.columns.reset();
  const std::string_view text = trim(line, " \t\f\x1A");
  if (line.empty() || line == "\f" || line == "\x1A" || text.starts_with("```")) return true;
  if (is_qqwing_prose(text)) {
    context.is_qqwing = context.is_qqwing || context.last;
    return true;
  }
  if (!text.starts_with('#') && !text.starts_with('%') && !text.starts_with("//")) return false;
  if (is_among(text.substr(0, find_any(text, ",;\t")), kSpreadsheetErrors)) return false;
  // A table's first column may hold names such as #12.
  if (const auto& columns = context.columns; columns && columns->puzzle > 0) {
    if (split_fields(line, columns->table->separator).size() == columns->table->names.size()) return false;
  }
  // SadMan's header for the level.
  if (text.starts_with("#L")) context.level = trim(text.substr(2));
  context.title = text;
  return true;
}

void skip_title(Context& context, std::string_view line) {
  const std::string ascii = to_ascii(line);
  const std::string_view text = trim(ascii);
  if (has_only(text, " \t,;|\"") || is_rule(text)) return;
  if (is_among(text, kAnswers)) throw Error("it is the answer " + quote(text) + ", not a puzzle");
  const std::size_t cells = count_any(text, kDecimalsAndBlanks);
  const std::size_t others = text.size() - cells - count_any(text, " \t,;|");
  const bool is_mostly_cells = cells > 3 * others;
  const bool is_long_word = text.size() >= Shape(2, 4).cell_count() && !has_any(text, " \t,;/");
  if (!interrupts_list(context, text) && !is_long_word && (!is_mostly_cells || is_title_number(text))) {
    context.title = text;
    return;
  }
  if (!context.options.format.empty())
    throw Error(quote(text) + " is no puzzle in the " + context.options.format + " format");
  if (!is_mostly_cells) throw Error(quote(text) + " is not a puzzle; a comment starts with #");
  throw Error("it has " + counted(cells + others, "cell") +
              (cells + others > kMaxDigits ? ", which is no puzzle, and too many for a row of one up to 16x16"
                                           : ": too few for a puzzle, and no rows follow to make a grid"));
}

}  // namespace nonet::formats
