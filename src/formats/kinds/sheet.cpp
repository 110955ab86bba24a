// A grid kept in a spreadsheet, a cell in each field. Empty fields are blanks, but so are margins, so the
// grid has to be found within the sheet: first its columns, and then its rows as those of any grid.
#include <algorithm>
#include <functional>
#include <vector>

#include "formats/cells.hpp"
#include "formats/kinds/grid.hpp"
#include "formats/symbols.hpp"
#include "formats/text/fields.hpp"
#include "grid/sort.hpp"

namespace nonet::formats {
namespace {

using Fields = std::vector<std::string_view>;
constexpr int kFewestFields = 4;
constexpr int kMostFields = 256;

// One sign, a number or a list of candidates; not an empty field or a word.
bool is_cell(std::string_view field) {
  if (field.size() <= 1) return !has_only(field, " \t\"'[]{}()");
  if (field.size() == character_length(field)) return true;
  return to_int(field) &&
         (field.size() == 2 || std::ranges::adjacent_find(field, std::greater_equal()) == field.end());
}

// Without quotes, brackets or a fraction of zero.
std::string_view clean(std::string_view field) {
  if (field.empty() || (field.size() <= 2 && is_cell(field))) return field;
  static const Fields numbers = words("-1 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16");
  field = bare(without_brackets(field));
  const auto number = std::ranges::find(numbers, without_fraction(field));
  return number == numbers.end() ? field : *number;
}

// Nothing unless the line has empty fields only, or more cells than words.
std::optional<Fields> parse_fields(std::string_view line, char separator) {
  if (std::ranges::count(line, separator) >= kMostFields || has_only(line, " ")) return std::nullopt;
  if (separator == '|' && trim(line).starts_with('|') && trim(line).ends_with('|'))
    line = trim(line).substr(1, trim(line).size() - 2);
  Fields fields = has(line, '"') ? split_fields(line, separator) : split(line, separator);
  std::ranges::transform(fields, fields.begin(), clean);
  const auto cells = std::ranges::count_if(fields, is_cell);
  const auto others = std::ssize(fields) - cells - std::ranges::count(fields, "");
  // Between bars, groups such as `..` or `12` are the packed cells of a drawn grid.
  const auto is_group = [&](std::string_view field) { return field.size() > (fields.size() < 10 ? 1 : 2); };
  const bool is_drawn = separator == '|' && (others > 0 || std::ranges::any_of(fields, is_group));
  const bool is_short = separator != '\t' && fields.size() < kFewestFields;
  return is_drawn || is_short || (others > 0 && others >= cells) ? std::nullopt : std::optional(fields);
}

// The lines that the grid may be within.
class Sheet {
 public:
  Sheet(Lines& lines, char separator) : separator_(separator) {
    for (int count = 0; count < 3 * kMaxDigits && std::ssize(rows_) < 2 * kMaxDigits; ++count) {
      const Lines::Mark before = lines.mark();
      // An empty field at the end of each row makes a 9x9 look like a 10x10.
      const auto raw =
          std::ssize(rows_) < std::min(width_, Shape().size()) ? lines.take() : lines.take_if_sent();
      if (!raw) break;
      const std::string_view line = is_ascii(*raw) ? *raw : plain_lines_.emplace_front(to_plain(*raw));
      if (has_only(line, " ") && (rows_.empty() || std::ssize(rows_) + 1 >= std::min(width_, kMaxDigits)))
        break;
      if (has_only(line, " ") || (separator == '|' && is_rule(line))) continue;
      std::optional<Fields> fields = parse_fields(line, separator);
      if (!fields) break;
      width_ = std::max(width_, static_cast<int>(fields->size()));
      const bool is_used = std::ranges::any_of(*fields, is_cell);
      if (rows_.empty()) tops_.push_back(before);
      if (is_used || !rows_.empty()) rows_.push_back(std::move(*fields));
      if (is_used) used_height_ = static_cast<int>(rows_.size());
      if (rows_.empty() && count > kMaxDigits) break;
      end_ = lines.mark();
    }
  }

