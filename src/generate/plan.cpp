#include "generate/plan.hpp"

#include <algorithm>

#include "generate/target.hpp"
#include "generate/trials.hpp"

namespace nonet::generation {
namespace {

// Up to this size it is quickest to dig for uniqueness and see what level comes out. Beyond, searching
// sparse grids is slow, and nearly all that comes out is extreme.
constexpr int kLargestSmallGrid = 10;
// On large grids and in variants, harder chains than these can take minutes to rate.
constexpr Score kLargeGridReach(84);
constexpr int kReachAboveLowest = 4;
// For a jigsaw, or with nothing but a technique to meet, a fresh start serves better than a long walk.
constexpr int kFewIdleSteps = 2;

// A draft of a large grid takes long, so fewer make an episode, and fewer are dug ahead in case one fails.
constexpr int kLargeGridDrafts = 32;
constexpr int kLargeGridLanes = 16;
// A batch delivers little until its end, which should come within a fraction of a second.
constexpr int kLargeGridBatch = 32;
constexpr int kLargeGridBatchByLogic = 256;
// Variants with clues are made one by one, and share only their tables.
constexpr int kBatchWithClues = 4;
// Where nearly every draft fails, none is dug in vain, and the search is faster with more at once.
constexpr int kRareTargetLanes = 128;

// A single climber is too slow from this rating up, from this EP or ED up, and for so few clues.
constexpr Score kRareRating(91);
constexpr Score kRareOpening(75);
constexpr int kRareCluesOfEight = 15;
constexpr int kRareCluesOfNine = 19;

bool is_particular(const GenerateOptions& options) {
  return options.technique || options.rating || options.clues || options.pattern || options.ep ||
         options.ed || options.effort || !options.near.empty();
}

Guide guide_for(const Target& target) {
  if (!target.is_classic()) return Guide::none;
  const GenerateOptions& options = target.options;
  const bool is_hard =
      target.scores && (target.scores->low >= kRareRating || target.lowest_opening() >= kRareOpening);
  if (is_hard && options.shape == Shape()) return Guide::hardness;
  const int size = options.shape.size();
  const bool has_rare_clues = (size == 8 && target.clues.high <= kRareCluesOfEight) ||
                              (size == 9 && target.clues.high <= kRareCluesOfNine);
  if (has_rare_clues && !options.pattern) return Guide::clues;
  return options.near.empty() ? Guide::none : Guide::distance;
}

void choose_methods(const Target& target, bool large, Plan& plan) {
  if (target.options.pattern) {
    plan.fresh = plan.varied = Method::pattern;
    plan.drafts_per_solution = 1;
  } else if (plan.reach <= kTrialReach) {
    plan.fresh = plan.varied = Method::trials;
  } else if (!target.is_classic()) {
    if (large || target.lesson || plan.reach < lowest_score(Level::diabolical)) plan.fresh = Method::staged;
    if (large || plan.reach < lowest_score(Level::extreme)) plan.varied = Method::staged;
  } else if (target.scores) {
    if (large) plan.fresh = Method::staged;
    // Under so low a ceiling logic is cheap, and it wastes no draft on being too hard. Up to 9x9 search is
    // as quick, and also gives puzzles with unique rectangles.
    if (target.options.level == Level::hard && !is_particular(target.options) && !target.options.minimal &&
        target.shape().size() > Shape().size())
      plan.fresh = Method::logic;
    if (large || (target.lesson && target.lesson->order == Order::teaching) ||
        plan.reach < lowest_score(Level::extreme))
      plan.varied = Method::staged;
  }
}

}  // namespace

Plan plan_for(const Target& target) {
  const GenerateOptions& options = target.options;
  const bool large = target.shape().size() > kLargestSmallGrid;
  // On a large grid, searching a sparse variant can take minutes.
  Plan plan = {.searches = !large || target.is_classic(), .rewrites = !large && target.is_classic()};
  if (!plan.searches) plan.reach = highest_score(Level::hard);
  if (target.scores) plan.reach = target.scores->high;
  if (target.scores && (large || !target.is_classic()))
    plan.reach = std::min(plan.reach, std::max(kLargeGridReach, target.scores->low + kReachAboveLowest));
  choose_methods(target, large, plan);
  plan.guide = guide_for(target);
  if (plan.guide == Guide::clues) plan.varied = Method::search;
  if (target.lowest_opening() > kTrialReach) plan.hard_part = HardPart::first;
  if (options.technique) {
    plan.room = logic::row_of(*options.technique).room;
    if (!options.pattern && !options.clues && !options.minimal) plan.idle_steps = kFewIdleSteps;
  }
  if (large && plan.fresh != Method::trials) {
    plan.fresh_drafts = kLargeGridDrafts;
    plan.batch = plan.fresh == Method::logic ? kLargeGridBatchByLogic : kLargeGridBatch;
    plan.lanes = plan.fresh == Method::search ? 1 : kLargeGridLanes;
  }
  const bool slow = options.level == Level::extreme || (large && (options.minimal || !target.scores));
  if (is_particular(options) || slow) plan.batch = 1;
  if (plan.batch == 1 && !large) plan.lanes = kRareTargetLanes;
  if (target.has_clues()) plan.batch = large ? 1 : std::min(plan.batch, kBatchWithClues);
  if (target.recipe.has_regions && !target.has_clues()) {
    // Drafts that are dug together have the same rules, so an episode keeps to one layout and its solution.
    plan.fresh_drafts = plan.drafts_per_solution;
    if (!options.pattern) plan.idle_steps = kFewIdleSteps;
    plan.batch = 1;
  }
  return plan;
}

}  // namespace nonet::generation
