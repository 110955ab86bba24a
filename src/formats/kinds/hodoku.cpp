// HoDoKu's library line, `:technique:digits:cells:deleted:...`. The later fields describe a step, not the
// position.
#include "formats/cells.hpp"

namespace nonet::formats {

Outcome read_hodoku(Context& context, std::string_view line, Record& record) {
  if (!trim(line).starts_with(':')) return Outcome::foreign;
  const auto fields = split(trim(line), ':');
  if (fields.size() < 4 || fields[1].empty() || !is_decimal(fields[1][0])) return Outcome::foreign;

  std::string symbols;
  std::vector<int> entered;
  for (const char symbol : fields[3]) {
    if (symbol == '+') {
      entered.push_back(static_cast<int>(symbols.size()));
    } else {
      symbols += symbol;
    }
  }
  decode_symbols(context, record, symbols, Shape());
  Position& position = record.position;
  require_9x9(position, "hodoku");
  for (const int index : entered) {
    if (index >= std::ssize(symbols) || !position.filled.is_filled(Cell(index)))
      throw Error("a + stands before no digit");
    position.givens.clear(Cell(index));
  }
  for (const std::string_view triple : words(fields.size() > 4 ? fields[4] : "")) {
    if (triple.size() != 3 || !has_only(triple, "123456789")) {
      throw Error(quote(triple) +
                  " is not a deleted candidate: that is a digit, a row and a column, such as 436");
    }
    marks_of(position)[Shape().cell(triple[1] - '1', triple[2] - '1')].erase(Digit(triple[0] - '1'));
  }
  return Outcome::read;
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
