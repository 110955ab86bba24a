#include "generate/plan.hpp"

#include <algorithm>

#include "generate/target.hpp"
#include "generate/trials.hpp"

namespace nonet::generation {
namespace {

// Up to this size it is quickest to dig for uniqueness and see what level comes out. Beyond, searching
// sparse grids is slow, and nearly all that comes out is extreme.
constexpr int kLargestSmallGrid = 10;
// On large grids, harder chains than these can take minutes to rate.
constexpr Score kLargeGridReach(84);
constexpr int kReachAboveLowest = 4;

Clearing clearing_for(Technique technique) {
  const std::string_view id = technique.id();
  if (id.ends_with("jellyfish")) return Clearing::digit;
  return id.ends_with("-quad") || id == "hidden-triple" ? Clearing::box : Clearing::none;
}

void choose_methods(const Target& target, bool large, Plan& plan) {
  if (target.options.pattern) {
    plan.fresh = plan.varied = Method::pattern;
    plan.drafts_per_solution = 1;
  } else if (plan.reach <= kTrialReach) {
    plan.fresh = plan.varied = Method::trials;
  } else if (target.scores) {
    if (large) plan.fresh = Method::logic;
    if (large || (target.lesson && target.lesson->order == Order::teaching) ||
        plan.reach < lowest_score(Level::extreme))
      plan.varied = Method::logic;
  }
}

}  // namespace

Plan plan_for(const Target& target) {
  const GenerateOptions& options = target.options;
  const bool large = target.shape().size() > kLargestSmallGrid;
  Plan plan = {.rewrites = !large};
  if (target.scores) plan.reach = target.scores->high;
  if (target.scores && large)
    plan.reach = std::min(plan.reach, std::max(kLargeGridReach, target.scores->low + kReachAboveLowest));
  choose_methods(target, large, plan);
  if (options.technique) {
    plan.clearing = clearing_for(*options.technique);
    if (!options.pattern && !options.clues && !options.minimal) plan.idle_steps = 2;
  }
  if (large && plan.fresh != Method::trials) {
    plan.fresh_drafts = plan.batch = 32;
    plan.lanes = plan.fresh == Method::search ? 1 : 16;
  }
  const bool particular = options.technique || options.rating || options.clues || options.pattern;
  const bool slow = options.level == Level::extreme || (large && (options.minimal || !target.scores));
  if (particular || slow) plan.batch = 1;
  return plan;
}

}  // namespace nonet::generation
