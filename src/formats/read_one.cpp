#include <algorithm>

#include "formats/text/strings.hpp"
#include "nonet/read.hpp"

namespace nonet {
namespace {

// The shape of a line of cells that can be in no alphabet but the standard one.
std::optional<Shape> shape_of_bare_line(std::string_view text) {
  const std::optional<Shape> shape = Shape::for_cell_count(text.size());
  if (!shape) return std::nullopt;
  constexpr int kDecimalDigits = 9;
  const int size = shape->size();
  // From 10x10 up, 0 may be a digit, and letters alone may be A-P.
  const char first = size > kDecimalDigits ? '1' : '0';
  const auto decimals = static_cast<unsigned char>('0' + std::min(size, kDecimalDigits) - first + 1);
  const auto letters = static_cast<unsigned char>(std::max(size - kDecimalDigits, 0));
  unsigned char has_stray = 0;
  unsigned char has_decimal = 0;
  for (const char symbol : text) {
    const bool is_decimal = static_cast<unsigned char>(symbol - first) < decimals;
    const bool is_letter = static_cast<unsigned char>(symbol - 'A') < letters;
    has_decimal |= static_cast<int>(is_decimal);
    has_stray |=
        static_cast<int>(!is_decimal) & static_cast<int>(!is_letter) & static_cast<int>(symbol != '.');
  }
  return has_stray == 0 && has_decimal != 0 ? shape : std::nullopt;
}

}  // namespace

Record read_one(std::string_view text, std::optional<Shape> shape) {
  // Setting up a reader takes longer than solving.
  if (const auto usual = shape_of_bare_line(text); usual && shape.value_or(*usual).size() == usual->size())
    return {.position = Grid::parse(text, shape.value_or(*usual)), .line = 1, .shape_is_assumed = !shape};
  Reader reader(source_of(text), {.shape = shape});
  const Batch batch = reader.next(1);
  if (batch.empty()) throw Error("the text holds no puzzle");
  Record record = batch[0];
  if (record.error)
    throw Error((record.line > 1 ? "line " + std::to_string(record.line) + ": " : "") + *record.error);
  if (!reader.next(1).empty())
    throw Error("the text holds more than one puzzle; parse or read it into a list first");
  return record;
}

Record OneByOne::read(std::string_view text) {
  const std::size_t end = text.rfind(" rules=");
  if (end == std::string_view::npos) return read_one(text, shape_);
  const std::string_view cells = text.substr(0, end);
  const std::string_view rules = text.substr(end);
  if (!shape_of_bare_line(cells) || formats::has_any(rules.substr(1), formats::kSpaces))
    return read_one(text, shape_);
  if (!last_ || rules != rules_ || last_->position.filled.values().size() != cells.size()) {
    last_ = read_one(text, shape_);
    rules_ = rules;
  }
  last_->position = {Grid::parse(cells, last_->position.shape()), last_->position.variant};
  return *last_;
}

}  // namespace nonet
