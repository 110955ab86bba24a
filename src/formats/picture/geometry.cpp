#include "formats/picture/geometry.hpp"

#include <algorithm>

#include "nonet/rules.hpp"

namespace nonet::picture {
namespace {

constexpr Point kRight{1, 0}, kDown{0, 1}, kLeft{-1, 0}, kUp{0, -1};

// The cell that a point lies in, if it is one of `cells`.
std::optional<Cell> cell_at(Point point, const CellSet& cells, Shape shape) {
  if (std::min(point.x, point.y) < 0 || std::max(point.x, point.y) > shape.size()) return std::nullopt;
  const Cell cell = shape.cell(static_cast<int>(point.y), static_cast<int>(point.x));
  return cells.contains(cell) ? std::optional(cell) : std::nullopt;
}

}  // namespace

std::vector<Side> outline_of(const CellSet& cells, Shape shape, double inset) {
  const auto is_in = [&](Point centre) { return cell_at(centre, cells, shape).has_value(); };
  std::vector<Side> sides;
  for (const Point out : {kUp, kDown, kLeft, kRight}) {
    const Point along = out.x == 0 ? kRight : kDown;
    const auto is_at_edge = [&](Point centre) { return is_in(centre) && !is_in(centre + out); };
    // A side stops short of an outer corner, and runs past an inner one.
    const auto end = [&](Point centre, Point onward) {
      return centre + out * (0.5 - inset) + onward * (0.5 + (is_in(centre + onward) ? inset : -inset));
    };
    for (const Cell cell : cells) {
      const Point first = centre_of(cell, shape);
      if (!is_at_edge(first) || is_at_edge(first - along)) continue;
      Point last = first;
      while (is_at_edge(last + along)) last = last + along;
      sides.push_back({end(first, along * -1), end(last, along)});
    }
  }
  return sides;
}

std::vector<Cell> first_cells_of_pieces(CellSet cells, Shape shape) {
  std::vector<Cell> firsts;
  while (!cells.empty()) {
    firsts.push_back(cells.first());
    for (std::vector<Cell> reached = {cells.first()}; !reached.empty();) {
      const Cell cell = reached.back();
      reached.pop_back();
      cells.erase(cell);
      for (const Point step : {kUp, kDown, kLeft, kRight}) {
        if (const auto next = cell_at(centre_of(cell, shape) + step, cells, shape)) reached.push_back(*next);
      }
    }
  }
  return firsts;
}

std::vector<int> regions_by_cell(const Rules& rules) {
  std::vector<int> regions(rules.shape().cell_count(), -1);
  for (const HouseInfo& region : rules.regions()) {
    for (const Cell cell : region.cells) regions[cell.index()] = region.house.index;
  }
  return regions;
}

}  // namespace nonet::picture
