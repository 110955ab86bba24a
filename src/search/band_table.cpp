#include "search/band_table.hpp"

namespace nonet {

BandTable::BandTable(const TiledGrid& grid, int band, const StackTilings& chosen)
    : tilings_(grid.bands[band].tilings), dimensions_(chosen.size()) {
  constexpr std::uint32_t kUnused = UINT32_MAX;
  for (std::size_t stack = 0; stack < chosen.size(); ++stack) {
    Dimension& dimension = dimensions_[stack];
    dimension.places.assign(grid.stacks[stack].boxes[band].splits, kUnused);
    for (const Tiling& tiling : chosen[stack]) {
      std::uint32_t& place = dimension.places[tiling[band]];
      if (place == kUnused) place = dimension.length++;
    }
    const TiledChute::Box& box = grid.bands[band].boxes[stack];
    dimension.fillings.resize(box.splits);
    for (const Filling filling : box.fillings) {
      const std::uint32_t place = dimension.places[filling.across];
      if (place != kUnused) dimension.fillings[filling.along].push_back(place);
    }
    entries_ *= dimension.length;
  }
  for (const Tiling& tiling : tilings_) fillings_ += fillings_of(tiling);
}

double BandTable::fillings_of(const Tiling& tiling) const {
  double product = 1;
  for (std::size_t box = 0; box < dimensions_.size(); ++box)
    product *= static_cast<double>(dimensions_[box].fillings[tiling[box]].size());
  return product;
}

void BandTable::tally(std::span<std::uint32_t> ways, const std::function<bool()>& is_over) const {
  constexpr double kFillingsPerCheck = 1e5;
  double unchecked = 0;
  for (const Tiling& tiling : tilings_) {
    const double fillings = fillings_of(tiling);
    if (fillings > 0) tally(tiling, 0, 0, ways.data());
    unchecked += fillings;
    if (unchecked < kFillingsPerCheck) continue;
    if (is_over()) return;
    unchecked = 0;
  }
}

void BandTable::tally(const Tiling& tiling, std::size_t box, std::size_t index, std::uint32_t* ways) const {
  const Dimension& next = dimensions_[box + 1];
  for (const std::uint32_t place : dimensions_[box].fillings[tiling[box]]) {
    const std::size_t row = (index + place) * next.length;
    if (box + 2 < dimensions_.size()) {
      tally(tiling, box + 1, row, ways);
    } else {
      for (const std::uint32_t last : next.fillings[tiling[box + 1]]) ++ways[row + last];
    }
  }
}

}  // namespace nonet
