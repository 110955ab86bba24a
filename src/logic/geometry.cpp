#include "logic/geometry.hpp"

#include "grid/per_shape.hpp"

namespace nonet::logic {

Geometry::Geometry(Shape shape) : Layout(shape) {
  for (const House house : houses()) {
    all_houses_.insert(house);
    for (const Place place : PlaceSet::below(shape.size())) {
      const Cell cell = cell_at(house, place);
      house_sets_[cell.index()].insert(house);
      places_[cell.index()][static_cast<int>(house.kind)] = static_cast<std::uint8_t>(place.index());
      spots_[cell.index()][slot_of(house)].insert(place);
      for (const House other : houses_of(cell)) overlaps_[slot_of(other)][slot_of(house)].insert(place);
    }
  }
  for (const Cell cell : shape.cells()) {
    CellSet unlisted = peers(cell);
    peer_count_ = 0;
    for (const House house : houses_of(cell)) {
      for (const Cell peer : cell_set(house) & unlisted) peers_in_order_[cell.index()][peer_count_++] = peer;
      unlisted -= cell_set(house);
      for (const House other : houses()) reaches_[cell.index()][slot_of(other)] |= overlap(other, house);
    }
  }
}

const Geometry& Geometry::of(Shape shape) { return per_shape<Geometry>(shape); }

HouseSet Geometry::houses_with(const CellSet& cells) const {
  HouseSet shared = all_houses_;
  for (const Cell cell : cells) shared &= house_set(cell);
  return shared;
}

CellSet Geometry::common_peers(const CellSet& cells) const {
  CellSet shared = shape().cells();
  for (const Cell cell : cells) shared &= peers(cell);
  return shared;
}

CellSet Geometry::cells_at(House house, PlaceSet places) const {
  CellSet cells;
  for (const Place place : places) cells.insert(cell_at(house, place));
  return cells;
}

}  // namespace nonet::logic
