// A grid kept in a spreadsheet, a cell in each field. Empty fields are blanks, but so are margins, so the
// grid has to be found within the sheet.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>
#include <vector>

#include "formats/cells.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/symbols.hpp"
#include "formats/text/fields.hpp"
#include "formats/text/row.hpp"

namespace nonet::formats {
namespace {

constexpr int kSmallest = 4;
constexpr int kMostFields = 256;
// A grid, its margins, and enough of what follows to see where it ends.
constexpr int kMostRows = 2 * kMaxDigits + 8;

struct SheetRow {
  std::vector<std::string> fields;
  std::uint64_t line = 0;
  Lines::Mark end;
  bool follows_blank_line = false;
};

// From `first` up to `end`.
struct Range {
  int first = 0;
  int end = 0;
  int size() const { return end - first; }
};

bool is_cell(std::string_view field) {
  if (field.size() == 1) return is_cell_symbol(field[0]);
  return to_int(field).has_value() && field.size() <= 2;
}

// The fields of a line that has more cells than words in it.
std::optional<std::vector<std::string>> parse_fields(std::string_view line, char separator) {
  if (std::ranges::count(line, separator) >= kMostFields) return std::nullopt;
  if (separator == '|' && trim(line).starts_with('|') && trim(line).ends_with('|')) {
    line = trim(line).substr(1, trim(line).size() - 2);
  }
  std::vector<std::string> fields;
  for (std::string_view field : split_fields(line, separator)) {
    fields.push_back(without_fraction(bare(trim(field, " []{}"))));
  }
  const auto cells = std::ranges::count_if(fields, is_cell);
  const auto others = std::ssize(fields) - cells - std::ranges::count(fields, "");
  // Between bars, short groups such as `..` or `12` are packed cells or candidates.
  const bool is_drawn =
      separator == '|' &&
      (others > 0 || (fields.size() < 10 && std::ranges::any_of(fields, [](const std::string& field) {
                        return field.size() > 1;
                      })));
  if (is_drawn || (others > 0 && others >= cells)) return std::nullopt;
  return fields;
}

class Sheet {
 public:
  Sheet(Context& context, char separator) : context_(context), separator_(separator) { gather(); }

  Outcome read(Record& record) {
    if (rows_.empty()) return Outcome::foreign;
    if (used_columns().size() == 0)
      return separator_ == '|' ? Outcome::foreign : leave_after(height(), Outcome::skipped);
    if (height() == 1 || (width() < kSmallest)) return Outcome::foreign;
    // Enough rows must be in sight below the first that is used.
    if (used_rows(height()).first > kMaxDigits) return leave_after(1, Outcome::skipped);
    drop_labels();
    leave_after(height(), Outcome::read);
    const int size = choose_size();
    const int top = choose_top(record, size);
    leave_after(std::min(top + size, height()), Outcome::read);
    rows_.resize(top + size);
    rows_.erase(rows_.begin(), rows_.begin() + top);
    record.line = rows_[0].line;
    decode_tokens(context_, record, cells_from(choose_left(record, size, top == 0)));
    return Outcome::read;
  }

 private:
  int height() const { return static_cast<int>(rows_.size()); }
  int width() const {
    int widest = 0;
    for (const SheetRow& row : rows_) widest = std::max(widest, static_cast<int>(row.fields.size()));
    return widest;
  }
  bool is_used(int row) const { return row < height() && std::ranges::any_of(rows_[row].fields, is_cell); }

  Outcome leave_after(int rows, Outcome outcome) {
    context_.lines.return_to(rows_[rows - 1].end);
    return outcome;
  }

