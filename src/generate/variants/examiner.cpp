#include "generate/variants/examiner.hpp"

#include <algorithm>

#include "search/search.hpp"

namespace nonet::generation::variants {
namespace {

// Up to here techniques are quicker than search.
constexpr Score kQuickReach(30);

}  // namespace

Examiner::Examiner(const Target& target, const Budget& budget)
    : target_(target),
      budget_(budget),
      digger_(target.frame, target.orbits, budget),
      judge_(target, digger_, budget) {}

CellSet Examiner::unsolved(logic::Board board) {
  if (const std::optional<Lesson>& lesson = target_.lesson) {
    judge_.reasoner().follow(board, lesson->order, lesson->allowed);
    return board.empty_cells();
  }
  const Score reach = target_.plan.reach;
  if (judge_.reasoner().solves(board, std::min(reach, kQuickReach)) || reach <= kQuickReach)
    return board.empty_cells();
  if (target_.plan.searches) {
    if (count_solutions(board.position(), 2, budget_).ending != Ending::exhausted) return board.empty_cells();
    if (!target_.scores) return {};
  }
  judge_.reasoner().solves(board, reach);
  return board.empty_cells();
}

void Examiner::dig(Draft& draft, std::span<const std::uint8_t> queue) {
  generation::Draft givens;
  givens.start(draft.solution, draft.grid_without(draft.blank));
  givens.floor = target_.clues.low;
  for (const int orbit : queue) givens.enqueue(orbit);
  digger_.set_frame(std::make_shared<const Frame>(draft.geometry));
  // First go those that singles find again, from the houses and peers alone.
  Gate gate = {.ceiling = std::min(target_.plan.reach, kTrialReach), .direct = false};
  digger_.dig({&givens, 1}, gate);
  gate.passes = [&](const Grid& /*puzzle*/, const Grid& stuck) {
    return unsolved({stuck, draft.geometry}).empty();
  };
  digger_.dig({&givens, 1}, gate);
  draft.blank = target_.shape().cells() - givens.puzzle.filled_cells();
}

void Examiner::assess(Draft& draft, bool is_solvable) {
  Assessment& assessment = draft.assessment = {};
  logic::Board board = draft.board();
  // A rating is the quickest way to learn whether it can be solved at all.
  const bool rating_decides = target_.scores && !target_.lesson;
  draft.unsolved = rating_decides || is_solvable ? CellSet() : unsolved(board);
  if (draft.unsolved.empty()) assessment = judge_.assess(board);
  if (rating_decides) draft.unsolved = board.empty_cells();
  if (!draft.unsolved.empty()) {
    assessment = {{.ambiguity = draft.unsolved.size()}};
    return;
  }
  judge_.assess_details(draft.position(), draft.solution, assessment);
  int& clues = assessment.distance.clues;
  const int givens = target_.shape().cell_count() - draft.blank.size();
  clues = std::max({target_.clues.low - givens, givens - target_.clues.high, 0}) + missing_marks(draft);
  // The rest takes searching, so it waits until all else is right.
  const int most_left = static_cast<int>(target_.options.variants.size()) + givens;
  if (assessment.distance >= Distance{.clues = 1}) {
    clues += most_left;
    return;
  }
  for (const Variant variant : target_.options.variants) clues += static_cast<int>(!needs(draft, variant));
  if (target_.options.minimal) clues += judge_.spare_clues(draft.position(), draft.solution);
}

// A thermo puzzle with one thermometer would disappoint.
int Examiner::missing_marks(const Draft& draft) const {
  const int sharing =
      static_cast<int>(target_.recipe.marked.size()) + static_cast<int>(target_.recipe.has_cages);
  int missing = 0;
  for (const Variant variant : target_.recipe.marked) {
    const auto is_its = [&](const Clue& clue) { return variant_of(clue.kind) == variant; };
    const int fewest = std::max((target_.shape().size() + 1) / (sharing + 1), 1);
    missing += std::max(fewest - static_cast<int>(std::ranges::count_if(draft.rules().clues(), is_its)), 0);
  }
  return missing;
}

// Whether the puzzle has no single solution without the variant's clues.
bool Examiner::needs(const Draft& draft, Variant variant) const {
  const Position without(draft.grid_without(draft.blank), rules_without(variant, draft.rules()));
  // Under classic rules, two digits that appear nowhere could change places.
  if (without.is_classic() && without.givens.filled_count() < target_.shape().size() - 1) return true;
  return count_solutions(without, 2, budget_).solutions != 1;
}

}  // namespace nonet::generation::variants
