#include <utility>

#include "formats/text/strings.hpp"
#include "nonet/read.hpp"

namespace nonet {
namespace {

// The cells, if the text is nothing else: one word, or a square of symbols.
std::optional<std::string> bare_cells(std::string_view text) {
  if (text.starts_with(formats::kByteOrderMark)) text.remove_prefix(formats::kByteOrderMark.size());
  std::string cells;
  std::size_t words = 0;
  for (const std::string_view word : formats::words(text)) {
    cells += word;
    ++words;
  }
  const std::optional<Shape> shape = Shape::for_cell_count(cells.size());
  if (!shape || (words != 1 && words != cells.size() && std::cmp_not_equal(words, shape->size())))
    return std::nullopt;
  return cells;
}

// Readers of puzzles take `x` and `*` for blanks, but in a mask they are the clues.
std::optional<Grid> read_mask(std::string_view text, std::optional<Shape> shape) {
  std::optional<std::string> cells = bare_cells(text);
  if (!cells) return std::nullopt;
  const bool zero_is_digit = cells->size() == kMaxCells && cells->find('.') != std::string::npos;
  const std::string_view blanks = zero_is_digit ? ".-_" : ".-_0";
  if (cells->find_first_of(blanks) == std::string::npos) return std::nullopt;
  for (char& symbol : *cells) symbol = blanks.find(symbol) == std::string_view::npos ? '1' : '.';
  return Grid::parse(*cells, shape);
}

}  // namespace

Grid read_pattern(std::string_view text, std::optional<Shape> shape) {
  if (const std::optional<Grid> mask = read_mask(text, shape)) return *mask;
  const Batch batch = Reader(source_of(text), {.shape = shape}).next(1);
  if (batch.empty()) throw Error("the pattern is not a grid");
  const Record record = batch[0];
  if (record.error) throw Error(*record.error);
  if (record.position.givens.filled_count() == 0)
    throw Error("the pattern has no clues; give a mask alone, with no title or frame");
  return record.position.givens;
}

}  // namespace nonet
