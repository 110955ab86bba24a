#include "generate/variants/neighbours.hpp"

#include <hwy/highway.h>

#include <bit>
#include <cstdint>

#include "grid/per_shape.hpp"

namespace nonet::generation::variants {
namespace {

// Sets are read and written 128 bits at a time, so shifting them word by word would stall.
namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::FixedTag<std::uint64_t, 2> kTag;
using Half = hn::Vec<decltype(kTag)>;
static_assert(sizeof(CellSet) == 2 * sizeof(Half));

CellSet from_halves(Half low, Half high) {
  std::array<std::uint64_t, 4> words;
  hn::StoreU(low, kTag, words.data());
  hn::StoreU(high, kTag, words.data() + 2);
  return std::bit_cast<CellSet>(words);
}

// Each cell gives way to the one so many places later in reading order, or earlier.
inline CellSet shifted(const CellSet& cells, int places, bool later) {
  const Half low = hn::LoadU(kTag, cells.words().data());
  const Half high = hn::LoadU(kTag, cells.words().data() + 2);
  const Half middle = hn::CombineShiftRightBytes<8>(kTag, high, low);
  const auto join = [&](Half upper, Half lower) {
    const int up = later ? places : 64 - places;
    return hn::ShiftLeftSame(upper, up) | hn::ShiftRightSame(lower, 64 - up);
  };
  if (later) return from_halves(join(low, hn::ShiftLeftBytes<8>(kTag, low)), join(high, middle));
  return from_halves(join(middle, low), join(hn::ShiftRightBytes<8>(kTag, high), high));
}

CellSet later_by(int places, const CellSet& cells) { return shifted(cells, places, true); }
CellSet earlier_by(int places, const CellSet& cells) { return shifted(cells, places, false); }

}  // namespace

Neighbours::Neighbours(Shape shape) : size_(shape.size()), all_(shape.cells()) {
  for (int row = 0; row < size_; ++row) first_column_.insert(shape.cell(row, 0));
  for (const Cell cell : all_) of_cell_[cell.index()] = touching({cell});
}

const Neighbours& Neighbours::of(Shape shape) { return per_shape<Neighbours>(shape); }

inline std::array<CellSet, 4> Neighbours::steps_from(const CellSet& cells) const {
  return {earlier_by(size_, cells), later_by(size_, cells) & all_, earlier_by(1, cells - first_column_),
          (later_by(1, cells) - first_column_) & all_};
}

CellSet Neighbours::touching(const CellSet& cells) const {
  const auto [up, down, left, right] = steps_from(cells);
  return up | down | left | right;
}

CellSet Neighbours::most_hemmed_in(const CellSet& cells) const {
  CellSet once;
  CellSet twice;
  for (const CellSet& step : steps_from(cells)) {
    twice |= once & step;
    once |= step;
  }
  if (!once.contains(cells)) return cells - once;
  if (!twice.contains(cells)) return cells - twice;
  // Any set has a corner, so the fewest are two.
  const auto [up, down, left, right] = steps_from(cells);
  return cells - (up & down & (left | right)) - (left & right & (up | down));
}

bool Neighbours::are_connected(const CellSet& cells) const {
  CellSet rest = cells;
  for (CellSet front = {cells.first()}; !front.empty(); front = touching(front) & rest) rest -= front;
  return rest.empty();
}

int Neighbours::inner_edges(const CellSet& cells) const {
  const auto [up, down, left, right] = steps_from(cells);
  return (cells & up).size() + (cells & left).size();
}

}  // namespace nonet::generation::variants
