// A grid drawn row under row, with or without borders.
//
// One line cannot say whether `*` is a border, whether `---------` is an empty row, or whether `1 2 3 ...`
// names the columns. So each way to see the lines is tried in turn, and must account for all of them.
#include "formats/kinds/grid.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <forward_list>
#include <utility>

#include "formats/cells.hpp"
#include "formats/text/row.hpp"

namespace nonet::formats {
namespace {

struct View {
  RowStyle style;
  bool skips_first_row = false;
  /// A line of nothing but `-`, `*` or `_` is an empty row, if it has the length of one.
  bool keeps_bare_rows = false;
};

struct PlacedRow : Row {
  std::uint64_t line = 0;
  Lines::Mark end;
  /// How strongly it is set off from the row before: a rule counts 1 and a blank line 2.
  int gap = 0;
  /// The sign of a rule in that gap that could have been an empty row, and its length as one.
  std::string_view bare_sign;
  std::size_t bare_length = 0;
};

// The step at which `places` divide `size`, if they do so evenly.
std::optional<int> step_of(Places places, int size) {
  const int step = std::countr_zero(places);
  if (places == 0 || step < 2 || size % step != 0) return std::nullopt;
  Places even = 0;
  for (int at = step; at < size; at += step) even |= Places{1} << at;
  return places == even ? std::optional(step) : std::nullopt;
}

bool is_one_sign(const Row& row) {
  return std::ranges::adjacent_find(row.cells, std::not_equal_to()) == row.cells.end();
}

// The rows of one grid, as one view sees them.
class Block {
 public:
  Block(Context& context, View view) : context_(context), view_(view) {
    context.lines.return_to(context.start);
    gather();
    if (rows_.size() > 1) fault_ = find_fault();
  }
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;

  /// A lone row is no grid, not even a broken one.
  bool is_grid() const { return rows_.size() > 1; }
  bool is_sound() const { return is_grid() && fault_.empty(); }
  /// No further row touches it.
  bool stands_alone() const { return touching_ == 0; }
  bool starts_with_heading() const { return rows_[0].size() != size_ || counts_up(rows_[0].cells); }

  void read(Record& record) const {
    context_.lines.return_to(rows_.back().end);
    record.line = rows_[0].line;
    if (!fault_.empty()) throw Error(fault_);
    std::vector<std::string_view> cells;
    cells.reserve(size_ * size_);
    for (const Row& row : rows_) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    decode_tokens(context_, record, cells, drawn_shape());
  }

 private:
  // ` #` starts a comment, or in a forum's grid marks a cell.
  std::optional<Row> parse(std::string_view line) {
    RowRoom& room = rooms_[rows_.size()];
    const std::optional<Row> whole = parse_row(line, view_.style, room);
    const std::size_t tail = has(line, '#') ? line.find(" #") : kNowhere;
    if (tail == kNowhere || (whole && (size_ == 0 ? !has(line, '.') : whole->size() == size_))) return whole;
    const std::optional<Row> cut = parse_row(line.substr(0, tail), view_.style, room);
    return cut ? cut : parse_row(line, view_.style, room);
  }

  std::optional<PlacedRow> next_row(bool must_come) {
    constexpr int kWidestGap = 10;
    Lines& lines = context_.lines;
    for (PlacedRow placed; placed.gap <= kWidestGap;) {
      placed.line = lines.number();
      const auto raw = must_come ? lines.take() : lines.take_if_sent();
      if (!raw) break;
      const std::string_view line = is_ascii(*raw) ? *raw : ascii_lines_.emplace_front(to_ascii(*raw));
      const bool may_be_rule = is_rule(line);
      const std::optional<Row> row = may_be_rule && has_any(line, "+:") ? std::nullopt : parse(line);
      const bool is_bare = may_be_rule && row && is_one_sign(*row);
      if (may_be_rule && !(is_bare && view_.keeps_bare_rows && Shape::for_size(std::ssize(*row)))) {
        ++placed.gap;
        if (is_bare) placed.bare_sign = row->cells[0];
        if (is_bare) placed.bare_length = row->size();
      } else if (has_only(line, " \t|")) {
        placed.gap += has(line, '|') ? 1 : 2;
      } else {
        // A puzzle on one line ends a smaller grid.
        if (!row || (size_ > 0 && size_ + 2 < row->size() && row->size() == kMaxDigits)) break;
        static_cast<Row&>(placed) = *row;
        placed.end = lines.mark();
        return placed;
      }
    }
    return std::nullopt;
  }

