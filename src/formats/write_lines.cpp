#include "formats/line_kernels.hpp"
#include "formats/symbols.hpp"
#include "nonet/write.hpp"

namespace nonet {
namespace {

std::string box_tail(Shape shape) {
  return shape == Shape::for_size(shape.size()) ? "" : " box=" + shape.name();
}

void append_numbers(std::string& out, const Grid& grid) {
  for (const int value : grid.values()) out += (value == 0 ? "." : std::to_string(value)) + ' ';
  out.pop_back();
}

void append_grids(std::string& out, GridSpan grids, Alphabet alphabet, std::string_view ending) {
  if (alphabet == Alphabet::numbers) {
    for (std::size_t index = 0; index < grids.size(); ++index) {
      append_numbers(out, grids[index]);
      out += ending;
    }
    return;
  }
  const std::size_t start = out.size();
  const std::size_t end = start + grids.values().size() + grids.size() * ending.size();
  out.resize(end + formats::kKernelSlack);
  formats::encode_lines(grids, formats::symbols_of(alphabet), ending, out.data() + start);
  out.resize(end);
}

}  // namespace

void append_line(std::string& out, const Grid& grid, Alphabet alphabet) {
  append_grids(out, {grid.shape(), grid.values()}, alphabet, box_tail(grid.shape()));
}

void append_lines(std::string& out, GridSpan grids, Alphabet alphabet) {
  append_grids(out, grids, alphabet, box_tail(grids.shape()) + '\n');
}

std::optional<std::string> sukaku_line(const Position& position) {
  if (!position.marks || !find_output_format("line").loses_marks(position)) return std::nullopt;
  std::string line;
  find_output_format("sukaku").append(line, position);
  line.pop_back();
  return line;
}

}  // namespace nonet