  void gather() {
    Lines& lines = context_.lines;
    lines.return_to(context_.start);
    SheetRow row;
    for (int skipped = 0; height() < kMostRows && skipped < kMostRows;) {
      row.line = lines.number();
      const auto raw = height() < std::min(width(), 9) ? lines.take() : lines.take_if_sent();
      if (!raw) break;
      const std::string line = to_ascii(*raw);
      if (has_only(line, " ") || (separator_ == '|' && is_rule(line))) {
        row.follows_blank_line = separator_ != '|' || has_only(line, " ") || row.follows_blank_line;
        ++skipped;
        continue;
      }
      auto fields = parse_fields(line, separator_);
      if (!fields || (fields->size() < kSmallest && separator_ != '\t')) break;
      const bool has_other_size = std::abs(std::ssize(*fields) - width()) > 1 && separator_ != '\t';
      if (!rows_.empty() && row.follows_blank_line && has_other_size) break;
      row.fields = std::move(*fields);
      row.end = lines.mark();
      rows_.push_back(std::exchange(row, {}));
    }
  }

  Range used_columns() const {
    Range used{.first = width()};
    for (const SheetRow& row : rows_) {
      for (int at = 0; at < std::ssize(row.fields); ++at) {
        if (is_cell(row.fields[at])) used = {std::min(used.first, at), std::max(used.end, at + 1)};
      }
    }
    return used.end == 0 ? Range() : used;
  }

  // Of the `most` rows from the first that is used.
  Range used_rows(int most) const {
    Range used;
    while (used.first < height() && !is_used(used.first)) ++used.first;
    used.end = std::min(used.first + most, height());
    while (used.end > used.first && !is_used(used.end - 1)) --used.end;
    return used;
  }

  // Names of columns and rows count up, as a grid's own line may. They are one line more than a square has.
  void drop_labels() {
    const Range rows = used_rows(height());
    std::vector<std::string> heading = rows_[rows.first].fields;
    std::erase_if(heading, std::not_fn(is_cell));
    if (counts_up(heading) && rows.size() == std::ssize(heading) + 1) {
      rows_.erase(rows_.begin(), rows_.begin() + rows.first + 1);
    }
    const Range columns = used_columns();
    std::vector<std::string> labels;
    for (const SheetRow& row : rows_) {
      if (columns.first < std::ssize(row.fields) && !row.fields[columns.first].empty())
        labels.push_back(row.fields[columns.first]);
    }
    if (!counts_up(labels) || columns.size() != std::ssize(labels) + 1) return;
    for (SheetRow& row : rows_) {
      row.fields.erase(row.fields.begin(),
                       row.fields.begin() + std::min<std::size_t>(columns.first + 1, row.fields.size()));
    }
  }

  int choose_size() const {
    const int columns = used_columns().size();
    if (columns > kMaxDigits)
      throw Error("its cells span " + counted(columns, "column") + ": put one grid below another");
    if (context_.options.shape) return context_.options.shape->size();
    // One long row is a fault in that row, not a larger grid.
    std::vector<int> widths;
    int largest_value = 0;
    for (const SheetRow& row : rows_) {
      widths.push_back(static_cast<int>(row.fields.size()));
      for (const std::string& field : row.fields) {
        const std::size_t place =
            field.size() == 1 ? symbols_of(Alphabet::standard).find(field[0]) : kNowhere;
        const int value = place == kNowhere ? to_int(field).value_or(0) : static_cast<int>(place);
        if (value <= std::min(width(), kMaxDigits)) largest_value = std::max(largest_value, value);
      }
    }
    std::ranges::sort(widths);
    const int usual_width = separator_ == '\t' ? width() : widths[widths.size() / 2];
    int size = std::min(usual_width, std::max(columns, largest_value));
    while (!Shape::for_size(size)) ++size;
    // A square sheet is the grid itself, unless the digits clearly make a smaller one within it.
    const int rows = used_rows(height()).size();
    const bool is_smaller =
        rows <= size && std::min(rows, columns) + 2 >= size && (size != 8 || usual_width != 9);
    return !is_smaller && usual_width == height() && Shape::for_size(usual_width) ? usual_width : size;
  }

  // Where a grid starts whose used lines are `used`, among `extent` lines. It is in doubt if they leave room.
  int place(const Record& record, Range used, int size, int extent, bool may_start_at_edge,
            std::string_view line) {
    const int earliest = std::max(0, used.end - size);
    const int latest = std::min(used.first, extent - size);
    if (earliest >= latest) return earliest;
    const std::string cause =
        "an empty " + std::string(line) + " beside the digits may be part of the grid or a margin";
    if (earliest > 0 || !may_start_at_edge) throw Error(cause + "; write 0 or . in one of its blanks");
    context_.doubt(Doubt::margin, record.line, cause + "; taken as part of it");
    return 0;
  }