  void gather() {
    if (view_.skips_first_row && !next_row(true)) return;
    rows_.reserve(kMostRowCells);
    while (size_ == 0 || rows_.size() < size_) {
      // Among one-line puzzles a short line is more likely a slip than a first row, and awaits its answer.
      const bool may_be_alone =
          rows_.size() == 1 && rows_[0].size() != 9 && context_.follows_one_line_record();
      const std::optional<PlacedRow> row = next_row(!may_be_alone);
      if (!row) break;
      rows_.push_back(*row);
      // The middle one of three lengths is right even if one row is not.
      if (rows_.size() != 3) continue;
      std::array lengths = {rows_[0].size(), rows_[1].size(), rows_[2].size()};
      std::ranges::sort(lengths);
      size_ = lengths[1];
    }
    if (size_ == 0 && !rows_.empty()) size_ = rows_.back().size();
    if (rows_.size() == size_) look_past_end();
  }

  void look_past_end() {
    while (std::optional<PlacedRow> row = next_row(false)) {
      if (row->size() != size_) return;
      if (touching_ == 0) gap_after_ = row->gap;
      if (row->gap > 0) return;
      end_of_touching_ = row->end;
      if (++touching_ > kMostSpareRows) return;
    }
  }

  Places gap_places() const {
    Places places = 0;
    for (int at = 1; at < std::ssize(rows_); ++at) places |= rows_[at].gap > 0 ? Places{1} << at : 0;
    return places;
  }

  // How many rows there are between the gaps, if those divide the grid evenly.
  std::optional<int> band_height() const { return step_of(gap_places(), std::ssize(rows_)); }

  // If rows are missing, the last ones here are the next grid's, and the gaps show where it starts.
  std::optional<int> start_of_next_grid() const {
    const std::size_t gaps = std::popcount(gap_places());
    if (gaps == 0 || !gap_after_) return std::nullopt;
    const auto later_rows = std::span(rows_).subspan(1);
    const auto count_gaps = [&](int gap) -> std::size_t {
      return std::ranges::count(later_rows, gap, &PlacedRow::gap);
    };
    const auto last_widest =
        std::ranges::max_element(later_rows.rbegin(), later_rows.rend(), {}, &PlacedRow::gap);
    const int widest = static_cast<int>(later_rows.rend() - last_widest);
    const bool gaps_are_equal = count_gaps(last_widest->gap) == gaps;
    if (touching_ == 0) {
      const bool ends_at_band = count_gaps(*gap_after_) > 0;
      const bool is_double_spaced = gaps + 1 == size_;
      return ends_at_band && !gaps_are_equal && !is_double_spaced ? std::optional(widest) : std::nullopt;
    }
    const bool has_spare_row = touching_ == 1 && gaps > 1;
    if (gaps_are_equal && (has_spare_row || band_height())) return std::nullopt;
    return widest;
  }

  // Where a sign is the blank, lines of it are rules only if they stand as rules do.
  bool may_have_dropped_row() const {
    for (const PlacedRow& row : rows_) {
      const auto has_sign = [&](const Row& other) {
        return std::ranges::count(other.cells, row.bare_sign) > 0;
      };
      if (row.bare_length != size_ || std::ranges::none_of(rows_, has_sign)) continue;
      if (gap_places() == 0 ? touching_ > 0 : !band_height()) return true;
    }
    return false;
  }

