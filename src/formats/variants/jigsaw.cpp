#include "formats/variants/jigsaw.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "formats/symbols.hpp"
#include "formats/text/strings.hpp"

namespace nonet::formats {
namespace {

constexpr SymbolSet kGaps = " \t,;:|\"";

std::vector<int> numbers_of(std::string_view labels) { return {labels.begin(), labels.end()}; }

bool is_connected(std::string_view layout) {
  const std::vector<int> labels = numbers_of(layout);
  return cells_by_label(label_patches(shape_of_layout(layout), labels)).size() ==
         cells_by_label(labels).size();
}

// Whether one of the first cells is like the one beside or below it. This rules out a solution in a few
// instructions.
bool starts_with_patch(std::string_view labels, int side) {
  constexpr std::size_t kCells = 8;
  const char* const first = labels.data();
  std::array<char, kCells> alike;
  for (std::size_t at = 0; at < kCells; ++at)
    alike[at] = static_cast<char>(static_cast<int>(first[at] == first[at + 1]) |
                                  static_cast<int>(first[at] == first[at + side]));
  return std::bit_cast<std::uint64_t>(alike) != 0;
}

// Regions that are the rows or the columns say nothing, so such a line is more likely a grid that clashes.
bool is_striped(std::string_view layout) {
  const std::size_t side = side_for(layout.size());
  bool has_rows = true;
  bool has_columns = true;
  for (std::size_t at = 0; at < layout.size(); ++at) {
    has_rows = has_rows && layout[at] == layout[at - at % side];
    has_columns = has_columns && layout[at] == layout[at % side];
  }
  return has_rows || has_columns;
}

}  // namespace

// Regions that are a little too large or small still count, so that they get an error. A puzzle has far more
// blanks than that, or too few neighbours alike.
bool resembles_layout(std::string_view labels) {
  const int side = side_for(labels.size());
  if (side == 0 || !starts_with_patch(labels, side)) return false;
  std::array<std::uint8_t, 'z' + 1> sizes{};
  int regions = 0;
  for (const char label : labels) {
    if (!is_decimal(label) && !is_letter(label)) return false;
    regions += sizes[label]++ == 0;
    if (2 * sizes[label] > 3 * side) return false;
  }
  int alike = 0;
  for (int at = 1; at < side * side; ++at) {
    if (at % side != 0 && labels[at] == labels[at - 1]) ++alike;
    if (at >= side && labels[at] == labels[at - side]) ++alike;
  }
  return regions == side && 3 * alike >= 2 * side * (side - 1) &&
         std::ranges::all_of(sizes, [&](int size) { return size == 0 || 2 * size >= side; });
}

int side_for(std::size_t cells) {
  static constexpr auto kSides = [] {
    std::array<std::uint8_t, kMaxCells + 1> sides{};
    for (std::size_t side = 4; side <= kMaxDigits; ++side)
      sides[side * side] = static_cast<std::uint8_t>(side);
    return sides;
  }();
  return cells < kSides.size() ? kSides[cells] : 0;
}

std::optional<JigsawLine> find_jigsaw(std::string_view line) {
  if (line.size() < Shape(2, 2).cell_count()) return std::nullopt;
  const std::vector<std::string_view> fields = words(line, kGaps);
  for (std::size_t at = 0; at < fields.size(); ++at) {
    const std::string_view word = fields[at];
    const std::string_view tail = trim(line.substr(span_of(line, word).size()), kGaps);
    const std::size_t half = word.size() / 2;
    if (word.size() % 2 == 0 && resembles_layout(word.substr(half)))
      return JigsawLine{word.substr(0, half), word.substr(half), tail};
    if (!resembles_layout(word)) continue;
    // The cells are the first other field of that length, unless that is the solution.
    std::string_view cells;
    for (const std::string_view other : fields) {
      if (other.size() != word.size() || other.data() == word.data()) continue;
      if (cells.empty() || (!has_blanks(cells) && has_blanks(other))) cells = other;
    }
    if (!cells.empty() || (is_connected(word) && !is_striped(word))) return JigsawLine{cells, word, tail};
  }
  return std::nullopt;
}

Shape shape_of_layout(std::string_view layout) { return Shape::for_variant(side_for(layout.size())); }

void set_layout(Draft& draft, std::string_view layout) { draft.set_regions(numbers_of(layout)); }

std::string tails_of_layout(std::string_view layout) {
  Draft draft(shape_of_layout(layout));
  set_layout(draft, layout);
  return std::move(draft).finish().tails();
}

}  // namespace nonet::formats
