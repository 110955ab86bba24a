// Sukaku: for each cell, one character for each digit, which is the digit where it is possible.
#include <algorithm>

#include "formats/cells.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/text/strings.hpp"

namespace nonet::formats {
namespace {

std::optional<Shape> shape_for_length(std::size_t length) {
  for (const Shape shape : Shape::all()) {
    if (std::cmp_equal(shape.cell_count() * shape.size(), length)) return shape;
  }
  return std::nullopt;
}

std::size_t count_digits(std::string_view text) {
  return std::ranges::count_if(text, [](char symbol) { return symbol != '.' && symbol != '0'; });
}

// As a puzzle, such a line would have each digit in one column only.
bool is_sukaku_row(std::string_view line, std::size_t size) {
  if (line.size() != size * size) return false;
  for (std::size_t at = 0; at < line.size(); at += size) {
    if (!to_positional_digits(line.substr(at, size))) return false;
  }
  return count_digits(line) >= size;
}

}  // namespace

Outcome read_sukaku_rows(Context& context, std::string_view line, Record& record) {
  line = trim(line);
  const auto shape = Shape::for_cell_count(line.size());
  if (!shape || !is_sukaku_row(line, shape->size())) return Outcome::foreign;
  std::string text(line);
  for (int row = 1; row < shape->size(); ++row) {
    line = trim(context.lines.take_if_sent().value_or(""));
    if (line.empty()) line = trim(context.lines.take_if_sent().value_or(""));
    if (!is_sukaku_row(line, shape->size())) return Outcome::foreign;
    text += line;
  }
  // Four clues in their own columns do make a 4x4 puzzle. More would clash.
  if (shape->size() == 4 && std::cmp_equal(count_digits(text), shape->cell_count())) return Outcome::foreign;
  decode_sukaku(context, record, text, {});
  return Outcome::read;
}

bool is_sukaku(const Context& context, std::string_view text, std::optional<Shape> stated) {
  const auto shape = shape_for_length(text.size());
  // 64 characters are an 8x8, unless something says otherwise.
  if (shape != Shape(2, 2)) return shape.has_value();
  return context.options.format == "sukaku" || stated == shape || context.options.shape == shape;
}

void decode_sukaku(Context& context, Record& record, std::string_view text, std::optional<Shape> stated) {
  start_position(context, record, shape_for_length(text.size())->cell_count(), stated);
  Position& position = record.position;
  const Shape shape = position.shape();
  for (const Cell cell : shape.cells()) {
    const std::string_view places = text.substr(cell.index() * shape.size(), shape.size());
    const auto digits = to_positional_digits(places);
    if (!digits) {
      throw Error("it is as long as a Sukaku, but " + shape.name_of(cell) + " reads " + quote(places) +
                  ", where each digit should stand in its own place");
    }
    marks_of(position)[cell] = *digits;
    if (digits->size() == 1) position.givens.set(cell, digits->first());
  }
  position.filled = position.givens;
}

void append_sukaku(std::string& out, const Position& position) {
  const Shape shape = position.shape();
  const Candidates possible(position.filled);
  for (const Cell cell : shape.cells()) {
    const bool is_filled = position.filled.is_filled(cell);
    DigitSet digits = position.marks && !is_filled ? (*position.marks)[cell] : possible[cell];
    // A last candidate would read back as a given. Digits that its peers hold prevent that, and change
    // nothing.
    if (!is_filled && digits.size() == 1) digits |= shape.digits() - possible[cell];
    for (const Digit digit : shape.digits()) out += digits.contains(digit) ? digit.symbol() : '.';
  }
  if (shape.size() == 4 || shape != Shape::for_size(shape.size())) out += " box=" + shape.name();
  out += '\n';
}

}  // namespace nonet::formats
