// One node spread over the lanes, a box in each. Here a pass takes a fifth of the time that it takes with a
// node in each lane, which is what counts while there are too few nodes to fill those.
//
//                lane 0   lane 1   ...  lane 8
//     place 0    r1c1     r1c4          r7c7         The rest of a segment's box is in other vectors of its
//     place 1    r1c2     r1c5          r7c8         lane. The rest of its line is in other lanes of its
//     ...                                            vectors.
//     place 8    r3c3     r3c6          r9c9
#if defined(NONET_SEARCH_BOX_ROUND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SEARCH_BOX_ROUND_INL
#undef NONET_SEARCH_BOX_ROUND_INL
#else
#define NONET_SEARCH_BOX_ROUND_INL
#endif

#include <array>

#include "search/round-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

/// Whether a vector has a lane for each box of any grid.
inline constexpr bool kBoxesFitInLanes = kLanes >= kMaxDigits;

struct BoxNode {
  Slot places[kMaxDigits];
};

enum class BoxOutcome : std::uint8_t { refuted, solved, split };

/// All bands, or all stacks. A box has `kLines` lines of `kLength` cells along them. The steps say how far
/// apart the places of its lines are, and those of a line's cells, and the lanes of a chute's boxes.
template <int kLines, int kLength, int kLineStep, int kCellStep, int kBoxStep>
class Chutes {
 public:
  /// Not zero in some lane if the node cannot be solved.
  static HWY_INLINE Vector sweep(Vector* places) {
    using Rule = SegmentRule<kLength>;
    Vector cells[kLines][kLength], held[kLines], needed[kLines], in_box[kLines];
    for_each_cell([&](int line, int at, int place) HWY_ATTR { cells[line][at] = places[place]; });
    HWY_UNROLL(8)
    for (int line = 0; line < kLines; ++line) Rule::read(cells[line], held[line], needed[line]);
    unite_others<kLines>(held, in_box);
    const Vector all_digits = splat((1U << kLines * kLength) - 1);
    HWY_UNROLL(8)
    for (int line = 0; line < kLines; ++line)
      needed[line] |= Rule::lacking(over_other_boxes(held[line], unite), in_box[line], all_digits);
    unite_others<kLines>(needed, in_box);
    Vector broken = hn::Zero(kTag);
    HWY_UNROLL(8)
    for (int line = 0; line < kLines; ++line) {
      const Vector elsewhere = over_other_boxes(needed[line], unite) | in_box[line];
      broken |= Rule::narrow(cells[line], held[line], needed[line], elsewhere);
    }
    for_each_cell([&](int line, int at, int place) HWY_ATTR { places[place] = cells[line][at]; });
    return broken;
  }

  /// Adds to each cell's sum the values of its whole line.
  static HWY_INLINE void add_lines(const Vector* values, Vector* sums) {
    Vector lines[kLines];
    for_each_cell([&](int line, int at, int place)
                      HWY_ATTR { lines[line] = at == 0 ? values[place] : lines[line] + values[place]; });
    HWY_UNROLL(8)
    for (Vector& line : lines) line += over_other_boxes(line, add);
    for_each_cell([&](int line, int /*at*/, int place) HWY_ATTR { sums[place] += lines[line]; });
  }

 private:
  // For each distance, the lane of the box that is so much further along each box's chute, going round.
  static constexpr auto kFurtherBoxes = [] {
    std::array<Slot, kLines> further = {};
    for (int distance = 0; distance < kLines; ++distance) {
      for (int box = 0; box < kLines * kLength; ++box) {
        const int at = box / kBoxStep % kLines;
        further[distance].lanes[box] = static_cast<Lane>(box + ((at + distance) % kLines - at) * kBoxStep);
      }
    }
    return further;
  }();

  template <class Visit>
  static HWY_INLINE void for_each_cell(const Visit& visit) {
    HWY_UNROLL(16)
    for (int cell = 0; cell < kLines * kLength; ++cell)
      visit(cell / kLength, cell % kLength, cell / kLength * kLineStep + cell % kLength * kCellStep);
  }

