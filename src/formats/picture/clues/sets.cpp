// Cages and other sets of cells: an outline, with a total or a tag in a gap at its top left.
#include <array>

#include "formats/picture/clues.hpp"
#include "grid/cells.hpp"

namespace nonet::picture {
namespace {

constexpr double kInset = 0.09, kNestedInset = 0.06;
constexpr int kMostNesting = 3;

// One outline.
struct Enclosure {
  std::vector<Cell> cells;
  std::string label;
  double dash = 0;
  /// Written at the bottom right of each cell, if there are any.
  std::vector<std::string> cell_labels = {};
};

// "A" to "Z", then "AA" and so on.
std::string letter(int index) {
  return (index < 26 ? "" : letter(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

bool is_moved_copy(std::span<const Cell> first, std::span<const Cell> second, Shape shape) {
  const Point shift = corner_of(second[0], shape) - corner_of(first[0], shape);
  return std::ranges::equal(first, second, [&](Cell from, Cell to) {
    return length(corner_of(from, shape) + shift - corner_of(to, shape)) == 0;
  });
}

class Enclosures {
 public:
  explicit Enclosures(const Rules& rules) : shape_(rules.shape()) {
    for (const Clue& clue : rules.clues()) add(clue);
  }

  std::vector<Enclosure> all;
  bool has_scattered = false;
  bool has_numbered_clone = false;

 private:
  void add(const Clue& clue) {
    const std::string total = clue.values.empty() ? "" : std::to_string(clue.values[0]);
    switch (clue.kind) {
      case ClueKind::cage:
        return add_whole({clue.cells, total, 0.075});
      case ClueKind::extra_region:
        return add_whole({clue.cells, ""});
      case ClueKind::sum:
        add_whole({clue.cells, '=' + total, 0.03});
        for (const int weight : std::span(clue.values).subspan(1))
          all.back().cell_labels.push_back(weight == 1 ? "" : "×" + std::to_string(weight));
        return;
      case ClueKind::clone:
        return add_parts(clue, 2, "");
      case ClueKind::same_values:
        return add_parts(clue, clue.values.at(0), "~");
      default:
        return;
    }
  }

  // The pieces of a scattered set share a letter.
  void add_whole(Enclosure enclosure) {
    if (first_cells_of_pieces(set_of(enclosure.cells), shape_).size() > 1) {
      enclosure.label += letter(letters_++);
      has_scattered = true;
    }
    all.push_back(std::move(enclosure));
  }

  void add_parts(const Clue& clue, std::size_t count, const std::string& sign) {
    const std::span cells(clue.cells);
    const std::size_t size = cells.size() / count;
    const std::string label = sign + letter(letters_++);
    // The cells of a clone that is turned or scrambled are numbered.
    const bool numbered =
        clue.kind == ClueKind::clone && !is_moved_copy(cells.first(size), cells.last(size), shape_);
    has_numbered_clone |= numbered;
    for (std::size_t first = 0; first < cells.size(); first += size) {
      const std::span part = cells.subspan(first, size);
      Enclosure& added = all.emplace_back(Enclosure{{part.begin(), part.end()}, label});
      if (first_cells_of_pieces(set_of(part), shape_).size() > 1)
        added.label += std::to_string(first / size + 1);
      for (std::size_t at = 0; numbered && at < size; ++at)
        added.cell_labels.push_back(std::to_string(at + 1));
    }
  }

  Shape shape_;
  int letters_ = 0;
};

// Shortens the sides that would run through a label, which fills `cell` from its corner to `reach`.
void make_gap(std::vector<Side>& sides, Point cell, Point reach) {
  for (auto& [from, to] : sides) {
    const Point within = from - cell;
    if (std::min(within.x, within.y) < 0 || std::max(within.x, within.y) > 0.5) continue;
    if (from.y == to.y) {
      from.x = std::clamp(cell.x + reach.x, from.x, to.x);
    } else {
      from.y = std::clamp(cell.y + reach.y, from.y, to.y);
    }
  }
  std::erase_if(sides, [](const Side& side) { return length(side.to - side.from) == 0; });
}

}  // namespace

bool has_corner_labels(const Rules& rules) {
  using enum ClueKind;
  return std::ranges::any_of(
      std::array{cage, sum, clone, same_values, allowed, row_indexer, column_indexer, box_indexer},
      [&](ClueKind kind) { return has_kind(rules, kind); });
}

void add_set_clues(Pen& pen, const Rules& rules, bool large_print) {
  if (rules.clues().empty()) return;
  const Shape shape = rules.shape();
  const double size = kCornerType * (large_print ? 1.12 : 1),
               drop = kCornerDrop + (pen.type_size(size) - kCornerType) / 3;
  std::array<CellSet, kMostNesting> outlined;
  // How far labels reach into each cell.
  std::vector<double> written(shape.cell_count(), 0.07);
  for (const Enclosure& enclosure : Enclosures(rules).all) {
    const CellSet cells = set_of(enclosure.cells);
    int depth = 0;
    while (depth + 1 < kMostNesting && outlined[depth].intersects(cells)) ++depth;
    outlined[depth] |= cells;
    std::vector<Side> sides = outline_of(cells, shape, kInset + depth * kNestedInset);
    for (const Cell first : first_cells_of_pieces(cells, shape)) {
      if (enclosure.label.empty()) break;
      const double width = pen.text_width(enclosure.label, size);
      double& reach = written[first.index()];
      pen.label(corner_of(first, shape) + Point{reach + width / 2, drop}, enclosure.label, size, 600,
                Ink::clue);
      reach += width + 0.05;
      make_gap(sides, corner_of(first, shape), {reach, drop + 0.62 * pen.type_size(size)});
    }
    pen.outline(sides, {large_print ? 0.024 : 0.02, Ink::cage, enclosure.dash});
    for (std::size_t at = 0; at < enclosure.cell_labels.size(); ++at) {
      const std::string& text = enclosure.cell_labels[at];
      if (!text.empty())
        pen.label(corner_of(enclosure.cells[at], shape) + Point{0.76, 0.78}, text, 0.18, 600, Ink::clue);
    }
  }
}

std::vector<std::string> key_to_sets(const Rules& rules) {
  const Enclosures enclosures(rules);
  std::vector<std::string> phrases;
  if (has_kind(rules, ClueKind::sum)) phrases.emplace_back("= marks a sum");
  if (has_kind(rules, ClueKind::clone)) phrases.emplace_back("shaded shapes with one letter are clones");
  if (enclosures.has_numbered_clone) phrases.emplace_back("their cells pair up by the small numbers");
  if (has_kind(rules, ClueKind::same_values)) phrases.emplace_back("areas with ~ and one letter are twins");
  if (enclosures.has_scattered) phrases.emplace_back("pieces with one letter belong together");
  return phrases;
}

}  // namespace nonet::picture
