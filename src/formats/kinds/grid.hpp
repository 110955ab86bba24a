// Grids that stand row under row.
#pragma once

#include <forward_list>
#include <functional>
#include <vector>

#include "formats/kinds/kinds.hpp"
#include "formats/text/row.hpp"

namespace nonet::formats {

/// One way to see the lines of a grid.
struct View {
  /// Finds the cells of a plain line. Without it they are set apart by spaces and borders, or packed.
  std::function<bool(std::string_view, Row&)> parse = {};
  RowStyle style = {};
  bool skips_first_row = false;
  /// A line of nothing but `-`, `*`, `_` or empty fields is an empty row, if it has the length of one.
  bool keeps_bare_rows = false;
  /// The grid has been through a spreadsheet, and has gained a column of remarks.
  bool has_remarks = false;
};

/// The rows of one grid from some line on, as one view sees them.
class Block {
 public:
  Block(Lines& lines, const Place& place, View view);
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;

  /// A lone row is no grid, not even a broken one.
  bool is_grid() const { return rows_.size() > 1; }
  bool is_sound() const { return is_grid() && fault_.empty(); }
  /// No further row touches it.
  bool stands_alone() const { return touching_ == 0; }
  bool starts_with_names() const { return counts_up(rows_[0].cells()); }
  bool starts_with_heading() const { return rows_[0].size != size_ || starts_with_names(); }
  bool ends_with_empty_row() const;
  /// How many rows there are between the gaps, if those divide the grid evenly.
  std::optional<int> band_height() const;

  /// Takes its lines. Throws Error if it is not sound.
  void read(Decoder& decoder, Record& record) const;

 private:
  struct PlacedRow : Row {
    std::uint64_t line = 0;
    Lines::Mark end;
    /// How strongly it is set off from the row before: a rule counts 1 and a blank line 2.
    int gap = 0;
    /// The sign of a rule in that gap that could have been an empty row, and its length as one.
    std::string_view bare_sign;
    std::size_t bare_length = 0;
  };

  bool parse(std::string_view line, Row& row) const;
  bool take_row(bool must_come, PlacedRow& placed);
  void gather(bool is_in_list);
  Places gap_places() const;
  std::optional<int> start_of_next_grid() const;
  bool may_have_dropped_row() const;
  std::string find_fault();
  std::optional<Shape> drawn_shape() const;

  Lines& lines_;
  View view_;
  /// The rows point into the input, or into these where it has other characters.
  std::forward_list<std::string> plain_lines_;
  std::vector<PlacedRow> rows_;
  std::size_t size_ = 0;
  std::string fault_;
  std::size_t touching_ = 0;
  Lines::Mark end_of_touching_;
  std::optional<int> gap_after_;
};

// Each reads from `place.start` on, where `line` stands, and is false if no such grid starts there.

/// Any of those below.
bool read_grid(std::string_view line, const Place& place, Lines& lines, Decoder& decoder, Record& record);
/// With a cell in each field, as a spreadsheet keeps it.
bool read_sheet(std::string_view line, const Place& place, Lines& lines, Decoder& decoder, Record& record);
/// With spaces for blanks.
bool read_spaced(const Place& place, Lines& lines, Decoder& decoder, Record& record);
/// With signs for blanks.
bool read_drawn(const Place& place, Lines& lines, Decoder& decoder, Record& record);
/// Takes what Simple Sudoku writes after a grid into its position.
void read_progress(Lines& lines, Decoder& decoder, Position& position);

/// Throws Error, having taken them, if a line that has been taken and the next ones make a square of some
/// size in this range out of signs that are no cells.
void refuse_square(std::string_view line, Lines& lines, std::size_t smallest, std::size_t largest);

}  // namespace nonet::formats
