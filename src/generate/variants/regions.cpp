#include "generate/variants/regions.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "grid/sort.hpp"

namespace nonet::generation::variants {
namespace {

constexpr int kLongestRing = 4;
constexpr int kMostRounds = 96;
// Larger grids get hard to fill after a few trades, and have more cells far from any wall.
constexpr int kLargestSmallGrid = 10;
constexpr int kTradesOfSmallGrid = 14;
constexpr int kTradesOfLargeGrid = 4;
constexpr int kPercentAstrayInSmallGrid = 23;
constexpr int kPercentAstrayInLargeGrid = 20;
// Below this size there are too few ways to cut up a grid to do without rectangles and straight cuts.
constexpr int kSmallestWithoutRectangles = 6;

struct Lines {
  std::bitset<kMaxDigits> rows;
  std::bitset<kMaxDigits> columns;
};

Lines lines_of(const CellSet& cells, Shape shape) {
  Lines lines;
  for (const Cell cell : cells) {
    lines.rows.set(shape.row_of(cell));
    lines.columns.set(shape.column_of(cell));
  }
  return lines;
}

}  // namespace

Regions::Regions(Shape shape, Random& random) : shape_(shape), neighbours_(Neighbours::of(shape)) {
  // A band of so many rows, read column by column, falls into as many regions.
  const int size = shape.size();
  const int bands = shape.has_boxes() ? shape.box_columns() : (size + 3) / 4;
  int dealt = 0;
  for (int band = 0; band < bands; ++band) {
    for (int column = 0; column < size; ++column) {
      for (int row = band * size / bands; row < (band + 1) * size / bands; ++row)
        cells_[dealt++ / size].insert(shape.cell(row, column));
    }
  }
  homes_ = cells_;
  const int trades = size <= kLargestSmallGrid ? kTradesOfSmallGrid : kTradesOfLargeGrid;
  for (int made = 0, tried = 0; made < trades && tried < 32 * trades; ++tried)
    made += static_cast<int>(trade(shape.cells(), random));
}

bool Regions::reshape(const Grid& solution, Random& random) {
  std::array<CellSet, kMaxDigits> holding;
  for (const Cell cell : shape_.cells()) holding[solution[cell].index()].insert(cell);
  for (int round = 0; round < kMostRounds; ++round) {
    for (int tried = 0; tried < shape_.cell_count(); ++tried)
      trade(holding[random.below(shape_.size())], random);
    if (look_irregular()) return true;
  }
  return false;
}

// A region takes a cell from a neighbour, which takes one from the next, and so on round to the first.
bool Regions::trade(const CellSet& tradable, Random& random) {
  struct Member {
    int region;
    CellSet cells;
  };
  const int first = random.below(shape_.size());
  std::array<Member, kLongestRing> ring;
  ring[0] = {first, cells_[first]};
  CellSet offered = tradable - cells_[first];
  int length = 1;
  for (;; ++length) {
    CellSet& taker = ring[length - 1].cells;
    const CellSet near = neighbours_.around(taker);
    if (const CellSet closing = near & tradable & cells_[first] & ring[0].cells; !closing.empty()) {
      const Cell cell = random.element_of(closing);
      taker.insert(cell);
      ring[0].cells.erase(cell);
      break;
    }
    if (length == kLongestRing || !near.intersects(offered)) return false;
    const Cell cell = random.element_of(near & offered);
    taker.insert(cell);
    int giver = 0;
    while (!cells_[giver].contains(cell)) ++giver;
    ring[length] = {giver, cells_[giver] - CellSet{cell}};
    offered -= cells_[giver];
  }

  const auto members = std::span(ring).first(length);
  if (!std::ranges::all_of(members, [&](const Member& one) { return neighbours_.are_connected(one.cells); }))
    return false;
  // Left to chance, regions would end as thin as string. So one that is thin already resists getting thinner.
  const int plump = shape_.size() + (shape_.size() - 7) / 3;
  for (const auto& [region, cells] : members) {
    const int edges = neighbours_.inner_edges(cells);
    if (edges < plump && edges < neighbours_.inner_edges(cells_[region]) && random.below(3) != 0)
      return false;
  }
  for (const auto& [region, cells] : members) cells_[region] = cells;
  return true;
}

bool Regions::look_irregular() const {
  int rectangles = 0;
  int strays = 0;
  // Those from which some region reaches into the next. After any other, a wall cuts right across the grid.
  Lines bridged;
  for (int region = 0; region < shape_.size(); ++region) {
    const auto [rows, columns] = lines_of(cells_[region], shape_);
    rectangles += static_cast<int>(std::cmp_equal(rows.count() * columns.count(), shape_.size()));
    bridged = {bridged.rows | (rows & rows >> 1), bridged.columns | (columns & columns >> 1)};
    strays += (cells_[region] - homes_[region]).size();
  }
  const int percent =
      shape_.size() <= kLargestSmallGrid ? kPercentAstrayInSmallGrid : kPercentAstrayInLargeGrid;
  if (100 * strays < percent * shape_.cell_count()) return false;
  if (shape_.size() < kSmallestWithoutRectangles) return rectangles <= 2;
  return rectangles == 0 && std::cmp_equal((bridged.rows & bridged.columns).count(), shape_.size() - 1);
}

Clue Regions::clue() const {
  // Numbered in reading order, so that one layout has one spelling.
  std::array<CellSet, kMaxDigits> sorted = cells_;
  sort(std::span(sorted).first(shape_.size()), {}, &CellSet::first);
  Clue clue = {.kind = ClueKind::jigsaw, .values = std::vector<int>(shape_.cell_count())};
  for (int region = 0; region < shape_.size(); ++region) {
    for (const Cell cell : sorted[region]) clue.values[cell.index()] = region + 1;
  }
  return clue;
}

}  // namespace nonet::generation::variants