  template <class Combine>
  static HWY_INLINE Vector over_other_boxes(Vector value, const Combine& combine) {
    Vector others = Permutation(kFurtherBoxes[1].load())(value);
    HWY_UNROLL(8)
    for (int distance = 2; distance < kLines; ++distance)
      others = combine(others, Permutation(kFurtherBoxes[distance].load())(value));
    return others;
  }
};

template <int kRows, int kColumns>
class BoxRound {
  static constexpr int kSize = kRows * kColumns;
  using Bands = Chutes<kRows, kColumns, kColumns, 1, 1>;
  using Stacks = Chutes<kColumns, kRows, 1, kColumns, kRows>;

 public:
  /// Propagates until that stops paying. A node that splits becomes its second child, and `first` the other.
  static BoxOutcome run(BoxNode& node, BoxNode& first) {
    const Mask boxes = hn::FirstN(kTag, kSize);
    const auto is_zero = [&](Vector vector)
                             HWY_ATTR { return hn::AllFalse(kTag, hn::AndNot(is_empty(vector), boxes)); };
    Vector places[kSize];
    for_each_place([&](int place) HWY_ATTR { places[place] = node.places[place].load(); });
    // Only a pass over a grid that was full already has checked every house.
    for (bool was_full = false;;) {
      Vector broken = Bands::sweep(places);
      // Cells only lose digits, so their sum changes if any does.
      Vector change = hn::Zero(kTag);
      for_each_place([&](int place) HWY_ATTR { change += places[place]; });
      broken |= Stacks::sweep(places);
      Vector open = hn::Zero(kTag);
      Vector least = splat(1);
      for_each_place([&](int place) HWY_ATTR {
        change -= places[place];
        open |= without_lowest(places[place]);
        least = hn::Min(least, places[place]);
      });
      if (!is_zero(broken | (least ^ splat(1)))) return BoxOutcome::refuted;
      if (was_full) {
        for_each_place([&](int place) HWY_ATTR { node.places[place].store(places[place]); });
        return BoxOutcome::solved;
      }
      was_full = is_zero(open);
      if (!was_full && is_zero(change)) break;
    }
    split(places, boxes, node, first);
    return BoxOutcome::split;
  }

 private:
  template <class Visit>
  static HWY_INLINE void for_each_place(const Visit& visit) {
    HWY_UNROLL(16)
    for (int place = 0; place < kSize; ++place) visit(place);
  }

  // On the cell with the least key, as in `Round`, with its place in the low bits.
  static HWY_INLINE void split(const Vector* places, Mask boxes, BoxNode& second, BoxNode& first) {
    Vector sizes[kSize], promise[kSize], of_houses[kSize], keys[kSize];
    Vector of_box = hn::Zero(kTag);
    for_each_place([&](int place) HWY_ATTR {
      sizes[place] = size_of(places[place]);
      of_box += promise[place] = promise_of<kSize>(sizes[place]);
    });
    for_each_place([&](int place) HWY_ATTR { of_houses[place] = of_box; });
    Bands::add_lines(promise, of_houses);
    Stacks::add_lines(promise, of_houses);
    Vector best = splat(0xFFFF);
    for_each_place([&](int place) HWY_ATTR {
      keys[place] =
          hn::ShiftLeft<12>(sizes[place]) + splat(0xEFF0 + place) - hn::ShiftLeft<4>(of_houses[place]);
      best = hn::Min(best, keys[place]);
    });
    best = hn::IfThenElse(boxes, best, splat(0xFFFF));
    const Mask box = hn::SetOnlyFirst(best == hn::MinOfLanes(kTag, best));
    for_each_place([&](int place) HWY_ATTR {
      const Mask is_chosen = hn::And(box, keys[place] == best);
      const Vector rest = without_lowest(places[place]);
      first.places[place].store(hn::IfThenElse(is_chosen, places[place] ^ rest, places[place]));
      second.places[place].store(hn::IfThenElse(is_chosen, rest, places[place]));
    });
  }
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