  /// Where the empty rows above the first used one start, and lastly that one.
  const std::vector<Lines::Mark>& tops() const { return tops_; }
  bool starts_at_edge() const { return columns_[0] == 0; }

  /// False if this is no grid.
  bool find_columns(const ReadOptions& options) {
    if (rows_.size() < 2 || width_ < kFewestFields) return false;
    // Editors strip tabs from the ends of lines. Otherwise a row of another length has lost or gained a cell.
    std::vector<int> widths;
    widths.reserve(rows_.size());
    for (const Fields& row : rows_) widths.push_back(static_cast<int>(row.size()));
    sort(widths);
    has_written_blanks_ = std::ranges::any_of(rows_, [](const Fields& row) {
      return std::ranges::any_of(std::span(row).subspan(1),
                                 [](auto field) { return is_among(field, ". -1"); }) ||
             std::ranges::count(row, "0") > 1;
    });
    if (separator_ != '\t' || has_written_blanks_) width_ = widths[widths.size() / 2];
    // Where blanks are written, an empty row is a margin.
    if (has_written_blanks_) tops_.erase(tops_.begin(), tops_.end() - 1);
    for (int at = 0; at < width_; ++at) {
      if (std::ranges::any_of(column(at), is_cell)) columns_.push_back(at);
    }
    if (columns_.empty()) return false;
    // Names of rows count up, as a grid's own column may. They are one column more than a square has.
    const Fields labels = column(columns_[0]);
    if (counts_up(labels) && span() == std::ssize(labels) + 1) {
      edge_ = columns_[0] + 1;
      columns_.erase(columns_.begin());
    }
    size_ = options.shape ? options.shape->size() : choose_size();
    return true;
  }

  /// Fills in the empty columns, and says whether one of them may as well be a margin. Throws Error.
  bool place_columns(Lines& lines) {
    lines.return_to(end_);
    if (std::ssize(columns_) == size_) return false;
    if (span() > size_)
      throw Error("its cells span " + counted(span(), "column") + ": put one grid below another");
    const int earliest = std::max(edge_, columns_.back() + 1 - size_);
    const int latest = std::min(columns_[0], width_ - size_);
    columns_.clear();
    for (int at = 0; at < size_; ++at) columns_.push_back(earliest + at);
    // Each row may end with a separator.
    return earliest < latest && (earliest != 0 || width_ != size_ + 1);
  }

  bool parse(std::string_view line, Row& row) const {
    const std::optional<Fields> fields = parse_fields(line, separator_);
    if (!fields || (separator_ == '|' && is_rule(line))) return false;
    row = {.size = columns_.size()};
    for (std::size_t at = 0; at < row.size; ++at) {
      if (columns_[at] < std::ssize(*fields)) row.room[at] = (*fields)[columns_[at]];
      if (at > 0 && columns_[at] > columns_[at - 1] + 1) row.groups |= Places{1} << at;
    }
    const int surplus = static_cast<int>(fields->size()) - width_;
    const bool may_be_ragged = separator_ == '\t' && !has_written_blanks_ && surplus < 0;
    const bool lacks_last_separator = has_written_blanks_ && columns_.back() + 1 == std::ssize(*fields);
    if (!may_be_ragged && !lacks_last_separator && std::ranges::any_of(*fields, is_cell))
      row.size = std::clamp<int>(size_ + surplus, 1, kMostRowCells);
    return true;
  }

 private:
  int span() const { return columns_.back() - columns_[0] + 1; }

  Fields column(int at) const {
    Fields fields;
    fields.reserve(rows_.size());
    for (const Fields& row : rows_) {
      if (at < std::ssize(row) && !row[at].empty()) fields.push_back(row[at]);
    }
    return fields;
  }

