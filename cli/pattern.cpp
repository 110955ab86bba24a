#include "pattern.hpp"

#include <filesystem>
#include <sstream>
#include <utility>

#include "nonet/read.hpp"
#include "source.hpp"

namespace nonet::cli {
namespace {

constexpr std::size_t kMostBytes = std::size_t{1} << 16;

std::string text_of(const std::string& argument) {
  std::error_code no_file;
  if (argument != "-" && !std::filesystem::exists(argument, no_file)) return argument;
  Source source(argument, {});
  std::string text(kMostBytes, '\0');
  std::size_t size = 0;
  while (size < text.size()) {
    const std::size_t more = source.read(std::span(text).subspan(size));
    if (more == 0) break;
    size += more;
  }
  text.resize(size);
  return text;
}

// The cells, if the text is nothing else: one word, or a square of symbols.
std::optional<std::string> bare_cells(std::string text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  std::string cells;
  std::size_t words = 0;
  std::istringstream stream(text);
  for (std::string word; stream >> word; ++words) cells += word;
  const std::optional<Shape> shape = Shape::for_cell_count(cells.size());
  if (!shape || (words != 1 && words != cells.size() && std::cmp_not_equal(words, shape->size())))
    return std::nullopt;
  return cells;
}

// Readers of puzzles take `x` and `*` for blanks, but in a mask they are the clues.
std::optional<Grid> read_mask(const std::string& text, std::optional<Shape> shape) {
  std::optional<std::string> cells = bare_cells(text);
  if (!cells) return std::nullopt;
  const bool zero_is_digit = cells->size() == kMaxCells && cells->find('.') != std::string::npos;
  const std::string_view blanks = zero_is_digit ? ".-_" : ".-_0";
  if (cells->find_first_of(blanks) == std::string::npos) return std::nullopt;
  for (char& symbol : *cells) symbol = blanks.find(symbol) == std::string_view::npos ? '1' : '.';
  return Grid::parse(*cells, shape);
}

}  // namespace

Grid read_pattern(const std::string& argument, std::optional<Shape> shape) try {
  const std::string text = text_of(argument);
  if (const std::optional<Grid> mask = read_mask(text, shape)) return *mask;
  const std::vector<Record> records = read_all(text, {.shape = shape});
  if (records.empty()) throw Error("it is neither a file nor a grid");
  if (records.front().error) throw Error(*records.front().error);
  const Grid& puzzle = records.front().position.givens;
  if (puzzle.filled_count() == 0) throw Error("it has no clues; give a mask alone, with no title or frame");
  return puzzle;
} catch (const Error& error) {
  throw Error(std::string("--pattern: ") + error.what());
}

}  // namespace nonet::cli
