// Points as vectors, and the edges of sets of cells. A cell is one unit wide, and r1c1 starts at (0, 0).
#pragma once

#include <cmath>
#include <vector>

#include "nonet/picture.hpp"

namespace nonet::picture {

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
inline double length(Point a) { return std::sqrt(a.x * a.x + a.y * a.y); }
inline Point unit(Point a) { return length(a) > 0 ? a * (1 / length(a)) : a; }
inline Point left_of(Point a) { return {a.y, -a.x}; }

inline Point corner_of(Cell cell, Shape shape) {
  return {1.0 * shape.column_of(cell), 1.0 * shape.row_of(cell)};
}
inline Point centre_of(Cell cell, Shape shape) { return corner_of(cell, shape) + Point{0.5, 0.5}; }

/// A straight line that runs rightwards or downwards.
struct Side {
  Point from;
  Point to;
};

/// The sides of the outline round these cells, `inset` within their edges.
std::vector<Side> outline_of(const CellSet& cells, Shape shape, double inset);

/// The first cell of each piece, where a piece is joined by edges.
std::vector<Cell> first_cells_of_pieces(CellSet cells, Shape shape);

/// For each cell, the index of its box or region, or -1 if it has none.
std::vector<int> regions_by_cell(const Rules& rules);

}  // namespace nonet::picture
