// Singles in a trial. The solution is known, so there is nothing to count: a digit is a hidden single where
// its house has no wrong candidate of it left, and a naked single where its cell has none.
#if defined(NONET_GENERATE_SINGLES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_GENERATE_SINGLES_INL
#undef NONET_GENERATE_SINGLES_INL
#else
#define NONET_GENERATE_SINGLES_INL
#endif

#include "generate/trials.hpp"
#include "search/vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::generation::HWY_NAMESPACE {

using namespace nonet::HWY_NAMESPACE;
static_assert(Trials::kLanes % kLanes == 0);

HWY_INLINE Vector without(Vector digits, Vector others) { return hn::AndNot(others, digits); }

struct ByHouse {
  Vector& operator[](House house) { return sets[Layout::slot_of(house)]; }
  Vector& box(int index) { return (*this)[{HouseKind::box, index}]; }
  Vector& row(int index) { return (*this)[{HouseKind::row, index}]; }
  Vector& column(int index) { return (*this)[{HouseKind::column, index}]; }

  Vector sets[Layout::kHouseSlots];
};

/// One vector's worth of the lanes of a trial.
struct Slice {
  Slice(Trials::State& its_state, int its_first_lane) : state(its_state), first_lane(its_first_lane) {}

  /// Its part of an array by cell. The next cell is Trials::kLanes further on.
  std::uint16_t* part_of(std::span<Trials::Sets> sets) const { return sets[0].data() + first_lane; }
  HWY_INLINE Vector load(const Trials::Sets& sets) const { return hn::Load(kTag, sets.data() + first_lane); }

  Trials::State& state;
  int first_lane;
  /// The digits that a house still lacks.
  ByHouse lacking;
  /// Those that have a wrong candidate in it.
  ByHouse rivals;
};

// Calls `visit(offset, common)` for each cell, with what its three houses have in common in `in`, and unites
// the answers by house in `out`. Knowing the shape keeps the columns in registers, which doubles the speed.
template <int kRows, int kColumns, class Visit>
HWY_INLINE void sweep(ByHouse& in, ByHouse& out, const Visit& visit) {
  constexpr int kSize = kRows * kColumns;
  Vector in_columns[kSize], out_columns[kSize];
  for (int at = 0; at < kSize; ++at) {
    in_columns[at] = in.column(at);
    out_columns[at] = out.box(at) = hn::Zero(kTag);
  }
  HWY_UNROLL(1)
  for (int row = 0; row < kSize; ++row) {
    const int first_box = row / kRows * kRows;
    Vector of_row = hn::Zero(kTag);
    HWY_UNROLL(8)
    for (int stack = 0; stack < kRows; ++stack) {
      const Vector common = in.row(row) & in.box(first_box + stack);
      Vector of_segment = hn::Zero(kTag);
      HWY_UNROLL(8)
      for (int at = 0; at < kColumns; ++at) {
        const int column = stack * kColumns + at;
        const Vector digits = visit((row * kSize + column) * Trials::kLanes, common & in_columns[column]);
        out_columns[column] |= digits;
        of_segment |= digits;
      }
      out.box(first_box + stack) |= of_segment;
      of_row |= of_segment;
    }
    out.row(row) = of_row;
  }
  for (int at = 0; at < kSize; ++at) out.column(at) = out_columns[at];
}

/// From what the houses lack, finds the wrong candidates and the rivals.
template <int kRows, int kColumns>
struct FindRivals {
  static void run(Slice& slice) {
    const std::uint16_t* const missing = slice.part_of(slice.state.missing);
    std::uint16_t* const wrong = slice.part_of(slice.state.wrong);
    sweep<kRows, kColumns>(slice.lacking, slice.rivals, [=](int at, Vector lacking) HWY_ATTR {
      const Vector digit = hn::Load(kTag, missing + at);
      const Vector others = hn::IfThenZeroElse(is_empty(digit), without(lacking, digit));
      hn::Store(others, kTag, wrong + at);
      return others;
    });
  }
};

/// Of the digits in `from`, leaves missing those that are no singles, and finds what the houses then lack.
template <int kRows, int kColumns>
struct PlaceSingles {
  static void run(Slice& slice, const std::uint16_t* from, bool naked_too) {
    std::uint16_t* const missing = slice.part_of(slice.state.missing);
    const std::uint16_t* const wrong = slice.part_of(slice.state.wrong);
    const Vector too_hard = splat(naked_too ? 0 : 1);
    sweep<kRows, kColumns>(slice.rivals, slice.lacking, [=](int at, Vector rivalled) HWY_ATTR {
      const Mask naked = is_empty(hn::Load(kTag, wrong + at) | too_hard);
      const Vector digit = hn::IfThenZeroElse(naked, hn::Load(kTag, from + at) & rivalled);
      hn::Store(digit, kTag, missing + at);
      return digit;
    });
  }
};

}  // namespace nonet::generation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
