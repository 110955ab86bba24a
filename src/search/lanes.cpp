#include "search/lanes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/lanes.cpp"
#include <hwy/foreach_target.h>

#include "grid/per_shape.hpp"
#include "platform/dispatch.hpp"
#include "search/round-inl.hpp"
#include "search/searcher-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {
namespace {

struct ClassicRounds {
  static constexpr int kExtraSlots = 2;
  static constexpr bool kIsClassic = true;
  // Judging and regrouping cost about as much as a pass, so two passes a round are a tenth faster than one.
  static constexpr Pace patient = {.passes = 2, .slow = 20};
  // With lanes to spare, branching at once costs nothing.
  static constexpr Pace eager = {.passes = 2, .slow = 0xFFFF};
  // What a lone search leaves has one new choice in each node.
  [[maybe_unused]] static constexpr Pace after_lone = {.passes = 1, .slow = 0xFFFF};
  // One pass gives a lone root the small cells to fan out on. Five choices at once then have much to
  // propagate.
  static constexpr Pace first = {.passes = 1, .slow = 0};
  static constexpr Pace after_fan = {.passes = 3, .slow = 0xFFFF};

  explicit ClassicRounds(const LaneSearch& search) : run(kernel_for<Round>(search.roots.shape)) {}

  /// What the second child of a branch takes of the cell's digits.
  static Lane second_share(Lane digits, int /*lane*/) { return digits & (digits - 1); }

  decltype(&Round<2, 2>::run) run;
};

std::uint64_t search_in_lanes(const LaneSearch& search, const Budget& budget) {
  Searcher<ClassicRounds> searcher(search, budget);
  searcher.run();
  return searcher.rounds();
}

}  // namespace

Sweeps sweeps_for(Shape shape) { return kernel_for<BothSweeps>(shape); }

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet {

HWY_EXPORT(search_in_lanes);

std::uint64_t run_lanes(const LaneSearch& search, const Budget& budget) {
  if (search.roots.rules != nullptr) return run_variant_lanes(search, budget);
  return NONET_DISPATCH(search_in_lanes)(search, budget);
}

}  // namespace nonet
#endif
