// Sukaku: for each cell, one character for each digit, which is the digit where it is possible.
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

}  // namespace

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
