#include "generate/trials.hpp"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generate/trials.cpp"
#include <hwy/foreach_target.h>

#include "generate/direct-inl.hpp"
#include "grid/per_shape.hpp"
#include "platform/dispatch.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::generation::HWY_NAMESPACE {
namespace {

class Solver {
 public:
  Solver(Trials::State& state, int first_lane, Score ceiling)
      : state_(state),
        size_(state.shape.size()),
        ceiling_(ceiling),
        find_rivals_(kernel_for<FindRivals>(state.shape)),
        place_singles_(kernel_for<PlaceSingles>(state.shape)),
        slice_(state, first_lane) {}

  Mask run(bool direct) {
    if (hn::AllFalse(kTag, any_row([&](int row) { return slice_.load(state_.wanted[row]); })))
      return hn::FirstN(kTag, 0);
    start();
    while (true) {
      const Mask waiting =
          any_row([&](int row) { return slice_.lacking.row(row) & slice_.load(state_.wanted[row]); });
      if (hn::AllFalse(kTag, waiting)) return waiting;
      find_rivals();
      if (!hn::AllFalse(kTag, hn::And(waiting, place()))) continue;
      if (!direct || ceiling_ < logic::kDirectPointing) return waiting;
      // The dearer techniques wait until every lane is stuck.
      discount_rivals();
      if (hn::AllFalse(kTag, hn::And(waiting, place()))) return waiting;
    }
  }

 private:
  template <class DigitsOfRow>
  HWY_INLINE Mask any_row(const DigitsOfRow& digits_of) const {
    Vector any = hn::Zero(kTag);
    for (int row = 0; row < size_; ++row) any |= digits_of(row);
    return hn::Not(is_empty(any));
  }

  // With rivals everywhere nothing is placed, and so every hidden digit goes missing.
  void start() {
    for (Vector& digits : slice_.rivals.sets) digits = splat(0xFFFF);
    place_singles_(slice_, slice_.part_of(state_.hidden), false);
  }

  void find_rivals() {
    find_rivals_(slice_);
    if (ceiling_ >= logic::kLineSingle) return;
    // Where hidden singles are too hard, any other empty cell is a rival.
    for (int slot = ceiling_ < logic::kBoxSingle ? 0 : kMaxDigits; slot < Layout::kHouseSlots;
         slot += kMaxDigits) {
      for (int at = slot; at < slot + size_; ++at) {
        const Vector digits = slice_.lacking.sets[at];
        slice_.rivals.sets[at] = hn::IfThenZeroElse(is_empty(without_lowest(digits)), digits);
      }
    }
  }

  void discount_rivals() {
    for (const HouseKind lines : {HouseKind::row, HouseKind::column})
      discount_locked_rivals(slice_, lines, ceiling_ >= logic::kDirectClaiming);
    if (ceiling_ < logic::kDirectPair) return;
    for (const House house : Layout::of(state_.shape).houses()) discount_rivals_in_pairs(slice_, house);
  }

  // Returns the lanes that gained a digit.
  Mask place() {
    Vector before[kMaxDigits];
    for (int row = 0; row < size_; ++row) before[row] = slice_.lacking.row(row);
    place_singles_(slice_, slice_.part_of(state_.missing), ceiling_ >= logic::kNakedSingle);
    return any_row([&](int row) { return before[row] ^ slice_.lacking.row(row); });
  }

  Trials::State& state_;
  int size_;
  Score ceiling_;
  decltype(&FindRivals<2, 2>::run) find_rivals_;
  decltype(&PlaceSingles<2, 2>::run) place_singles_;
  Slice slice_;
};

Trials::LaneMask run_trials(Trials::State& state, Score ceiling, bool direct) {
  Trials::LaneMask stuck = 0;
  for (int first = 0; first < Trials::kLanes; first += kLanes)
    stuck |= bits_of(Solver(state, first, ceiling).run(direct)) << first;
  return stuck;
}

}  // namespace
}  // namespace nonet::generation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::generation {

HWY_EXPORT(run_trials);

Trials::Trials(Shape shape) : layout_(Layout::of(shape)) {
  state_.shape = shape;
  state_.wanted = {};
  clear();
}

void Trials::clear() { std::fill_n(state_.hidden.begin(), state_.shape.cell_count(), Sets{}); }

void Trials::load(int lane, const Grid& puzzle, const Grid& solution) {
  const auto clues = puzzle.values();
  const auto digits = solution.values();
  for (std::size_t cell = 0; cell < clues.size(); ++cell)
    state_.hidden[cell][lane] = static_cast<std::uint16_t>((1U << (digits[cell] - clues[cell])) >> 1);
}

void Trials::want_all(LaneMask lanes) {
  Sets digits;
  for (int lane = 0; lane < kLanes; ++lane) digits[lane] = (lanes >> lane & 1) != 0 ? 0xFFFF : 0;
  state_.wanted.fill(digits);
}

Trials::LaneMask Trials::run(Score ceiling, bool direct) {
  const LaneMask stuck = NONET_DISPATCH(run_trials)(state_, ceiling, direct);
  std::fill_n(state_.wanted.begin(), state_.shape.size(), Sets{});
  return stuck;
}

Grid Trials::stuck_at(int lane, const Grid& solution) const {
  Grid grid = solution;
  const std::span<std::uint8_t> values = grid.values();
  for (std::size_t cell = 0; cell < values.size(); ++cell)
    values[cell] *= static_cast<int>(state_.missing[cell][lane] == 0);
  return grid;
}

int Trials::wrong_candidates(int lane) const {
  int count = 0;
  for (const Sets& wrong : std::span(state_.wrong).first(state_.shape.cell_count()))
    count += std::popcount(wrong[lane]);
  return count;
}

}  // namespace nonet::generation
#endif
