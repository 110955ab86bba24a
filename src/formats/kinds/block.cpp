#include <algorithm>
#include <bit>
#include <utility>

#include "formats/cells.hpp"
#include "formats/kinds/grid.hpp"
#include "grid/sort.hpp"

namespace nonet::formats {
namespace {

// So few rows after a grid are its own, not the start of the next.
constexpr std::size_t kMostSpareRows = 2;

// The step at which `places` divide `size`, if they do so evenly.
std::optional<int> step_of(Places places, int size) {
  const int step = std::countr_zero(places);
  if (places == 0 || step < 2 || size % step != 0) return std::nullopt;
  Places even = 0;
  for (int at = step; at < size; at += step) even |= Places{1} << at;
  return places == even ? std::optional(step) : std::nullopt;
}

bool is_one_sign(const Row& row) {
  return std::ranges::adjacent_find(row.cells(), std::not_equal_to()) == row.cells().end();
}

bool is_empty(const Row& row) { return row.room[0].empty() && is_one_sign(row); }

// The last field, if it is set off as no cell is: by the only separator of its kind, or by a bar before a
// word.
std::string_view without_remark(std::string_view line) {
  const std::size_t at = line.find_last_of("|,;\t");
  if (at == kNowhere) return line;
  const std::string_view remark = line.substr(at + 1);
  const bool is_apart = line[at] == '|'
                            ? std::ranges::count_if(remark, is_letter) > 1 && !has_any(remark, ".0")
                            : line.find(line[at]) == at;
  return is_apart ? line.substr(0, at) : line;
}

}  // namespace

Block::Block(Lines& lines, const Place& place, View view) : lines_(lines), view_(std::move(view)) {
  lines.return_to(place.start);
  gather(place.is_in_list);
  if (is_grid()) fault_ = find_fault();
}

bool Block::ends_with_empty_row() const { return is_empty(rows_.back()); }

void Block::read(Decoder& decoder, Record& record) const {
  lines_.return_to(rows_.back().end);
  record.line = rows_[0].line;
  if (!fault_.empty()) throw Error(fault_);
  std::vector<std::string_view> cells;
  cells.reserve(size_ * size_);
  for (const Row& row : rows_) cells.insert(cells.end(), row.room.begin(), row.room.begin() + size_);
  decoder.tokens(record, cells, {.shape = drawn_shape()});
}

// ` #` starts a comment, or in a forum's grid marks a cell.
bool Block::parse(std::string_view line, Row& row) const {
  if (view_.parse) return view_.parse(line, row);
  const bool is_row = parse_row(line, view_.style, row);
  const std::size_t tail = has(line, '#') ? line.find(" #") : kNowhere;
  if (tail == kNowhere || (is_row && (size_ == 0 ? !has(line, '.') : row.size == size_))) return is_row;
  return parse_row(line.substr(0, tail), view_.style, row) || parse_row(line, view_.style, row);
}

bool Block::take_row(bool must_come, PlacedRow& row) {
  constexpr int kWidestGap = 10;
  row.bare_length = 0;
  for (row.gap = 0; row.gap <= kWidestGap;) {
    row.line = lines_.number();
    const auto raw = must_come ? lines_.take() : lines_.take_if_sent();
    if (!raw) break;
    std::string_view line = is_ascii(*raw) ? *raw : plain_lines_.emplace_front(to_plain(*raw));
    if (view_.has_remarks) line = without_remark(line);
    const bool may_be_rule = is_rule(line);
    const bool is_row = !(may_be_rule && has_any(line, "+:")) && parse(line, row);
    const bool is_bare = is_row && (may_be_rule ? is_one_sign(row) : is_empty(row));
    const bool is_kept = is_bare && view_.keeps_bare_rows && Shape::for_size(static_cast<int>(row.size));
    if ((may_be_rule || is_bare) && !is_kept) {
      ++row.gap;
      if (is_bare) std::tie(row.bare_sign, row.bare_length) = std::pair(row.room[0], row.size);
    } else if (!is_row && has_only(line, " \t|")) {
      row.gap += has(line, '|') ? 1 : 2;
    } else {
      // A 4x4 on one line ends a grid of another size.
      const bool may_be_line =
          is_row && row.size == kMaxDigits && !rows_.empty() && has_only(trim(line), "01234.");
      row.end = lines_.mark();
      return is_row && (!may_be_line || (size_ > 0 ? size_ : rows_[0].size) == kMaxDigits);
    }
  }
  return false;
}

void Block::gather(bool is_in_list) {
  PlacedRow row;
  if (view_.skips_first_row && !take_row(true, row)) return;
  while (size_ == 0 || rows_.size() < size_) {
    // Among one-line puzzles a short line is more likely a slip than a first row, and awaits its answer.
    const bool may_be_alone = rows_.size() == 1 && rows_[0].size != 9 && is_in_list;
    if (!take_row(!may_be_alone, row)) break;
    rows_.reserve(kMostRowCells);
    rows_.push_back(row);
    // The middle one of three lengths is right even if one row is not.
    if (rows_.size() != 3) continue;
    std::array lengths = {rows_[0].size, rows_[1].size, rows_[2].size};
    sort(lengths);
    size_ = lengths[1];
  }
  if (size_ == 0 && !rows_.empty()) size_ = rows_.back().size;
  while (rows_.size() == size_ && is_grid() && touching_ <= kMostSpareRows) {
    if (!take_row(false, row) || row.size != size_ || is_empty(row)) return;
    if (touching_ == 0) gap_after_ = row.gap;
    if (row.gap > 0) return;
    end_of_touching_ = row.end;
    ++touching_;
  }
}

// Where rules divide a grid that stands alone, a stray blank line means nothing.
Places Block::gap_places() const {
  Places places = 0;
  Places rules = 0;
  for (int at = 1; at < std::ssize(rows_); ++at) {
    places |= rows_[at].gap > 0 ? Places{1} << at : 0;
    rules |= rows_[at].gap == 1 ? Places{1} << at : 0;
  }
  return touching_ == 0 && step_of(rules, std::ssize(rows_)) ? rules : places;
}

std::optional<int> Block::band_height() const { return step_of(gap_places(), std::ssize(rows_)); }

// If rows are missing, the last ones here are the next grid's, and the gaps show where it starts.
std::optional<int> Block::start_of_next_grid() const {
  const std::size_t gaps = std::popcount(gap_places());
  if (gaps == 0 || !gap_after_) return std::nullopt;
  const auto later_rows = std::span(rows_).subspan(1);
  const auto count_gaps = [&](int gap) -> std::size_t {
    return std::ranges::count(later_rows, gap, &PlacedRow::gap);
  };
  const auto last_widest =
      std::ranges::max_element(later_rows.rbegin(), later_rows.rend(), {}, &PlacedRow::gap);
  const int widest = static_cast<int>(later_rows.rend() - last_widest);
  const bool gaps_are_equal =
      count_gaps(last_widest->gap) == gaps || (count_gaps(1) == gaps && touching_ == 0);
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
bool Block::may_have_dropped_row() const {
  for (const PlacedRow& row : rows_) {
    const auto has_sign = [&](const Row& other) {
      return std::ranges::count(other.cells(), row.bare_sign) > 0;
    };
    if (row.bare_length != size_ || std::ranges::none_of(rows_, has_sign)) continue;
    if (gap_places() == 0 ? touching_ > 0 : !band_height()) return true;
  }
  return false;
}

std::string Block::find_fault() {
  if (const auto next = start_of_next_grid()) {
    rows_.resize(*next);
    touching_ = 0;
  }
  for (const PlacedRow& row : rows_) {
    if (row.size == size_) continue;
    return "line " + std::to_string(row.line) + " has " + counted(row.size, "cell") +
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

std::optional<Shape> Block::drawn_shape() const {
  const int size = static_cast<int>(size_);
  const auto common_step = [&](Places Row::* places) {
    const auto is_like_first = [&](const Row& row) { return row.*places == rows_[0].*places; };
    return std::ranges::all_of(rows_, is_like_first) ? step_of(rows_[0].*places, size) : std::nullopt;
  };
  const auto is_ragged = [&](const Row& row) {
    return row.borders != 0 && std::popcount(row.borders) + 1 < size && !step_of(row.borders, size);
  };
  if (2 * std::ranges::count_if(rows_, is_ragged) >= size && !common_step(&Row::groups))
    refuse_variant("jigsaw");
  const std::optional<int> height = band_height();
  std::optional<int> width = common_step(&Row::borders);
  if (height && width && *height * *width != size) {
    throw Error("its borders make boxes of " + counted(*height, "row") + " and " + counted(*width, "column") +
                ", which do not hold " + counted(size_, "digit"));
  }
  if (!width) width = height ? size / *height : common_step(&Row::groups);
  if (!width || !Shape::exists(size / *width, *width)) return std::nullopt;
  return Shape(size / *width, *width);
}

}  // namespace nonet::formats
