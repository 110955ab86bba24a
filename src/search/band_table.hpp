// How many ways there are to fill one band, for each choice of its boxes' splits by columns (see
// tilings.hpp).
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "search/tilings.hpp"

namespace nonet {

/// Some of the tilings of each stack.
using StackTilings = std::vector<std::vector<Tiling>>;

/// The table has a dimension for each box, with a place for each split that occurs in the given tilings.
class BandTable {
 public:
  /// Only lays the table out, so that its cost is known.
  BandTable(const TiledGrid& grid, int band, const StackTilings& chosen);

  std::uint32_t length(std::size_t box) const { return dimensions_[box].length; }
  std::uint32_t place_of(std::size_t box, SplitNumber split) const { return dimensions_[box].places[split]; }
  double entries() const { return entries_; }
  /// The fillings of the band, which is the sum of all entries.
  double fillings() const { return fillings_; }

  /// Adds every filling to its entry of `ways`, in which the last box runs fastest. A tiling adds at most 1
  /// to an entry, so none overflows. Now and then it asks whether to stop.
  void tally(std::span<std::uint32_t> ways, const std::function<bool()>& is_over) const;

 private:
  struct Dimension {
    std::uint32_t length = 0;
    // For each split of the box by columns.
    std::vector<std::uint32_t> places;
    // For each split by rows, the places of the box's fillings.
    std::vector<std::vector<std::uint32_t>> fillings;
  };

  double fillings_of(const Tiling& tiling) const;
  void tally(const Tiling& tiling, std::size_t box, std::size_t index, std::uint32_t* ways) const;

  std::span<const Tiling> tilings_;
  std::vector<Dimension> dimensions_;
  double entries_ = 1;
  double fillings_ = 0;
};

}  // namespace nonet
