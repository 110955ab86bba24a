#include "generate/trials.hpp"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generate/trials.cpp"
#include <hwy/foreach_target.h>

#include "generate/direct-inl.hpp"
#include "platform/dispatch.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::generation::HWY_NAMESPACE {
namespace {

class Solver {
 public:
  Solver(Trials::State& state, const Frame& frame, int first_lane, Score ceiling)
      : size_(frame.shape().size()),
        ceiling_(ceiling),
        wanted_(state.wanted, first_lane),
        slice_(state, frame, first_lane) {}

  Mask run(bool direct) {
    Vector any = hn::Zero(kTag);
    for (int row = 0; row < size_; ++row) any |= wanted_[row];
    Mask waiting = hn::Not(is_empty(any));
    if (hn::AllFalse(kTag, waiting)) return waiting;
    start_afresh(slice_);
    while (!hn::AllFalse(kTag, waiting)) {
      find_rivals(slice_);
      if (ceiling_ < logic::kLineSingle) allow_only_full_houses();
      if (place(waiting)) continue;
      if (!direct || ceiling_ < logic::kDirectPointing) break;
      // The dearer techniques wait until every lane is stuck.
      discount_rivals();
      if (!place(waiting)) break;
    }
    return waiting;
  }

 private:
  // Where hidden singles are too hard, any other empty cell is a rival.
  void allow_only_full_houses() {
    const logic::HouseSet easier =
        ceiling_ < logic::kBoxSingle ? logic::HouseSet() : logic::houses_of_kind(HouseKind::box);
    for (const logic::HouseSlot house : slice_.geometry.all_houses() - easier) {
      const Vector digits = slice_.lacking.sets[house.index()];
      slice_.rivals.sets[house.index()] = hn::IfThenZeroElse(is_empty(without_lowest(digits)), digits);
    }
  }

  void discount_rivals() {
    for (const Frame::Crossings& crossings : slice_.frame.pointing) discount_locked_rivals(slice_, crossings);
    if (ceiling_ < logic::kDirectClaiming) return;
    for (const Frame::Crossings& crossings : slice_.frame.claiming) discount_locked_rivals(slice_, crossings);
    if (ceiling_ < logic::kDirectPair) return;
    for (const House house : slice_.geometry.all_houses()) discount_rivals_in_pairs(slice_, house);
  }

  // Returns whether a waiting lane gained a digit. Those that have all that they want stop waiting.
  HWY_INLINE bool place(Mask& waiting) {
    Vector before[kMaxDigits];
    HWY_UNROLL(1)
    for (int row = 0; row < size_; ++row) before[row] = hn::IfThenElseZero(waiting, slice_.lacking.row(row));
    ceiling_ >= logic::kNakedSingle ? place_singles<true>(slice_) : place_singles<false>(slice_);
    Vector gained = hn::Zero(kTag);
    Vector wanted = hn::Zero(kTag);
    for (int row = 0; row < size_; ++row) {
      gained |= without(before[row], slice_.lacking.row(row));
      wanted |= wanted_[row] & slice_.lacking.row(row);
    }
    waiting = hn::Not(is_empty(wanted));
    return !hn::AllTrue(kTag, is_empty(gained));
  }

  int size_;
  Score ceiling_;
  /// By row.
  ByCell wanted_;
  Slice slice_;
};

Trials::LaneMask run_trials(Trials::State& state, const Frame& frame, Score ceiling, bool direct) {
  Trials::LaneMask stuck = 0;
  for (int first = 0; first < Trials::kLanes; first += kLanes)
    stuck |= bits_of(Solver(state, frame, first, ceiling).run(direct)) << first;
  return stuck;
}

}  // namespace
}  // namespace nonet::generation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::generation {

HWY_EXPORT(run_trials);

Trials::Trials(const Frame& frame) {
  state_.wanted = {};
  clear(frame);
}

void Trials::clear(const Frame& frame) {
  frame_ = &frame;
  for (auto* const sets : {&state_.solution, &state_.hidden})
    std::fill_n(sets->begin(), frame.shape().cell_count(), Sets{});
}

void Trials::load(int lane, const Grid& puzzle, const Grid& solution) {
  const auto clues = puzzle.values();
  const auto digits = solution.values();
  const auto set_of = [](int value) { return static_cast<std::uint16_t>((1U << value) >> 1); };
  if (!frame_->distant_peers.empty()) {
    for (std::size_t cell = 0; cell < digits.size(); ++cell)
      state_.solution[cell][lane] = set_of(digits[cell]);
  }
  if (std::ranges::equal(clues, digits)) return;
  for (std::size_t cell = 0; cell < digits.size(); ++cell)
    state_.hidden[cell][lane] = set_of(digits[cell] - clues[cell]);
}

void Trials::want_all(LaneMask lanes) {
  Sets digits;
  for (int lane = 0; lane < kLanes; ++lane) digits[lane] = (lanes >> lane & 1) != 0 ? 0xFFFF : 0;
  state_.wanted.fill(digits);
}

Trials::LaneMask Trials::run(Score ceiling, bool direct) {
  const LaneMask stuck = NONET_DISPATCH(run_trials)(state_, *frame_, ceiling, direct);
  std::fill_n(state_.wanted.begin(), frame_->shape().size(), Sets{});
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
  for (const Sets& wrong : std::span(state_.wrong).first(frame_->shape().cell_count()))
    count += std::popcount(wrong[lane]);
  return count;
}

}  // namespace nonet::generation
#endif