  std::string find_fault() {
    if (const auto next = start_of_next_grid()) {
      rows_.resize(*next);
      touching_ = 0;
    }
    for (const PlacedRow& row : rows_) {
      if (row.size() == size_) continue;
      return "line " + std::to_string(row.line) + " has " + counted(row.size(), "cell") +
             ", where the other rows of the grid have " + std::to_string(size_);
    }
    const bool touches_band = std::cmp_equal(touching_, band_height().value_or(0));
    const std::size_t spare = touching_ <= kMostSpareRows && !touches_band ? touching_ : 0;
    if (spare > 0) rows_.back().end = end_of_touching_;
    if (rows_.size() + spare != size_) {
      return "the grid has " + counted(rows_.size() + spare, "row") + " of " + counted(size_, "cell") +
             ", so it is not square";
    }
    if (may_have_dropped_row())
      return "a line of dashes in the grid may be a rule or an empty row; write its blanks as dots";
    if (!view_.style.has_label) return "";
    std::vector<std::string_view> labels(rows_.size());
    std::ranges::transform(rows_, labels.begin(), &Row::label);
    return counts_up(labels) ? "" : "the rows are not numbered";
  }

  std::optional<int> common_step(Places Row::* places) const {
    const auto is_like_first = [&](const Row& row) { return row.*places == rows_[0].*places; };
    return std::ranges::all_of(rows_, is_like_first) ? step_of(rows_[0].*places, std::ssize(rows_))
                                                     : std::nullopt;
  }

  std::optional<Shape> drawn_shape() const {
    const int size = static_cast<int>(size_);
    const auto is_ragged = [&](const Row& row) {
      return row.borders != 0 && std::popcount(row.borders) + 1 < size && !step_of(row.borders, size);
    };
    if (2 * std::ranges::count_if(rows_, is_ragged) >= size && !common_step(&Row::groups))
      refuse_variant("jigsaw");
    const std::optional<int> height = band_height();
    std::optional<int> width = common_step(&Row::borders);
    if (height && width && *height * *width != size) {
      throw Error("its borders make boxes of " + counted(*height, "row") + " and " +
                  counted(*width, "column") + ", which do not hold " + counted(size_, "digit"));
    }
    if (!width) width = height ? size / *height : common_step(&Row::groups);
    if (!width || !Shape::exists(size / *width, *width)) return std::nullopt;
    return Shape(size / *width, *width);
  }

  // So few rows after a grid are its own, not the start of the next.
  static constexpr std::size_t kMostSpareRows = 2;

  Context& context_;
  View view_;
  // The rows point into the input, or into these where it has other characters.
  std::forward_list<std::string> ascii_lines_;
  // One for each row, and one for those after the grid.
  std::array<RowRoom, kMostRowCells + 1> rooms_;
  std::vector<PlacedRow> rows_;
  std::size_t size_ = 0;
  std::string fault_;
  std::size_t touching_ = 0;
  Lines::Mark end_of_touching_;
  std::optional<int> gap_after_;
};

}  // namespace

Outcome read_grid(Context& context, Record& record) {
  const bool has_letters = context.options.alphabet == Alphabet::letters;
  const Block plain(context, {.style = {.has_letters = has_letters}});
  const bool has_heading = plain.is_grid() && plain.starts_with_heading();
  for (const bool skips_first_row : {true, false}) {
    if (skips_first_row && !has_heading) continue;
    if (!skips_first_row && plain.is_sound()) break;
    for (View view : {View{}, View{.keeps_bare_rows = true}, View{.style = {.stars_are_borders = true}},
                      View{.style = {.has_label = true}}}) {
      view.skips_first_row = skips_first_row;
      view.style.has_letters = has_letters;
      const Block block(context, view);
      if (!block.is_sound() || (skips_first_row && !block.stands_alone())) continue;
      block.read(record);
      return Outcome::read;
    }
  }
  if (!plain.is_grid()) return Outcome::foreign;
  plain.read(record);
  return Outcome::read;
}

}  // namespace nonet::formats
