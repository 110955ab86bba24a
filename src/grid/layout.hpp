// A shape's geometry as tables, for loops where Shape's divisions would cost too much.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "nonet/shape.hpp"

namespace nonet {

inline constexpr std::array kHouseKinds = {HouseKind::box, HouseKind::row, HouseKind::column};

class Layout {
 public:
  /// Prefer `of`, which builds each shape's tables once.
  explicit Layout(Shape shape);
  static const Layout& of(Shape shape);

  Shape shape() const { return shape_; }
  int row_of(Cell cell) const { return houses_of(cell)[1].index; }
  int column_of(Cell cell) const { return houses_of(cell)[2].index; }
  int box_of(Cell cell) const { return houses_of(cell)[0].index; }
  /// Its box, row and column.
  const std::array<House, 3>& houses_of(Cell cell) const { return houses_of_[cell.index()]; }
  /// All boxes, then rows, then columns.
  std::span<const House> houses() const { return std::span(houses_).first(3 * shape_.size()); }
  /// In reading order.
  std::span<const Cell> cells_in(House house) const {
    return std::span(cells_in_[slot_of(house)]).first(shape_.size());
  }
  const CellSet& cell_set(House house) const { return cell_sets_[slot_of(house)]; }
  /// The other cells that share a house with it.
  const CellSet& peers(Cell cell) const { return peers_[cell.index()]; }

  /// A place for each house in arrays of kHouseSlots, whatever the shape.
  static constexpr int slot_of(House house) {
    return static_cast<int>(house.kind) * kMaxDigits + house.index;
  }
  static constexpr int kHouseSlots = 3 * kMaxDigits;

 private:
  Shape shape_;
  std::array<House, kHouseSlots> houses_;
  std::array<std::array<House, 3>, kMaxCells> houses_of_;
  std::array<std::array<Cell, kMaxDigits>, kHouseSlots> cells_in_;
  std::array<CellSet, kHouseSlots> cell_sets_;
  std::array<CellSet, kMaxCells> peers_;
};

}  // namespace nonet
