// Grids on which plain depth-first search stalls.
#pragma once

#include "nonet/grid.hpp"

namespace nonet::stubborn {

/// It has no solution, though no cell or house shows it soon.
inline Grid unsolvable_16x16() {
  return Grid::parse(
      "..B.2....E.....4.61C...8A7........3.6..9........G...D.....F9...."
      "....5.7A.8.....DC..F9......7..B........B......7..4....E........."
      "...D8.5...........8..7..E....1..E.79...4.........A....C.1.3.5.E."
      "3..B...E..9..6.......8......C..5.....B.63.5......2.E.CF1..D.....");
}

/// Blank, but for marks that leave just over half of the last row's cells with half of the digits.
inline Position pigeonholes(Shape shape) {
  Position position{Grid(shape)};
  position.marks = Candidates(shape);
  for (int column = shape.size() / 2 - 1; column < shape.size(); ++column) {
    (*position.marks)[shape.cell(shape.size() - 1, column)] = DigitSet::below(shape.size() / 2);
  }
  return position;
}

}  // namespace nonet::stubborn
