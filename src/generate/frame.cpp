#include "generate/frame.hpp"

#include <utility>

#include "grid/per_shape.hpp"

namespace nonet::generation {

Frame::Frame(std::shared_ptr<const logic::Geometry> its_geometry) : geometry(std::move(its_geometry)) {
  const logic::HouseSet houses = geometry->all_houses();
  irregular_houses = houses & logic::houses_of_kind(HouseKind::extra);
  if (!rules().has_boxes()) irregular_houses |= houses & logic::houses_of_kind(HouseKind::box);

  CellSet later = shape().cells();
  for (const Cell cell : later) {
    later.erase(cell);
    CellSet distant = geometry->peers(cell) & later;
    for (const House house : geometry->house_set(cell)) distant -= geometry->cell_set(house);
    for (const Cell peer : distant) distant_peers.push_back({cell, peer});
  }

  // In the narrow bands of small classic grids, direct pointing finds all that direct claiming does.
  const bool has_claiming =
      !geometry->is_classic() || logic::occurs_on(Technique::parse("direct-claiming"), shape());
  for (const House cover : houses) {
    add_crossings(cover, HouseKind::box, pointing);
    if (!has_claiming) continue;
    add_crossings(cover, HouseKind::row, claiming);
    add_crossings(cover, HouseKind::column, claiming);
  }
}

std::shared_ptr<const Frame> Frame::of(Shape shape, std::shared_ptr<const Rules> variant) {
  if (!variant) return {std::shared_ptr<const void>(), &per_shape<Frame>(shape)};
  return std::make_shared<const Frame>(logic::Geometry::of(shape, std::move(variant)));
}

void Frame::add_crossings(House cover, HouseKind kind, std::vector<Crossings>& list) const {
  logic::HouseSet once;
  logic::HouseSet twice;
  for (const Cell cell : geometry->cells_in(cover)) {
    const logic::HouseSet houses = geometry->house_set(cell) & logic::houses_of_kind(kind);
    twice |= once & houses;
    once |= houses;
  }
  // A digit is locked in two or more cells of one house, and leaves another.
  if (twice.empty() || once.size() < 2) return;
  Crossings& crossings = list.emplace_back();
  crossings.reserve(once.size());
  for (const House house : once) {
    Crossing& crossing = crossings.emplace_back(Crossing{house});
    int outside = shape().size();
    for (const Cell cell : geometry->cells_in(house))
      crossing.cells[geometry->cell_set(cover).contains(cell) ? crossing.in_cover++ : --outside] = cell;
  }
}

}  // namespace nonet::generation
