#include "formats/kinds/line.hpp"

#include <algorithm>

#include "formats/cells.hpp"
#include "formats/symbols.hpp"
#include "formats/text/fields.hpp"
#include "formats/text/row.hpp"
#include "formats/variants/jigsaw.hpp"

namespace nonet::formats {
namespace {

constexpr SymbolSet kSeparators = " \t,;:|!#\"'=()[]`";
constexpr std::size_t kSmallestCount = Shape(2, 2).cell_count();
constexpr std::size_t kClassicCount = Shape().cell_count();

// 81 fields, of which the empty ones are blanks. A tail may follow after a space, or as a long field.
std::vector<std::string_view> delimited_cells(std::string_view line) {
  for (const char separator : {',', ';', '\t'}) {
    if (std::cmp_less(std::ranges::count(line, separator) + 1, kClassicCount)) continue;
    std::vector<std::string_view> cells = split(line, separator);
    if (cells.size() > kClassicCount && cells[kClassicCount].size() <= kMaxDigits) continue;
    cells.resize(kClassicCount);
    // Where spaces pad the fields, they pad the last one too.
    const std::size_t padding = cells[kClassicCount - 2].starts_with(' ') ? find_other(cells.back(), " ") : 0;
    const std::size_t end = padding + find_any(cells.back().substr(padding), " \t");
    if (cells.back().size() - end > 3) cells.back() = cells.back().substr(0, end);
    for (std::string_view& cell : cells) cell = bare(without_brackets(cell));
    const auto is_number = [](std::string_view cell) { return to_int(cell).has_value(); };
    if (std::ranges::count_if(cells, is_number) > kMaxDigits) return cells;
  }
  return {};
}

// A stray separator cuts a puzzle in two, and a half may have the length of a smaller puzzle.
std::string_view mend_cut(std::span<const std::string_view> fields, std::size_t at, bool has_rules) {
  // Only a variant has a size without boxes, and its rules have shown that the cells are whole.
  const std::size_t size = fields[at].size();
  if (side_for(size) > 0 && (size >= kClassicCount || (!Shape::for_cell_count(size) && has_rules)))
    return fields[at];
  for (std::size_t left = at == 0 ? 0 : at - 1; left <= at && left + 1 < fields.size(); ++left) {
    const std::string_view both = span_of(fields[left], fields[left + 1]);
    const bool is_one_cut = count_any(both, kCellSymbols) + 1 == both.size();
    if (is_one_cut && (Shape::for_cell_count(both.size()) || both.size() == kClassicCount + 1)) return both;
  }
  return fields[at];
}

// What sets the cells apart in their line, if that makes it a row of a table without a header.
char row_separator(std::string_view before, std::string_view after) {
  before = trim(before, " \"");
  after = trim(after, " \"");
  const char separator = !before.empty() ? before.back() : !after.empty() ? after.front() : ' ';
  return is_any(separator, ",;\t") ? separator : '\0';
}

// How many bytes the ids at the front of the text take, if it has as many as the model. Other formats start
// with letters, so those beyond hexadecimal must be the model's.
std::optional<std::size_t> skip_ids(std::string_view text, std::string_view model, std::size_t fields) {
  constexpr SymbolSet kOfNumbers = kDecimals | "abcdefABCDEF._-";
  std::size_t at = 0;
  for (; fields > 0; --fields, ++at) {
    for (const std::size_t end = std::min(at + kSmallestCount, text.size());; ++at) {
      if (at == end) return std::nullopt;
      if (kOfNumbers.contains(text[at])) continue;
      if (text[at] == model.back()) break;
      if (!is_letter(text[at]) || at >= model.size() || text[at] != model[at]) return std::nullopt;
    }
  }
  return at;
}

// Whether a tail has only a solution and short words, too few to be cells, and no sign of another format.
bool claims_nothing(std::string_view tail, BatchBuilder& batch) {
  constexpr std::size_t kMostText = 48;
  constexpr SymbolSet kGaps = " \t,;:#=()'!";
  constexpr SymbolSet kOfWords = kCellSymbols | "QRSTUVWYZqrstuvwyz/>";
  const std::size_t count = batch.shape().cell_count();
  std::size_t room = kMostText;
  bool has_solution = false;
  for (std::size_t at = 0; at < tail.size();) {
    const char gap = tail[at];
    // As in `ED=7.2` and `:1:`, and not in `box=2x3`, `http://` or `3x3::k:`.
    if (gap == '=' && (at < 2 || tail[at - 2] != 'E' || !is_any(tail[at - 1], "DPR"))) return false;
    const std::string_view rest = tail.substr(++at);
    if (!kGaps.contains(gap) || (gap == ':' && !has_only(rest.substr(0, 1), kDecimals | " "))) return false;
    if (!has_solution && rest.size() >= count && batch.is_full_grid(rest.data())) {
      if (resembles_layout(rest.substr(0, count))) return false;
      has_solution = true;
      at += count;
      continue;
    }
    const std::size_t word = find_other(rest, kOfWords);
    if (word >= std::min(kSmallestCount, room)) return false;
    room -= word + 1;
    at += word;
  }
  return true;
}

}  // namespace

// Of a puzzle's length, and without a symbol that its size rules out.
bool LineReader::fits(std::string_view word, const Stated& stated) const {
  const auto shape = decoder_.shape_for(word.size(), stated);
  if (!shape) return decoder_.is_sukaku(word, stated);
  if (shape->size() > 9 || decoder_.options().alphabet || stated.alphabet)
    return has_only(word, kCellSymbols);
  return std::ranges::all_of(word, [&](char symbol) { return value_of(symbol) <= shape->size(); });
}

// A run of `-`, `*` or `_` with the length of a puzzle is an empty one if it stands alone or among puzzles
// with such blanks. Otherwise it is a rule.
bool LineReader::is_empty_puzzle(std::string_view word, const Place& place) {
  const bool is_run = is_any(word[0], "-*_") && word.find_first_not_of(word[0]) == kNowhere;
  if (!is_run || !Shape::for_cell_count(word.size())) return false;
  if (is_among(decoder_.options().format, "line sdm")) return true;
  const std::optional<std::string_view> next = lines_.peek_past_empty();
  if (!next && place.is_first) return true;
  const auto is_alike = [&](std::string_view other) {
    return other.size() == word.size() && has(other, word[0]) && fits(other, {});
  };
  const bool is_puzzle =
      is_alike(last_cells_) || std::ranges::any_of(words(next.value_or(""), kSeparators), is_alike);
  const bool ends_frame = place.follows_record && !place.is_in_list;
  const bool has_usual_length = word.size() == (last_cells_.empty() ? kClassicCount : last_cells_.size());
  if (word.size() > kSmallestCount && (is_puzzle || (has_usual_length && !ends_frame))) {
    decoder_.doubt(Doubt::rule, place.start.number,
                   "these " + std::to_string(word.size()) +
                       " signs may be a rule or an empty grid; taken as " +
                       (is_puzzle ? "a grid (start a rule with #)" : "a rule (else say --from line)"));
  }
  return is_puzzle;
}

// The first word that fits and has blanks. A full grid counts only if no puzzle stands beside it, damaged or
// not.
std::optional<std::string_view> LineReader::find_puzzle(std::string_view line, const Stated& stated,
                                                        const Place& place) {
  const std::vector<std::string_view> fields = words(line, kSeparators);
  std::optional<std::size_t> damaged;
  std::optional<std::size_t> found;
  for (std::size_t at = 0; at < fields.size(); ++at) {
    const std::string_view word = fields[at];
    if (!decoder_.resembles_puzzle(word, stated) && !is_empty_puzzle(word, place)) continue;
    const std::size_t longest = damaged ? fields[*damaged].size() : 0;
    if (found) {
      const std::string_view first = fields[*found];
      if (4 * word.size() < 3 * first.size() || word == first || !has_blanks(word)) continue;
      if (!has_blanks(first) && 3 * word.size() < 4 * first.size()) {
        found = at;
      } else if (word.size() == first.size() && fits(word, stated)) {
        decoder_.doubt(Doubt::column, place.start.number,
                       "the line holds several puzzles, and only the first is read; give each its own line");
      }
    } else if (!fits(word, stated)) {
      if (word.size() > longest + longest / 4) damaged = at;
    } else {
      const std::size_t cells_before = count_any({line.data(), word.data()}, kDecimalsAndBlanks);
      const bool is_solution = !has_blanks(word) && 4 * cells_before >= 3 * word.size();
      if (damaged && (is_solution || longest >= word.size())) break;
      found = at;
    }
  }
  if (!found) found = damaged;
  // Its blank may be a separator.
  line = trim(line);
  if (!found && !has_any(line, " \t,;|") && decoder_.resembles_puzzle(line) &&
      Shape::for_cell_count(line.size()))
    return line;
  const bool has_rules = !stated.rules.empty() || !decoder_.options().rules.empty();
  return found ? std::optional(mend_cut(fields, *found, has_rules)) : std::nullopt;
}

// Sixteen cells are a 4x4 or one row of a 16x16. A row may hold no digit above 4, so the next lines vote.
bool LineReader::starts_16x16(std::string_view word, const Place& place) {
  if (const auto shape = decoder_.options().shape) return shape->size() == kMaxDigits;
  if (is_among(decoder_.options().format, "line sdm")) return false;
  if (place.last_size == 4 && fits(word, {})) return false;
  const Lines::Peek peek(lines_);
  int rows = 1;
  int high_rows = fits(word, {}) ? 0 : 1;
  for (; rows < kMaxDigits; ++rows) {
    const auto fields = words(lines_.take_if_sent().value_or(""), kSeparators);
    if (fields.empty() || fields[0].size() != kMaxDigits) break;
    if (!fits(fields[0], {})) ++high_rows;
  }
  return rows == 1 ? count_any(word, kDigitLetters) >= 2 : high_rows >= 2 && 3 * high_rows >= rows;
}

bool LineReader::read(std::string_view line, const Place& place, Record& record) {
  layout_.reset();
  if (line.size() < kSmallestCount || is_numpy_row(line)) return false;
  // Rules may be spelt with long runs of digits, so the cells are looked for before the tails.
  const std::size_t tails = find_tails(line);
  const std::string_view head = tails >= kSmallestCount ? line.substr(0, tails) : line;
  Stated stated;
  if (head.size() < line.size()) stated.read_tails(line);
  if (const auto cells = delimited_cells(head); !cells.empty()) {
    decoder_.tokens(record, cells, stated);
    return true;
  }
  if (is_rule(head) && has_any(trim(head), kSeparators)) return false;
  if (decoder_.cells_apart(record, head, stated)) return true;
  const auto cells = find_puzzle(head, stated, place);
  if (!cells ||
      (cells->size() == kSmallestCount && head.size() == line.size() && starts_16x16(*cells, place)))
    return false;
  if (head.size() == line.size()) stated.read_tails(line);
  last_cells_ = *cells;
  const std::string_view before = line.substr(0, cells->data() - line.data());
  const std::string_view after = line.substr(before.size() + cells->size());
  record.tail = trim(after);
  if (const char separator = row_separator(before, after)) {
    if (!table_ || table_->separator != separator)
      table_ = std::make_shared<Table>(
          Table{.separator = separator, .byte_order_mark = lines_.had_byte_order_mark()});
    record.table = table_;
  }
  decoder_.word(record, *cells, stated);

  constexpr std::size_t kMostIds = 4;
  const std::size_t ids = before.empty() ? 0 : std::ranges::count(before, before.back());
  const bool has_plain_ids = ids == 0 || (ids <= kMostIds && is_any(before.back(), " \t,;"));
  if (has_plain_ids && !has(after, '"') && skip_ids(line, before, ids) == before.size() &&
      decoder_.is_plain(record, *cells))
    layout_ = {std::string(before), ids, std::string(after), tails < line.size()};
  return true;
}

bool LineReader::goes_on_run(std::string_view tail, Cells cells, BatchBuilder& batch) const {
  if (cells == Cells::puzzle && tail == layout_->tail) return true;
  if (layout_->states_more || tail.empty()) return !layout_->states_more;
  return is_any(tail[0], " \t,;:") && claims_nothing(tail, batch);
}

void LineReader::read_run(BatchBuilder& batch, bool last_was_full) {
  const std::size_t count = batch.shape().cell_count();
  const bool keeps_text = decoder_.options().keep_text;
  const char separator = batch.table() != nullptr ? batch.table()->separator : '\0';
  std::string_view last_cells;
  while (!batch.is_full()) {
    if (layout_->fields == 0 && layout_->tail.empty()) {
      if (const std::string_view last = batch.add_bare_lines(lines_); !last.empty()) {
        last_cells = last;
        last_was_full = false;
      }
      if (batch.is_full()) break;
    }
    Lines::Peek peek(lines_);
    const auto start = skip_ids(lines_.buffered(), layout_->ids, layout_->fields);
    const auto line = start ? lines_.take_buffered(*start + count) : std::nullopt;
    if (!line) break;
    const std::string_view cells = line->substr(*start, count);
    const std::string_view tail = line->substr(*start + count);
    const Cells found = batch.decode(cells.data());
    // After a puzzle, a full grid may be its solution.
    const bool is_own =
        found == Cells::puzzle || (found == Cells::full && last_was_full && !resembles_layout(cells));
    if (!is_own || !goes_on_run(tail, found, batch)) break;
    if (keeps_text && row_separator(line->substr(0, *start), tail) != separator) break;
    last_cells = cells;
    last_was_full = found == Cells::full;
    batch.keep(lines_.number() - 1, keeps_text ? trim(tail) : "", *line);
    peek.keep();
  }
  if (!last_cells.empty()) last_cells_ = last_cells;
}

}  // namespace nonet::formats
