// Propagation, a band at a time. A band of 2x3 boxes has two lines, cut by two boxes into four segments:
//
//     a a a | b b b      A digit must lie in segment a when b (the rest of its line) or c (the rest of its
//     c c c | d d d      box) lacks it, and then it leaves both b and c.
//
// That one rule gives hidden singles and locked candidates. A segment that holds, or must hold, as many
// digits as it has cells adds the naked and hidden sets that fit inside one.
#if defined(NONET_SEARCH_SWEEP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SEARCH_SWEEP_INL
#undef NONET_SEARCH_SWEEP_INL
#else
#define NONET_SEARCH_SWEEP_INL
#endif

#include "search/vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

/// For each of `kCount` sets, `kStep` apart, the union of the others.
template <int kCount, int kStep = 1>
HWY_INLINE void unite_others(const Vector* sets, Vector* others) {
  others[kStep] = sets[0];
  HWY_UNROLL(8)
  for (int at = 2; at < kCount; ++at) others[at * kStep] = others[(at - 1) * kStep] | sets[(at - 1) * kStep];
  Vector later = sets[(kCount - 1) * kStep];
  HWY_UNROLL(8)
  for (int at = kCount - 2; at > 0; --at) {
    others[at * kStep] |= later;
    later |= sets[at * kStep];
  }
  others[0] = later;
}

/// For each segment of a band, the union of the sets in the rest of its line, and in the rest of its box.
template <int kLines>
HWY_INLINE void unite_neighbours(const Vector* sets, Vector* in_line, Vector* in_box) {
  NONET_UNROLL_SHAPE(kLines * kLines, 8)
  for (int at = 0; at < kLines; ++at) {
    unite_others<kLines>(sets + at * kLines, in_line + at * kLines);
    unite_others<kLines, kLines>(sets + at, in_box + at);
  }
}

/// The rule, in three stages for each segment. Before the second and the third, a sweep unites what the stage
/// before gave for the rest of the segment's line, and for the rest of its box.
template <int kLength>
struct SegmentRule {
  /// The digits that its cells can hold, and those that they alone show it to need.
  static HWY_INLINE void read(const Vector (&cells)[kLength], Vector& held, Vector& needed) {
    Vector placed = held = hn::Zero(kTag);
    HWY_UNROLL(8)
    for (const Vector cell : cells) {
      held |= cell;
      placed |= if_single(cell);
    }
    needed = hn::IfThenElse(has_at_most<kLength>(held), held, placed);
  }

  /// What else it needs, given what its neighbours can hold.
  static HWY_INLINE Vector lacking(Vector held_in_line, Vector held_in_box, Vector all_digits) {
    return hn::AndNot(held_in_line & held_in_box, all_digits);
  }

  /// Removes candidates, given what its neighbours need. Not zero in lanes that cannot be solved.
  static HWY_INLINE Vector narrow(Vector (&cells)[kLength], Vector held, Vector needed,
                                  Vector needed_elsewhere) {
    const Vector possible = hn::AndNot(needed_elsewhere, held);
    const Vector allowed = hn::IfThenElse(has_at_most<kLength - 1>(needed), possible, needed);
    Vector beside[kLength];
    unite_others<kLength>(cells, beside);
    HWY_UNROLL(8)
    for (int at = 0; at < kLength; ++at) {
      const Vector only_here = hn::AndNot(beside[at], needed);
      cells[at] = hn::IfThenElse(is_empty(only_here), cells[at], only_here) & allowed;
    }
    return hn::AndNot(possible, needed);
  }
};

/// Sweeps every band of a grid whose boxes have `kLines` lines of `kLength` cells, and writes the grid
/// transposed, so that the same code, called again, sweeps the stacks. Not zero in lanes that cannot be
/// solved.
template <int kLines, int kLength>
HWY_NOINLINE Vector sweep(const Slot* HWY_RESTRICT from, Slot* HWY_RESTRICT to) {
  using Rule = SegmentRule<kLength>;
  constexpr int kSize = kLines * kLength;
  constexpr int kSegments = kLines * kLines;
  const Vector all_digits = splat((1U << kSize) - 1);
  Vector broken = hn::Zero(kTag);
  HWY_UNROLL(1)
  for (int band = 0; band < kLength; ++band, from += kLines * kSize, to += kLines) {
    Vector held[kSegments], needed[kSegments], in_line[kSegments], in_box[kSegments];
    Vector cells[kLength];
    const auto load = [&](int segment) HWY_ATTR {
      HWY_UNROLL(8)
      for (int at = 0; at < kLength; ++at) cells[at] = from[segment * kLength + at].load();
    };
    NONET_UNROLL_SHAPE(kSize, 16)
    for (int segment = 0; segment < kSegments; ++segment) {
      load(segment);
      Rule::read(cells, held[segment], needed[segment]);
    }
    unite_neighbours<kLines>(held, in_line, in_box);
    NONET_UNROLL_SHAPE(kSize, 16)
    for (int segment = 0; segment < kSegments; ++segment)
      needed[segment] |= Rule::lacking(in_line[segment], in_box[segment], all_digits);
    unite_neighbours<kLines>(needed, in_line, in_box);
    NONET_UNROLL_SHAPE(kSize, 16)
    for (int segment = 0; segment < kSegments; ++segment) {
      load(segment);
      broken |= Rule::narrow(cells, held[segment], needed[segment], in_line[segment] | in_box[segment]);
      HWY_UNROLL(8)
      for (int at = 0; at < kLength; ++at) {
        const int place = segment % kLines * kLength + at;
        to[place * kSize + segment / kLines].store(cells[at]);
      }
    }
  }
  return broken;
}

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
