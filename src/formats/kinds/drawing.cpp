// Writing grids with borders: of givens, and of pencil marks.
#include <algorithm>
#include <vector>

#include "formats/cells.hpp"

namespace nonet::formats {
namespace {

void append_bordered(std::string& out, Shape shape, std::span<const std::string> cells) {
  std::vector<std::size_t> widths(shape.size());
  for (const Cell cell : shape.cells()) {
    std::size_t& width = widths[shape.column_of(cell)];
    width = std::max(width, cells[cell.index()].size());
  }
  std::string rule;
  for (int column = 0; column < shape.size(); ++column) {
    if (column % shape.box_columns() == 0) rule += "+-";
    rule.append(widths[column] + 1, '-');
  }
  rule += "+\n";
  for (int row = 0; row < shape.size(); ++row) {
    if (row % shape.box_rows() == 0) out += rule;
    for (int column = 0; column < shape.size(); ++column) {
      const std::string& cell = cells[shape.cell(row, column).index()];
      if (column % shape.box_columns() == 0) out += "| ";
      out.append(cell).append(widths[column] + 1 - cell.size(), ' ');
    }
    out += "|\n";
  }
  out += rule;
}

}  // namespace

void append_grid(std::string& out, const Position& position) {
  std::vector<std::string> cells;
  for (const char symbol : position.givens.line()) cells.emplace_back(1, symbol);
  append_bordered(out, position.shape(), cells);
}

void append_pencilmarks(std::string& out, const Position& position) {
  const Shape shape = position.shape();
  const Candidates candidates = position.candidates();
  std::vector<std::string> cells;
  for (const Cell cell : shape.cells()) {
    const std::string list = to_list(candidates[cell]);
    if (position.filled.is_filled(cell)) {
      cells.push_back(position.givens.is_filled(cell) ? list : '+' + list);
    } else {
      // Brackets keep a last candidate from reading as a given, and 1 and 2 from reading as twelve.
      const bool reads_as_digit = list.size() <= 1 || to_int(list).value_or(shape.size() + 1) <= shape.size();
      cells.push_back(reads_as_digit ? '(' + list + ')' : list);
    }
  }
  append_bordered(out, shape, cells);
}

}  // namespace nonet::formats
