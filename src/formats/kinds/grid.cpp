// A grid drawn row under row, with or without borders.
//
// One line cannot say whether `*` is a border, whether `---------` is an empty row, or whether `1 2 3 ...`
// names the columns. So each way to see the lines is tried in turn, and must account for all of them.
#include <algorithm>
#include <array>
#include <utility>

#include "formats/cells.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/symbols.hpp"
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
  std::string bare_sign;
  std::size_t bare_length = 0;
};

// The step at which `places` divide `size`, if they do so evenly.
std::optional<int> step_of(std::span<const int> places, int size) {
  if (places.empty() || places[0] < 2 || (std::ssize(places) + 1) * places[0] != size) return std::nullopt;
  for (int at = 0; at < std::ssize(places); ++at) {
    if (places[at] != (at + 1) * places[0]) return std::nullopt;
  }
  return places[0];
}

// The rows of one grid, as one view sees them.
class Block {
 public:
  Block(Context& context, Lines::Mark start, View view) : context_(&context), view_(view) {
    context.lines.return_to(start);
    gather();
    if (rows_.size() > 1) fault_ = find_fault();
  }

  /// A lone row is no grid, not even a broken one.
  bool is_grid() const { return rows_.size() > 1; }
  bool is_sound() const { return is_grid() && fault_.empty(); }
  /// No further row touches it.
  bool stands_alone() const { return touching_ == 0; }
  bool starts_with_heading() const { return rows_[0].cells.size() != size_ || counts_up(rows_[0].cells); }

  void read(Record& record) const {
    context_->lines.return_to(rows_.back().end);
    if (!fault_.empty()) throw Error(fault_);
    std::vector<std::string> cells;
    for (const Row& row : rows_) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    decode_tokens(*context_, record, cells, drawn_shape());
  }

 private:
  std::optional<Row> parse(std::string_view line) const {
    const std::size_t tail = line.find(" #");
    std::optional<Row> row = parse_row(line, view_.style);
    if (tail == kNowhere || (row && row->cells.size() == size_)) return row;
    std::optional<Row> cut = parse_row(line.substr(0, tail), view_.style);
    const bool is_marked_cell = row && size_ == 0 && !has(line, '.');
    return cut && !is_marked_cell ? cut : row;
  }

  std::optional<PlacedRow> next_row(bool must_come) {
    constexpr int kWidestGap = 10;
    Lines& lines = context_->lines;
    for (PlacedRow placed; placed.gap <= kWidestGap;) {
      placed.line = lines.number();
      const auto raw = must_come ? lines.take() : lines.take_if_sent();
      if (!raw) break;
      const std::string line = to_ascii(*raw);
      std::optional<Row> row = parse(line);
      const bool is_bare = row &&
                           std::cmp_equal(std::ranges::count(row->cells, row->cells[0]), row->cells.size()) &&
                           !has_any(line, "+:");
      if (is_rule(line) && !(is_bare && view_.keeps_bare_rows && Shape::for_size(std::ssize(row->cells)))) {
        ++placed.gap;
        if (is_bare) placed.bare_sign = row->cells[0];
        if (is_bare) placed.bare_length = row->cells.size();
      } else if (has_only(line, " \t|")) {
        placed.gap += has(line, '|') ? 1 : 2;
      } else {
        // A puzzle on one line ends a smaller grid.
        if (!row || (size_ > 0 && size_ + 2 < row->cells.size() && row->cells.size() == kMaxDigits)) break;
        static_cast<Row&>(placed) = std::move(*row);
        placed.end = lines.mark();
        return placed;
      }
    }
    return std::nullopt;
  }

  void gather() {
    if (view_.skips_first_row && !next_row(true)) return;
    while (size_ == 0 || rows_.size() < size_) {
      // Among one-line puzzles a short line is more likely a slip than a first row, and awaits its answer.
      const bool may_be_alone =
          rows_.size() == 1 && rows_[0].cells.size() != 9 && context_->follows_one_line_record();
      std::optional<PlacedRow> row = next_row(!may_be_alone);
      if (!row) break;
      rows_.push_back(std::move(*row));
      // The middle one of three lengths is right even if one row is not.
      if (rows_.size() != 3) continue;
      std::array lengths = {rows_[0].cells.size(), rows_[1].cells.size(), rows_[2].cells.size()};
      std::ranges::sort(lengths);
      size_ = lengths[1];
    }
    if (size_ == 0 && !rows_.empty()) size_ = rows_.back().cells.size();
    if (rows_.size() == size_) look_past_end();
  }

  void look_past_end() {
    while (std::optional<PlacedRow> row = next_row(false)) {
      if (row->cells.size() != size_) return;
      if (touching_ == 0) gap_after_ = row->gap;
      if (row->gap > 0) return;
      end_of_touching_ = row->end;
      if (++touching_ > kMostSpareRows) return;
    }
  }