  int choose_size() const {
    const int used = static_cast<int>(columns_.size());
    int largest = 0;
    for (const int at : columns_) {
      for (const std::string_view field : column(at)) {
        const int value = field.size() == 1 && span() > 9 ? value_of(field[0]) : to_int(field).value_or(0);
        if (value <= std::min(width_, kMaxDigits)) largest = std::max(largest, value);
      }
    }
    // Empty columns may set the boxes apart. A 9x9 can lack both a column and its 9.
    const auto used_rows =
        std::ranges::count_if(rows_, [](const Fields& row) { return std::ranges::any_of(row, is_cell); });
    const bool has_spacers =
        span() > used && used == largest && used_rows >= used && (span() != 9 || used != 8);
    if (has_spacers && Shape::for_size(used)) return used;
    int size = std::min(std::max(span(), largest), kMaxDigits);
    while (!Shape::for_size(size)) ++size;
    // A square sheet is the grid itself, unless the digits clearly make a smaller one within it.
    const bool is_smaller =
        used_height_ <= size && std::min(used_height_, span()) + 2 >= size && (size != 8 || width_ != 9);
    const bool is_square = edge_ == 0 && width_ == std::ssize(rows_) + std::ssize(tops_) - 1;
    return !is_smaller && is_square && Shape::for_size(width_) ? width_ : size;
  }

  char separator_;
  std::forward_list<std::string> plain_lines_;
  std::vector<Lines::Mark> tops_;
  Lines::Mark end_;
  /// From the first that is used.
  std::vector<Fields> rows_;
  int used_height_ = 0;
  int width_ = 0;
  bool has_written_blanks_ = false;
  /// Those that are used, and then those of the grid.
  std::vector<int> columns_;
  /// The first column after any names of rows.
  int edge_ = 0;
  int size_ = 0;
};

}  // namespace

bool is_numpy_row(std::string_view line) {
  return std::ranges::count(line, '+') >= kFewestFields && has(line, "e+0");
}

bool read_sheet(std::string_view line, const Place& place, Lines& lines, Decoder& decoder, Record& record) {
  const std::string_view separators = is_numpy_row(line) ? "\t;, " : "\t;,|";
  const auto* separator = std::ranges::find_if(
      separators, [&](char symbol) { return std::ranges::count(line, symbol) + 1 >= kFewestFields; });
  if (separator == separators.end() || is_rule(line)) return false;
  lines.return_to(place.start);
  Sheet sheet(lines, *separator);
  if (!sheet.find_columns(decoder.options())) return false;
  bool is_in_doubt = sheet.place_columns(lines);

  View view{.parse = std::bind_front(&Sheet::parse, &sheet), .keeps_bare_rows = true};
  const auto block_at = [&](std::size_t top, const View& its_view) {
    return Block(lines, {.start = sheet.tops()[top]}, its_view);
  };
  const std::size_t first_used = sheet.tops().size() - 1;
  std::optional<std::size_t> top;
  const auto is_alone = [](const Block& block) { return block.is_sound() && block.stands_alone(); };
  const View headed{.parse = view.parse, .skips_first_row = true, .keeps_bare_rows = true};
  const View banded{.parse = view.parse};
  if (const Block block = block_at(first_used, banded); is_alone(block) && block.band_height()) {
    view = banded;
  } else if (block.is_grid() && block.starts_with_names() && is_alone(block_at(first_used, headed))) {
    view = headed;
  } else {
    // It starts at its first digit, or as many rows higher as it has empty ones at its foot.
    bool has_room = false;
    for (std::size_t at = first_used + 1; at-- > 0;) {
      const Block higher = block_at(at, view);
      if (!higher.is_sound()) continue;
      is_in_doubt = is_in_doubt || has_room;
      top = at;
      has_room = higher.ends_with_empty_row();
      if (!has_room && (higher.stands_alone() || first_used > 2)) break;
    }
  }
  const Block block = block_at(top.value_or(first_used), view);
  if (!block.is_grid()) return false;
  block.read(decoder, record);
  if (!is_in_doubt) return true;
  const std::string cause = "an empty row or column beside the digits may be part of the grid or a margin";
  if (place.follows_record || top.value_or(first_used) > 0 || !sheet.starts_at_edge())
    throw Error(cause + "; write 0 or . in one of its blanks");
  decoder.doubt(Doubt::margin, record.line, cause + "; taken as part of it");
  return true;
}

}  // namespace nonet::formats
