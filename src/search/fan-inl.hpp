// The start of a search that has all lanes to itself. Branching in two would take five rounds to fill 32
// lanes, as long as an easy puzzle lasts, so its first branch is on several cells at once.
#if defined(NONET_SEARCH_FAN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SEARCH_FAN_INL
#undef NONET_SEARCH_FAN_INL
#else
#define NONET_SEARCH_FAN_INL
#endif

#include <algorithm>
#include <bit>
#include <utility>

#include "grid/layout.hpp"
#include "search/nodes-inl.hpp"
#include "search/roots.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

/// Puts the one root into every lane.
HWY_INLINE void broadcast_root(const Roots& root, Slot* nodes) {
  const int cells = root.shape.cell_count();
  Lane digits[kMaxCells];
  root.read_first(digits);
  for (int cell = 0; cell < cells; ++cell) nodes[cell].store(splat(digits[cell]));
}

/// All lanes hold the same open node. Shares it out among up to `width` of them, and says among how many.
/// Each bit of a lane's number decides one cell. The cells are small, and lie in different boxes, since the
/// choices in one box would mostly repeat or contradict each other.
HWY_INLINE int fan_out(Slot* nodes, Shape shape, int width) {
  // A key is a cell's size less 2, so that a placed cell wraps to the top, and then its index.
  constexpr Lane kNoCell = 0xFF00;
  const Layout& layout = Layout::of(shape);
  Lane keys[kMaxDigits];
  for (int box = 0; box < shape.size(); ++box) {
    Lane least = kNoCell;
    for (const Cell cell : layout.cells_in(layout.houses()[box])) {
      const int size = std::popcount(nodes[cell.index()].lanes[0]);
      least = std::min(least, static_cast<Lane>((size - 2) * 0x100 + cell.index()));
    }
    keys[box] = least;
  }
  int lanes = 1;
  for (; lanes < width; lanes *= 2) {
    Lane& key = *std::min_element(keys, keys + shape.size());
    if (key == kNoCell) break;
    Slot& cell = nodes[std::exchange(key, kNoCell) & 0xFF];
    const Vector rest = without_lowest(cell.load());
    cell.store(hn::IfThenElse(is_empty(hn::Iota(kTag, 0) & splat(lanes)), cell.load() ^ rest, rest));
  }
  return lanes;
}

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
