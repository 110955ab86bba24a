// Cells as lists and as sets.
#pragma once

#include <cstdlib>
#include <span>
#include <vector>

#include "nonet/shape.hpp"

namespace nonet {

inline CellSet set_of(std::span<const Cell> cells) {
  CellSet set;
  for (const Cell cell : cells) set.insert(cell);
  return set;
}

inline std::vector<Cell> list_of(const CellSet& cells) {
  std::vector<Cell> list;
  list.reserve(cells.size());
  for (const Cell cell : cells) list.push_back(cell);
  return list;
}

/// Whether they share an edge.
inline bool are_neighbours(Shape shape, Cell first, Cell second) {
  const int down = shape.row_of(first) - shape.row_of(second);
  const int across = shape.column_of(first) - shape.column_of(second);
  return std::abs(down) + std::abs(across) == 1;
}

}  // namespace nonet
