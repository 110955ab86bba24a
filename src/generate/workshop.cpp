#include "generate/workshop.hpp"

#include <algorithm>

#include "search/enumerate.hpp"

namespace nonet::generation {
namespace {

// A variation frees up to so many of a pattern's clues, or puts back up to so many orbits.
constexpr int kMostChanges = 3;
constexpr int kMostReturns = 4;

Cell any_of(const CellSet& cells, Random& random) {
  auto cell = cells.begin();
  for (int skip = random.below(cells.size()); skip > 0; --skip) ++cell;
  return *cell;
}

}  // namespace

Draft& Workshop::add() {
  if (count_ == drafts_.size()) drafts_.emplace_back();
  return drafts_[count_++];
}

Grid Workshop::cut_to_pattern(const Grid& solution) const {
  Grid puzzle(solution.shape());
  for (const Cell cell : *target_.options.pattern) puzzle.set(cell, solution[cell]);
  return puzzle;
}

// Moves the orbits that touch some box, or some digit, to the front.
void Workshop::clear_first(std::span<std::uint8_t> queue, const Grid& solution, Random& random) const {
  const Layout& layout = Layout::of(target_.shape());
  const int chosen = random.below(target_.shape().size());
  const auto is_chosen = [&](Cell cell) {
    return chosen == (target_.plan.clearing == Clearing::box ? layout.box_of(cell) : solution[cell].index());
  };
  std::ranges::stable_partition(
      queue, [&](int orbit) { return std::ranges::any_of(target_.orbits[orbit], is_chosen); });
}

void Workshop::add_fresh(const Grid& solution, Random random, bool sparse) {
  Draft& draft = add();
  if (target_.options.pattern) return draft.start(solution, cut_to_pattern(solution));
  draft.start(solution, solution);
  const std::span<std::uint8_t> queue = draft.enqueue_clues(target_.orbits);
  random.shuffle(queue);
  if (target_.plan.clearing != Clearing::none) clear_first(queue, solution, random);
  const auto [low, high] = target_.clues;
  if (!sparse && !target_.options.minimal)
    draft.floor = target_.generous ? low + random.below(high - low + 1) : low;
}

// A solution that differs from the parent's in one clue, and may in a few more. The parent's if there is
// none.
Grid Workshop::with_other_digit(const Draft& parent, Random& random) const {
  const CellSet clues = parent.puzzle.filled_cells();
  Grid loosened = parent.puzzle;
  for (int more = random.below(kMostChanges); more > 0; --more) loosened.clear(any_of(clues, random));
  const Cell cell = any_of(clues, random);
  loosened.clear(cell);
  Candidates candidates(loosened);
  candidates[cell].erase(parent.solution[cell]);
  if (candidates[cell].empty()) return parent.solution;
  candidates[cell] = {Digit(random.bit_of(candidates[cell].bits()))};
  Count count;
  count_roots(root_of(candidates), 1, {&count, 1}, {}, budget_);
  return count.solutions == 0 ? parent.solution
                              : chosen_solution(candidates, budget_).value_or(parent.solution);
}

void Workshop::add_variation(const Draft& parent, Random& random) {
  Draft& draft = add();
  if (target_.options.pattern) {
    const Grid solution = with_other_digit(parent, random);
    return draft.start(solution, cut_to_pattern(solution));
  }
  // Some clues come back, which lets others go. The new ones are tried last.
  draft.start(parent.solution, parent.puzzle);
  draft.floor = target_.options.minimal ? 0 : target_.clues.low;
  random.shuffle(draft.enqueue_clues(target_.orbits));
  for (int more = 1 + random.below(kMostReturns); more > 0 && draft.queued < std::ssize(target_.orbits);) {
    const int orbit = random.below(static_cast<int>(target_.orbits.size()));
    if (draft.puzzle.is_filled(target_.orbits[orbit].cells[0])) continue;
    draft.show(target_.orbits[orbit]);
    draft.enqueue(orbit);
    --more;
  }
}

void Workshop::finish(Method method) {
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
    case Method::logic:
      // Singles do most of the digging. Of what they leave, search rules out most faster than logic can.
      digger_.dig(drafts, {.direct = false});
      digger_.dig(drafts, {.direct = false, .unique = true, .passes = is_within_reach});
      break;
  }
  judge_.prepare(drafts);
}

}  // namespace nonet::generation
