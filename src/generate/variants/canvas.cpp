// The marks on edges, on single cells and outside the grid.
#include "generate/variants/canvas.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "grid/sort.hpp"

namespace nonet::generation::variants {
namespace {

// Marks on more cells than this leave too few for givens to look evenly spread.
constexpr int kPercentWithParity = 55;

std::optional<Clue> edge_mark(ClueKind kind, Cell first, Cell second, const Canvas& canvas) {
  const int one = canvas.value(first);
  const int other = canvas.value(second);
  const auto holds_both = [&](const HouseInfo& region) { return region.cell_set.contains({first, second}); };
  if (kind == ClueKind::difference && std::abs(one - other) == 1) return Clue{kind, {first, second}, {1}};
  if (kind == ClueKind::ratio && (one == 2 * other || other == 2 * one))
    return Clue{kind, {first, second}, {2}};
  if (kind == ClueKind::xv && (one + other == 5 || one + other == 10))
    return Clue{kind, {first, second}, {one + other}};
  // A sign on a thick wall is hard to see.
  if (kind == ClueKind::greater_than && std::ranges::any_of(canvas.frame.regions(), holds_both))
    return one > other ? Clue{kind, {first, second}} : Clue{kind, {second, first}};
  return std::nullopt;
}

void lay_edge_marks(std::span<const ClueKind> kinds, Canvas& canvas) {
  const auto mark = [&](Cell first, Cell second, const CellSet& taken) {
    if (taken.contains(first)) return;
    std::optional<Clue> chosen;
    int fitting = 0;
    for (const ClueKind kind : kinds) {
      std::optional<Clue> clue = edge_mark(kind, first, second, canvas);
      if (clue && canvas.random.below(++fitting) == 0) chosen = std::move(clue);
    }
    if (chosen) canvas.marks.push_back(std::move(*chosen));
  };
  const Shape shape = canvas.shape();
  for (int line = 0; line < shape.size(); ++line) {
    for (int at = 1; at < shape.size(); ++at) {
      mark(shape.cell(line, at - 1), shape.cell(line, at), canvas.right_edges);
      mark(shape.cell(at - 1, line), shape.cell(at, line), canvas.lower_edges);
    }
  }
}

void lay_parity(Canvas& canvas) {
  for (const Cell cell : canvas.shape().cells() - canvas.cells) {
    if (canvas.random.below(100) < kPercentWithParity)
      canvas.marks.push_back({canvas.value(cell) % 2 == 1 ? ClueKind::odd : ClueKind::even, {cell}});
  }
}

void lay_sandwiches(Canvas& canvas) {
  const Shape shape = canvas.shape();
  for (const HouseInfo& house : Rules::plain(shape).houses()) {
    if (house.house.kind == HouseKind::box) continue;
    int total = 0;
    bool is_inside = false;
    for (const Cell cell : house.cells) {
      const int value = canvas.value(cell);
      if (value == 1 || value == shape.size()) {
        is_inside = !is_inside;
      } else if (is_inside) {
        total += value;
      }
    }
    canvas.marks.push_back({ClueKind::sandwich, house.cells, {total}});
  }
  canvas.has_totals_left_and_above = true;
}

// The arrows run round the grid like a pinwheel, so no two totals want the same spot.
void lay_little_killers(Canvas& canvas) {
  const Shape shape = canvas.shape();
  const int last = shape.size() - 1;
  const int sides = canvas.has_totals_left_and_above ? 2 : 4;
  for (int side = 0; side < sides; ++side) {
    // The first two sides have the two longest diagonals.
    for (int length = 2; length <= (side < 2 ? shape.size() : last); ++length) {
      // A long diagonal tells little.
      if (3 * length > 2 * shape.size() && canvas.random.below(sides) != 0) continue;
      Clue clue = {.kind = ClueKind::little_killer, .values = {0}};
      for (int step = 0; step < length; ++step) {
        // From the right side up and to the left, and then turned clockwise to the side in question.
        int row = length - 1 - step;
        int column = last - step;
        for (int turn = 0; turn < side; ++turn) row = std::exchange(column, last - row);
        clue.values[0] += canvas.value(clue.cells.emplace_back(shape.cell(row, column)));
      }
      canvas.marks.push_back(std::move(clue));
    }
  }
}

// The diagonals of an X are drawn as lines too.
CellSet corners_on_diagonals(const Rules& frame) {
  CellSet corners;
  const Shape shape = frame.shape();
  for (const Clue& clue : frame.clues()) {
    for (int row = 0; row + 1 < shape.size(); ++row) {
      if (clue.kind == ClueKind::falling_diagonal) corners.insert(shape.cell(row, row));
      if (clue.kind == ClueKind::rising_diagonal) corners.insert(shape.cell(row, shape.size() - 2 - row));
    }
  }
  return corners;
}

}  // namespace

std::vector<Clue> lay_marks(std::span<const ClueKind> kinds, const Rules& frame, const Grid& solution,
                            Random& random) {
  if (kinds.empty()) return {};
  const auto has = [&](ClueKind kind) { return std::ranges::find(kinds, kind) != kinds.end(); };
  Canvas canvas = {.frame = frame, .solution = solution, .random = random};
  canvas.corners = corners_on_diagonals(frame);
  lay_lines(kinds, canvas);
  lay_edge_marks(kinds, canvas);
  if (has(ClueKind::odd)) lay_parity(canvas);
  if (has(ClueKind::sandwich)) lay_sandwiches(canvas);
  if (has(ClueKind::little_killer)) lay_little_killers(canvas);
  sort(canvas.marks);
  return std::move(canvas.marks);
}

}  // namespace nonet::generation::variants
