#include "grid/layout.hpp"

#include "grid/per_shape.hpp"

namespace nonet {

Layout::Layout(Shape shape) : shape_(shape) {
  int count = 0;
  for (const HouseKind kind : kHouseKinds) {
    for (int index = 0; index < shape.size(); ++index) {
      const House house = houses_[count++] = House(kind, index);
      for (int place = 0; place < shape.size(); ++place) {
        const Cell cell = shape.cell_in(house, place);
        cells_in_[slot_of(house)][place] = cell;
        cell_sets_[slot_of(house)].insert(cell);
        houses_of_[cell.index()][static_cast<int>(kind)] = house;
      }
    }
  }
  for (const Cell cell : shape.cells()) {
    for (const House house : houses_of(cell)) peers_[cell.index()] |= cell_set(house);
    peers_[cell.index()].erase(cell);
  }
}

const Layout& Layout::of(Shape shape) { return per_shape<Layout>(shape); }

}  // namespace nonet
