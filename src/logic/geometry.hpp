// The tables that techniques need beyond a Layout's.
#pragma once

#include <array>
#include <span>

#include "logic/sets.hpp"

namespace nonet::logic {

/// Some places in each house, by Layout::slot_of.
struct alignas(16) HousePlaces : std::array<PlaceSet, Layout::kHouseSlots> {};

class Geometry : public Layout {
 public:
  /// Prefer `of`, which builds each shape's tables once.
  explicit Geometry(Shape shape);
  static const Geometry& of(Shape shape);

  House house_of(Cell cell, HouseKind kind) const { return houses_of(cell)[static_cast<int>(kind)]; }
  HouseSet house_set(Cell cell) const { return house_sets_[cell.index()]; }
  HouseSet all_houses() const { return all_houses_; }
  /// The houses that hold all of these cells.
  HouseSet houses_with(const CellSet& cells) const;
  /// The cells that see all of these.
  CellSet common_peers(const CellSet& cells) const;
  bool sees(Cell one, Cell other) const { return peers(one).contains(other); }
  /// Its box, then the rest of its row, then the rest of its column.
  std::span<const Cell> peers_in_order(Cell cell) const {
    return std::span(peers_in_order_[cell.index()]).first(peer_count_);
  }

  Place place_of(Cell cell, HouseKind kind) const {
    return Place(places_[cell.index()][static_cast<int>(kind)]);
  }
  Cell cell_at(House house, Place place) const { return cells_in(house)[place.index()]; }
  CellSet cells_at(House house, PlaceSet places) const;

  /// In every house, the place of this cell, and the places of the cell and its peers.
  const HousePlaces& spot(Cell cell) const { return spots_[cell.index()]; }
  const HousePlaces& reach(Cell cell) const { return reaches_[cell.index()]; }
  /// The places of `house` that lie in `other` too.
  PlaceSet overlap(House house, House other) const { return overlaps_[slot_of(other)][slot_of(house)]; }

 private:
  HouseSet all_houses_;
  int peer_count_ = 0;
  std::array<HouseSet, kMaxCells> house_sets_;
  std::array<std::array<std::uint8_t, 4>, kMaxCells> places_{};
  std::array<std::array<Cell, 3 * kMaxDigits>, kMaxCells> peers_in_order_;
  std::array<HousePlaces, kMaxCells> spots_;
  std::array<HousePlaces, kMaxCells> reaches_;
  std::array<HousePlaces, kHouseSlots> overlaps_;
};

}  // namespace nonet::logic
