// A grid kept in a spreadsheet, a cell in each field. Empty fields are blanks, but so are margins, so the
// grid has to be found within the sheet.
#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "formats/cells.hpp"
#include "formats/symbols.hpp"
#include "formats/text/row.hpp"
#include "formats/text/sheet_rows.hpp"

namespace nonet::formats {
namespace {

std::size_t by_width(const SheetRow& row) { return row.fields.size(); }

// From `first` up to `end`.
struct Range {
  int first = 0;
  int end = 0;
  int size() const { return end - first; }
};

class Sheet {
 public:
  Sheet(Context& context, char separator) : context_(context), separator_(separator) {
    context.lines.return_to(context.start);
    rows_ = take_sheet_rows(context.lines, separator);
  }

  Outcome read(Record& record) {
    if (rows_.empty()) return Outcome::foreign;
    if (used_rows(height()).size() == 0)
      return separator_ == '|' ? Outcome::foreign : leave_after(height(), Outcome::skipped);
    if (height() == 1 || (width() < kFewestFields)) return Outcome::foreign;
    // Enough rows must be in sight below the first that is used.
    if (used_rows(height()).first > kMaxDigits) return leave_after(1, Outcome::skipped);
    drop_labels();
    drop_spacers();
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
    std::vector<std::string_view> heading(rows_[rows.first].fields.begin(), rows_[rows.first].fields.end());
    std::erase_if(heading, std::not_fn(is_cell));
    if (counts_up(heading) && rows.size() == std::ssize(heading) + 1) {
      rows_.erase(rows_.begin(), rows_.begin() + rows.first + 1);
    }
    const Range columns = used_columns();
    std::vector<std::string_view> labels;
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

  // Empty rows and columns may set the boxes apart. They do if the rest is square and the whole is not.
  void drop_spacers() {
    std::vector<int> columns;
    for (int at = 0, end = used_columns().end; at < end; ++at) {
      const auto uses = [&](const SheetRow& row) {
        return at < std::ssize(row.fields) && !row.fields[at].empty();
      };
      if (std::ranges::any_of(rows_, uses)) columns.push_back(at);
    }
    const auto is_empty = [](const SheetRow& row) { return std::ranges::none_of(row.fields, is_cell); };
    const int size = static_cast<int>(columns.size());
    const int span = std::max(used_rows(height()).size(), used_columns().size());
    const bool rest_is_square =
        height() - std::ranges::count_if(rows_, is_empty) == size && Shape::for_size(size);
    if (!rest_is_square || span == size || (span == 9 && size == 8) || largest_value() != size) return;
    std::erase_if(rows_, is_empty);
    for (SheetRow& row : rows_) {
      row.fields.resize(columns.back() + 1);
      for (int at = 0; at < size; ++at) std::swap(row.fields[at], row.fields[columns[at]]);
      row.fields.resize(size);
    }
  }

  // Of those that a grid within this sheet can hold.
  int largest_value() const {
    const int most = std::min(width(), kMaxDigits);
    int largest = 0;
    for (const SheetRow& row : rows_) {
      for (const std::string& field : row.fields) {
        const int value = field.size() == 1 ? value_of(field[0]) : to_int(field).value_or(0);
        if (value <= most) largest = std::max(largest, value);
      }
    }
    return largest;
  }

  int choose_size() const {
    const int columns = used_columns().size();
    if (columns > kMaxDigits)
      throw Error("its cells span " + counted(columns, "column") + ": put one grid below another");
    if (context_.options.shape) return context_.options.shape->size();
    // One long row is a fault in that row, not a larger grid.
    std::vector<std::size_t> widths(rows_.size());
    std::ranges::transform(rows_, widths.begin(), by_width);
    std::ranges::sort(widths);
    const int usual_width = separator_ == '\t' ? width() : static_cast<int>(widths[widths.size() / 2]);
    int size = std::min(usual_width, std::max(columns, largest_value()));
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
      if (height() < kMostSheetRows && all.size() <= size + size / 3) refuse(all.size(), all.end);
    }
    if (height() < size) refuse(height(), height());
    if (is_touched || ends_at_blank_line) return used.first > 2 ? used.first : 0;
    const bool is_first = !context_.follows_record();
    return place(record, used, size, height(),
                 is_first && used_columns().first <= size - used_columns().size(), "row");
  }

  int choose_left(const Record& record, int size, bool may_start_at_edge) {
    const Range used = used_columns();
    const auto is_written_blank = [](std::string_view field) {
      return field == "0" || field == "." || field == "-1";
    };
    const bool has_written_blanks = std::ranges::any_of(
        rows_, [&](const SheetRow& row) { return std::ranges::any_of(row.fields, is_written_blank); });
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

  std::vector<std::string_view> cells_from(int left) {
    std::vector<std::string_view> cells;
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
  for (const char separator : std::string_view(is_numpy_row(ascii) ? "\t;, " : "\t;,|")) {
    if (std::ranges::count(ascii, separator) + 1 < kFewestFields) continue;
    return Sheet(context, separator).read(record);
  }
  return Outcome::foreign;
}

}  // namespace nonet::formats
