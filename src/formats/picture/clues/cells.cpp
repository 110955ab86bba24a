// Shaded cells, and the clues that stand in one cell.
#include <array>

#include "formats/picture/clues.hpp"
#include "grid/cells.hpp"

namespace nonet::picture {
namespace {

struct Indexer {
  ClueKind kind;
  const char* letter;
};
constexpr std::array<Indexer, 3> kIndexers = {
    {{ClueKind::row_indexer, "R"}, {ClueKind::column_indexer, "C"}, {ClueKind::box_indexer, "B"}}};

bool is_indexer(ClueKind kind) {
  return std::ranges::find(kIndexers, kind, &Indexer::kind) != kIndexers.end();
}

// Windows start one cell in from the edge and stand one cell apart, for as long as a whole one fits.
CellSet windows_of(Shape shape) {
  const auto is_within = [&](int at, int length) {
    const int offset = (at + length) % (length + 1);
    return at > 0 && offset < length && at - offset + length < shape.size();
  };
  CellSet cells;
  for (const Cell cell : shape.cells()) {
    if (is_within(shape.row_of(cell), shape.box_rows()) &&
        is_within(shape.column_of(cell), shape.box_columns()))
      cells.insert(cell);
  }
  return cells;
}

// Like a `>` between two cells, each points at the smaller digit.
void add_extreme(Pen& pen, const Rules& rules, ClueKind kind) {
  const Shape shape = rules.shape();
  CellSet cells;
  for (const Clue& clue : rules.clues()) {
    if (clue.kind == kind) cells |= set_of(clue.cells);
  }
  for (const Cell cell : cells) {
    for (const Cell other : shape.cells() - cells) {
      const Point centre = centre_of(cell, shape), out = centre_of(other, shape) - centre;
      if (length(out) != 1) continue;
      const bool outwards = kind == ClueKind::maximum;
      add_chevron(pen, centre + out * (outwards ? 0.44 : 0.36), out * (outwards ? 1 : -1), 0.08,
                  {0.025, Ink::clue});
    }
  }
}

}  // namespace

CellSet shaded_cells(const Rules& rules) {
  CellSet cells;
  for (const Clue& clue : rules.clues()) {
    using enum ClueKind;
    if (clue.kind == windoku) cells |= windows_of(rules.shape());
    if (clue.kind == extra_region || clue.kind == clone || clue.kind == minimum || clue.kind == maximum ||
        is_indexer(clue.kind))
      cells |= set_of(clue.cells);
  }
  return cells;
}

void add_cell_clues(Pen& pen, const Rules& rules) {
  std::vector<std::string> labels(rules.shape().cell_count());
  for (const Clue& clue : rules.clues()) {
    for (const Cell cell : clue.cells) {
      for (const auto [kind, letter] : kIndexers) {
        if (clue.kind == kind) labels[cell.index()] += letter;
      }
      if (clue.kind != ClueKind::allowed) continue;
      for (const int value : clue.values) labels[cell.index()] += Digit::from_value(value).symbol();
    }
  }
  for (const Cell cell : rules.shape().cells()) {
    const std::string& text = labels[cell.index()];
    if (text.empty()) continue;
    const double size = std::min(0.2, 1.4 / static_cast<double>(text.size()));
    const Point at{0.92 - pen.text_width(text, size) / 2, kCornerDrop};
    pen.label(corner_of(cell, rules.shape()) + at, text, size, 600, Ink::clue);
  }
  add_extreme(pen, rules, ClueKind::minimum);
  add_extreme(pen, rules, ClueKind::maximum);
}

std::vector<std::string> key_to_cells(const Rules& rules) {
  std::vector<std::string> phrases;
  for (const auto [kind, letter] : kIndexers) {
    if (has_kind(rules, kind)) phrases.push_back(letter + (" marks a " + std::string(info_of(kind).name)));
  }
  if (has_kind(rules, ClueKind::minimum)) phrases.emplace_back("signs point into a minimum cell");
  if (has_kind(rules, ClueKind::maximum)) phrases.emplace_back("signs point out of a maximum cell");
  return phrases;
}

}  // namespace nonet::picture
