#include "nonet/rules.hpp"

#include <array>

#include "grid/layout.hpp"

namespace nonet {

bool has_clash(const Grid& grid) {
  const Layout& layout = Layout::of(grid.shape());
  std::array<std::uint32_t, Layout::kHouseSlots> seen{};
  std::uint32_t repeated = 0;
  int index = 0;
  for (const std::uint8_t value : grid.values()) {
    for (const House house : layout.houses_of(Cell(index++))) {
      repeated |= seen[Layout::slot_of(house)] & (1U << value);
      seen[Layout::slot_of(house)] |= 1U << value;
    }
  }
  return repeated > 1;  // Bit 0 stands for blanks.
}

std::vector<Clash> find_clashes(const Grid& grid) {
  std::vector<Clash> clashes;
  if (!has_clash(grid)) return clashes;
  const Layout& layout = Layout::of(grid.shape());
  CellSet later = grid.filled_cells();
  for (const Cell cell : later) {
    later.erase(cell);
    for (const Cell peer : layout.peers(cell) & later) {
      if (grid[peer] == grid[cell]) clashes.push_back({cell, peer});
    }
  }
  return clashes;
}

}  // namespace nonet
