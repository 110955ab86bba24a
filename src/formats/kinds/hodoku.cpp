// HoDoKu's library line, `:technique:digits:cells:deleted:...`, whose later fields describe a step and not
// the position. Forums leave out the first two. Among the cells `+5` is an entry.
#include "formats/cells.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/symbols.hpp"

namespace nonet::formats {

bool read_hodoku(std::string_view line, Decoder& decoder, Record& record) {
  if (!line.starts_with(':') && (!has(line, '+') || line.starts_with("+-"))) return false;
  auto fields = split(line, ':');
  if (line.starts_with(':') && fields.size() >= 4 && has_any(fields[1].substr(0, 1), kDecimals)) {
    fields.erase(fields.begin(), fields.begin() + 3);
  } else {
    const std::string_view cells = fields[0].substr(0, find_any(fields[0], " \t,;"));
    const std::size_t count = count_any(cells, kCellSymbols);
    const bool has_entries =
        count < cells.size() && has_only(cells, kCellSymbols.with('+')) && has_any(cells, kDecimals);
    if (!has_entries || !Shape::for_cell_count(count) || has(cells, "+-") || cells.ends_with('+'))
      return false;
    record.tail = trim(line.substr(cells.size()));
    if (cells != fields[0]) fields = {cells};
  }
  std::string symbols;
  std::vector<int> entered;
  for (const char symbol : fields[0]) {
    if (symbol == '+') {
      entered.push_back(static_cast<int>(symbols.size()));
    } else {
      symbols += symbol;
    }
  }
  decoder.symbols(record, symbols);
  Position& position = record.position;
  for (const int index : entered) {
    if (index >= std::ssize(symbols) || !position.filled.is_filled(Cell(index)))
      throw Error("a + stands before no digit");
    position.givens.clear(Cell(index));
  }
  const Shape shape = position.shape();
  for (const std::string_view triple :
       words(fields.size() > 1 ? fields[1].substr(0, fields[1].find('#')) : "")) {
    const auto is_inside = [&](char symbol) {
      return value_of(symbol) > 0 && value_of(symbol) <= shape.size();
    };
    if (triple.size() != 3 || !std::ranges::all_of(triple, is_inside))
      throw Error(quote(triple) +
                  " is not a deleted candidate: that is a digit, a row and a column, such as 436");
    marks_of(position)[shape.cell(value_of(triple[1]) - 1, value_of(triple[2]) - 1)].erase(
        Digit::from_value(value_of(triple[0])));
  }
  return true;
}

void append_hodoku(std::string& out, const Position& position) {
  require_9x9(position, "hodoku");
  const CellSet entered = entries(position);
  const std::string symbols = position.filled.line();
  out += ":0000:x:";
  for (const Cell cell : Shape().cells()) {
    if (entered.contains(cell)) out += '+';
    out += symbols[cell.index()];
  }
  std::string deleted;
  for (const auto [cell, digit] : eliminations(position)) {
    deleted +=
        std::to_string(100 * digit.value() + 10 * (Shape().row_of(cell) + 1) + Shape().column_of(cell) + 1) +
        ' ';
  }
  out.append(":").append(trim(deleted)).append(":::\n");
}

}  // namespace nonet::formats
