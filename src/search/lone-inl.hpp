// The start of the search of a classic puzzle that comes alone. Most are settled after a few guesses, so it
// takes one node at a time (see box_round-inl.hpp), and leaves the rest to the lanes if it meets many dead
// ends.
#if defined(NONET_SEARCH_LONE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SEARCH_LONE_INL
#undef NONET_SEARCH_LONE_INL
#else
#define NONET_SEARCH_LONE_INL
#endif

#include <bit>

#include "grid/per_shape.hpp"
#include "search/box_round-inl.hpp"
#include "search/lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

/// The box of each cell, and its place there.
struct BoxLayout {
  explicit BoxLayout(Shape shape) {
    for (int box = 0; box < shape.size(); ++box) {
      for (int place = 0; place < shape.size(); ++place) {
        const int cell = shape.cell_in(House(HouseKind::box, box), place).index();
        boxes[cell] = static_cast<std::uint8_t>(box);
        places[cell] = static_cast<std::uint8_t>(place);
      }
    }
  }

  std::uint8_t boxes[kMaxCells] = {};
  std::uint8_t places[kMaxCells] = {};
};

// A template only so that targets with too few lanes need not compile it.
template <template <int, int> class Round = BoxRound>
class LoneSearch {
 public:
  explicit LoneSearch(const LaneSearch& search)
      : search_(search),
        layout_(per_shape<BoxLayout>(search.roots.shape)),
        cells_(search.roots.shape.cell_count()) {}

  /// Puts the nodes that it leaves into the first lanes, and says how many they are.
  int run(Slot* lanes) {
    const auto advance = kernel_for<Round>(search_.roots.shape);
    Lane digits[kMaxCells];
    search_.roots.read_first(digits);
    for (int place = 0; place < search_.roots.shape.size(); ++place) stack_[0].places[place].store(splat(0));
    for (int cell = 0; cell < cells_; ++cell) at(0, cell) = digits[cell];

    int size = 1;
    for (int leaves = 0; size > 0 && size < kMostNodes && leaves < kMostLeaves;) {
      const BoxOutcome outcome = advance(stack_[size - 1], stack_[size]);
      if (outcome == BoxOutcome::split) {
        ++size;
        continue;
      }
      ++leaves;
      --size;
      const auto copy = [&](std::uint8_t* values) {
        for (int cell = 0, cells = cells_; cell < cells; ++cell)
          values[cell] = std::countr_zero(at(size, cell) * 2U);
      };
      if (outcome == BoxOutcome::solved && search_.record(0, copy)) return 0;
    }

    for (int cell = 0; size > 0 && cell < cells_; ++cell) {
      lanes[cell].store(splat(0));
      for (int node = 0; node < size; ++node) lanes[cell].lanes[node] = at(node, cell);
    }
    return size;
  }

 private:
  static constexpr int kMostNodes = 16;
  static constexpr int kMostLeaves = 6;

  Lane& at(int node, int cell) {
    return stack_[node].places[layout_.places[cell]].lanes[layout_.boxes[cell]];
  }

  BoxNode stack_[kMostNodes];
  const LaneSearch& search_;
  const BoxLayout& layout_;
  int cells_;
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