  int choose_top(const Record& record, int size) {
    const Range used = used_rows(size);
    const auto refuse = [&](int rows, int taken) {
      leave_after(taken, Outcome::read);
      throw Error("the grid has " + counted(rows, "row") + " of " + counted(size, "cell") +
                  ", so it is not square");
    };
    const int end = std::min(used.first + size, height());
    const bool is_touched = is_used(end) && !rows_[end].follows_blank_line;
    const bool ends_at_blank_line = size < height() && rows_[size].follows_blank_line;
    if (is_touched && !ends_at_blank_line) {
      for (int row = size - 1; row > 0; --row) {
        if (rows_[row].follows_blank_line) refuse(row, row);
      }
      const Range all = used_rows(height());
      if (height() < kMostRows && all.size() <= size + size / 3) refuse(all.size(), all.end);
    }
    if (height() < size) refuse(height(), height());
    if (is_touched || ends_at_blank_line) return used.first > 2 ? used.first : 0;
    const bool is_first = !context_.follows_record();
    return place(record, used, size, height(),
                 is_first && used_columns().first <= size - used_columns().size(), "row");
  }

  int choose_left(const Record& record, int size, bool may_start_at_edge) {
    const Range used = used_columns();
    const auto by_width = [](const SheetRow& row) { return row.fields.size(); };
    const bool has_written_blanks = std::ranges::any_of(rows_, [](const SheetRow& row) {
      return std::ranges::count(row.fields, "0") + std::ranges::count(row.fields, ".") +
                 std::ranges::count(row.fields, "-1") >
             0;
    });
    // Editors strip tabs from the ends of lines. Otherwise a row of another length has lost or gained a cell.
    const bool may_be_ragged = separator_ == '\t' && !has_written_blanks;
    const auto is_usual = [&](const SheetRow& row) {
      return 2 * std::ranges::count(rows_, by_width(row), by_width) > size;
    };
    const auto usual = std::ranges::find_if(rows_, is_usual);
    for (const SheetRow& row : rows_) {
      if (may_be_ragged || is_usual(row)) continue;
      const bool lacks_last_separator =
          has_written_blanks && std::ssize(row.fields) == size && used.end == size;
      if (lacks_last_separator) continue;
      throw Error("line " + std::to_string(row.line) + " has " + counted(row.fields.size(), "field") +
                  ", where the grid's rows have " +
                  std::to_string(usual == rows_.end() ? size : usual->fields.size()));
    }
    if (used.size() > size || (width() < size && !may_be_ragged)) {
      throw Error("the grid has " + counted(size, "row") + " of " + counted(used.size(), "cell") +
                  ", so it is not square");
    }
    if (width() == size + 1 && used.end <= size) return 0;  // Each row ends with a separator.
    return place(record, used, size, width(), may_start_at_edge, "column");
  }

  std::vector<std::string> cells_from(int left) {
    std::vector<std::string> cells;
    for (SheetRow& row : rows_) {
      row.fields.resize(left + rows_.size());
      cells.insert(cells.end(), row.fields.begin() + left, row.fields.end());
    }
    return cells;
  }

  Context& context_;
  char separator_;
  std::vector<SheetRow> rows_;
};

}  // namespace

Outcome read_sheet(Context& context, std::string_view line, Record& record) {
  const std::string ascii = to_ascii(line);
  if (is_rule(ascii)) return Outcome::foreign;
  // NumPy saves 5 as 5.000e+00, with spaces between.
  for (const char separator : std::string_view(has(ascii, "e+0") ? "\t;, " : "\t;,|")) {
    if (std::ranges::count(ascii, separator) + 1 < kSmallest) continue;
    return Sheet(context, separator).read(record);
  }
  return Outcome::foreign;
}

}  // namespace nonet::formats
