#include "pattern.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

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

// Readers of puzzles take `x` and `*` for blanks, but in a mask they are the clues.
std::optional<Grid> read_mask(std::string text, std::optional<Shape> shape) {
  std::erase_if(text, [](unsigned char symbol) { return std::isspace(symbol) != 0; });
  if (!Shape::for_cell_count(text.size()) || text.find_first_of("=,|") != std::string::npos)
    return std::nullopt;
  const bool zero_is_digit = text.size() == kMaxCells && text.find('.') != std::string::npos;
  const std::string_view blanks = zero_is_digit ? ".-_" : ".-_0";
  for (char& symbol : text) symbol = blanks.find(symbol) == std::string_view::npos ? '1' : '.';
  return Grid::parse(text, shape);
}

}  // namespace

Grid read_pattern(const std::string& argument, std::optional<Shape> shape) try {
  const std::string text = text_of(argument);
  if (const std::optional<Grid> mask = read_mask(text, shape)) return *mask;
  const std::vector<Record> records = read_all(text, {.shape = shape});
  if (records.empty()) throw Error("it is neither a file nor a grid");
  if (records.front().error) throw Error(*records.front().error);
  return records.front().position.givens;
} catch (const Error& error) {
  throw Error(std::string("--pattern: ") + error.what());
}

}  // namespace nonet::cli