  std::vector<int> gap_places() const {
    std::vector<int> places;
    for (int at = 1; at < std::ssize(rows_); ++at) {
      if (rows_[at].gap > 0) places.push_back(at);
    }
    return places;
  }

  // If rows are missing, the last ones here are the next grid's, and the gaps show where it starts.
  std::optional<int> start_of_next_grid() const {
    const std::vector<int> places = gap_places();
    if (places.empty() || !gap_after_) return std::nullopt;
    const auto gap_at = [&](int place) { return rows_[place].gap; };
    const int widest = *std::ranges::max_element(places.rbegin(), places.rend(), {}, gap_at);
    const bool gaps_are_equal = gap_at(widest) == gap_at(std::ranges::min(places, {}, gap_at));
    if (touching_ == 0) {
      const bool ends_at_band = std::ranges::count(places, *gap_after_, gap_at) > 0;
      const bool is_double_spaced = places.size() + 1 == size_;
      return ends_at_band && !gaps_are_equal && !is_double_spaced ? std::optional(widest) : std::nullopt;
    }
    const bool has_spare_row = touching_ == 1 && places.size() > 1;
    if (gaps_are_equal && (has_spare_row || step_of(places, std::ssize(rows_)))) return std::nullopt;
    return widest;
  }

  // Where a sign is the blank, lines of it are rules only if they stand as rules do.
  bool may_have_dropped_row() const {
    for (const PlacedRow& row : rows_) {
      const auto has_sign = [&](const Row& other) {
        return std::ranges::count(other.cells, row.bare_sign) > 0;
      };
      if (row.bare_length != size_ || std::ranges::none_of(rows_, has_sign)) continue;
      const std::vector<int> places = gap_places();
      if (places.empty() ? touching_ > 0 : !step_of(places, std::ssize(rows_))) return true;
    }
    return false;
  }

  std::string find_fault() {
    if (const auto next = start_of_next_grid()) {
      rows_.resize(*next);
      touching_ = 0;
    }
    for (const PlacedRow& row : rows_) {
      if (row.cells.size() == size_) continue;
      return "line " + std::to_string(row.line) + " has " + counted(row.cells.size(), "cell") +
             ", where the other rows of the grid have " + std::to_string(size_);
    }
    const bool touches_band = std::cmp_equal(touching_, step_of(gap_places(), std::ssize(rows_)).value_or(0));
    const std::size_t spare = touching_ <= kMostSpareRows && !touches_band ? touching_ : 0;
    if (spare > 0) rows_.back().end = end_of_touching_;
    if (rows_.size() + spare != size_) {
      return "the grid has " + counted(rows_.size() + spare, "row") + " of " + counted(size_, "cell") +
             ", so it is not square";
    }
    if (may_have_dropped_row())
      return "a line of dashes in the grid may be a rule or an empty row; write its blanks as dots";
    std::vector<std::string> labels(rows_.size());
    std::ranges::transform(rows_, labels.begin(), &Row::label);
    return view_.style.has_label && !counts_up(labels) ? "the rows are not numbered" : "";
  }

  std::optional<int> common_step(std::vector<int> Row::* places) const {
    const auto is_like_first = [&](const Row& row) { return row.*places == rows_[0].*places; };
    return std::ranges::all_of(rows_, is_like_first) ? step_of(rows_[0].*places, std::ssize(rows_))
                                                     : std::nullopt;
  }

  std::optional<Shape> drawn_shape() const {
    const int size = static_cast<int>(size_);
    const auto is_ragged = [&](const Row& row) {
      return !row.borders.empty() && std::ssize(row.borders) + 1 < size && !step_of(row.borders, size);
    };
    if (2 * std::ranges::count_if(rows_, is_ragged) >= size && !common_step(&Row::groups))
      refuse_variant("jigsaw");
    const std::optional<int> height = step_of(gap_places(), size);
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

  Context* context_;
  View view_;
  std::vector<PlacedRow> rows_;
  std::size_t size_ = 0;
  std::string fault_;
  std::size_t touching_ = 0;
  Lines::Mark end_of_touching_;
  std::optional<int> gap_after_;
};

}  // namespace

Outcome read_grid(Context& context, std::string_view /*line*/, Record& record) {
  const bool has_letters = context.options.alphabet == Alphabet::letters;
  const Block plain(context, context.start, {.style = {.has_letters = has_letters}});
  const bool has_heading = plain.is_grid() && plain.starts_with_heading();
  for (const bool skips_first_row : {true, false}) {
    if (skips_first_row && !has_heading) continue;
    if (!skips_first_row && plain.is_sound()) break;
    for (View view : {View{}, View{.keeps_bare_rows = true}, View{.style = {.stars_are_borders = true}},
                      View{.style = {.has_label = true}}}) {
      view.skips_first_row = skips_first_row;
      view.style.has_letters = has_letters;
      const Block block(context, context.start, view);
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
