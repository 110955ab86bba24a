#include "generate/draft_batch.hpp"

#include <algorithm>

#include "generate/vary.hpp"

namespace nonet::generation {

Draft& DraftBatch::add() {
  if (count_ == drafts_.size()) drafts_.emplace_back();
  return drafts_[count_++];
}

// Moves the orbits that touch some box, or some digit, to the front.
void DraftBatch::clear_first(std::span<std::uint8_t> queue, const Grid& solution, Random& random) const {
  const logic::Geometry& geometry = *digger_.frame().geometry;
  const int chosen = random.below(target_.shape().size());
  const auto is_chosen = [&](Cell cell) {
    return chosen == (target_.plan.room == logic::Room::box ? geometry.box_of(cell) : solution[cell].index());
  };
  std::ranges::stable_partition(
      queue, [&](int orbit) { return std::ranges::any_of(target_.orbits[orbit], is_chosen); });
}

void DraftBatch::add_fresh(const Grid& solution, Random random, bool sparse) {
  Draft& draft = add();
  if (target_.options.pattern) return draft.start(solution, *target_.options.pattern);
  draft.start(solution, solution);
  const std::span<std::uint8_t> queue = draft.enqueue_clues(target_.orbits);
  random.shuffle(queue);
  if (target_.plan.room != logic::Room::none) clear_first(queue, solution, random);
  const auto [low, high] = target_.clues;
  if (!sparse && !target_.options.minimal)
    draft.floor = target_.generous ? low + random.below(high - low + 1) : low;
}

void DraftBatch::add_variation(const Draft& parent, Random& random) {
  vary(parent, add(), target_, digger_.frame().rules(), random, budget_);
}

void DraftBatch::finish(Method method) {
  const std::span<Draft> drafts = std::span(drafts_).first(count_);
  const auto is_within_reach = [&](const Grid& puzzle, const Grid& stuck) {
    return judge_.is_within_reach(puzzle, stuck);
  };
  switch (method) {
    case Method::pattern:
      break;
    case Method::trials:
      digger_.dig(drafts, {.ceiling = target_.scores->high});
      break;
    case Method::search:
      digger_.dig(drafts, {.direct = false, .unique = true});
      break;
    case Method::staged:
      digger_.dig(drafts, {.direct = false});
      if (target_.recipe.has_regions && target_.plan.searches) digger_.dequeue_needed(drafts);
      [[fallthrough]];
    case Method::logic:
      // Of the removals that singles leave in doubt, search rules out most faster than logic can.
      digger_.dig(drafts, {.direct = false, .unique = target_.plan.searches, .passes = is_within_reach});
      break;
  }
  judge_.prepare(drafts);
}

}  // namespace nonet::generation
