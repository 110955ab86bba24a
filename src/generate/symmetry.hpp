#pragma once

#include <array>
#include <span>
#include <vector>

#include "nonet/generate.hpp"

namespace nonet::generation {

inline constexpr int kMostMotions = 8;

/// Cells that a symmetry maps onto each other, so that all are clues or none is.
struct Orbit {
  const Cell* begin() const { return cells.data(); }
  const Cell* end() const { return cells.data() + size; }

  std::array<Cell, kMostMotions> cells;
  int size = 0;
};

/// Every cell in exactly one, in the reading order of their first cells.
std::vector<Orbit> orbits_of(Shape shape, Symmetry symmetry);

/// Whether each orbit lies wholly among these cells, or wholly outside them.
bool is_symmetric(const CellSet& cells, std::span<const Orbit> orbits);

/// Where each cell goes.
using Motion = std::array<Cell, kMaxCells>;

/// The motions of the grid that the symmetry stands for. The first is staying put.
std::vector<Motion> motions_of(Shape shape, Symmetry symmetry);

}  // namespace nonet::generation
