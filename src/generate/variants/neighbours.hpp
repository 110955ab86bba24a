// Cells that share an edge, for shaping cages and regions.
#pragma once

#include <array>

#include "nonet/shape.hpp"

namespace nonet::generation::variants {

class Neighbours {
 public:
  /// Prefer `of`, which builds each shape's table once.
  explicit Neighbours(Shape shape);
  static const Neighbours& of(Shape shape);

  const CellSet& operator[](Cell cell) const { return of_cell_[cell.index()]; }
  /// The cells that share an edge with one of these, which may be some of these too.
  CellSet touching(const CellSet& cells) const;
  /// The others alone.
  CellSet around(const CellSet& cells) const { return touching(cells) - cells; }
  /// Those of the cells that share the fewest edges with the rest of them.
  CellSet most_hemmed_in(const CellSet& cells) const;
  bool are_connected(const CellSet& cells) const;
  /// How many edges lie between two of these cells.
  int inner_edges(const CellSet& cells) const;

 private:
  /// The cells moved one step up, down, left and right. Those that leave the grid are gone.
  std::array<CellSet, 4> steps_from(const CellSet& cells) const;

  int size_;
  CellSet all_;
  CellSet first_column_;
  std::array<CellSet, kMaxCells> of_cell_;
};

}  // namespace nonet::generation::variants
