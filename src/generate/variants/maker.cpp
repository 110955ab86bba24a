// A puzzle starts as a full grid with plenty of clues, and loses all that it can spare: givens first, so that
// the other rules carry it. A killer has nothing to spare, and is cut into other cages until it can be
// solved. A draft that misses the target is varied for as long as that comes closer, and then another is
// begun.
#include "generate/variants/maker.hpp"

#include <algorithm>

#include "generate/starter.hpp"
#include "generate/variants/canvas.hpp"
#include "generate/variants/thinning.hpp"

namespace nonet::generation::variants {
namespace {

constexpr int kOrbitsRestored = 6;
// A draft is given up after so many variations in a row that gain nothing.
constexpr std::uint64_t kIdleSteps = 4;
constexpr std::uint64_t kIdleStepsForCages = 24;
constexpr std::uint64_t kMostExtraSteps = 32;

Grain shifted(Grain grain, int steps) {
  return static_cast<Grain>(
      std::clamp(static_cast<int>(grain) + steps, 0, static_cast<int>(Grain::coarsest)));
}

Grain grain_for(const Target& target) {
  const Level level = target.scores ? level_of(target.scores->low) : Level::hard;
  // Other rules and givens tell something too.
  const int extra = static_cast<int>(target.options.variants.size() > 1 || target.clues.low > 0);
  return shifted(Grain::finest, static_cast<int>(level) + extra);
}

class Maker {
 public:
  Maker(const Target& target, const Budget& budget)
      : target_(target),
        outer_(budget),
        recipe_(target.recipe),
        starter_(target),
        examiner_(target, budget_),
        motions_(motions_of(target.shape(), target.symmetry)),
        grain_(grain_for(target)) {}

  std::optional<Generated> make(std::uint64_t index) {
    budget_ = outer_.within(target_.options.patience);
    budget_.progress = nullptr;
    for (std::uint64_t episode = 0; !budget_.is_spent(); ++episode) {
      Random random(mix(target_.key ^ mix(index)) + episode);
      std::optional<Draft> draft = begin(random);
      if (!draft || !pursue(*draft, episode, random)) continue;
      Generated made = {.seed = target_.options.seed,
                        .index = index,
                        .puzzle = draft->grid_without(draft->blank),
                        .solution = draft->solution,
                        .er = draft->assessment.er,
                        .ep = draft->assessment.ep,
                        .ed = draft->assessment.ed,
                        .effort = draft->assessment.effort,
                        .variant = draft->geometry->variant()};
      if (target_.options.practice) made.practice = examiner_.practice(*draft);
      // Whatever was worked out after the budget ended is unsound.
      if (!budget_.is_spent()) return made;
    }
    return std::nullopt;
  }

 private:
  // A killer has just the givens that are asked for.
  CellSet first_blanks(Random& random) const {
    CellSet blank = target_.shape().cells();
    if (target_.options.pattern) return blank - *target_.options.pattern;
    if (!recipe_.has_cages) return {};
    const int most_blank = blank.size() - target_.clues.low;
    while (blank.size() > most_blank) {
      const Cell cell = random.element_of(blank);
      for (const Motion& motion : motions_) blank.erase(motion[cell.index()]);
    }
    return blank;
  }

  std::optional<Draft> begin(Random& random) {
    const std::optional<Start> start = starter_.make(random, budget_);
    if (!start) return std::nullopt;
    std::optional<Draft> draft = Draft{start->frame->geometry, start->solution};
    draft->blank = first_blanks(random);
    if (recipe_.has_cages) {
      const Rules& frame = draft->frame->rules();
      // Givens and marks are there to stop some swaps.
      const bool has_help = !recipe_.marks.empty() || draft->blank != target_.shape().cells() ||
                            draft->frame->offers().contains(logic::Need::clues);
      cutter_.emplace(*draft->frame, draft->solution, motions_,
                      has_help ? Swaps() : Swaps(frame, draft->solution), grain_);
      if (!cutter_->cut(draft->cages, target_.shape().cells(), grain_, random) ||
          !cutter_->stop_swaps(draft->cages, grain_, random))
        return std::nullopt;
    }
    draft->marks = lay_marks(recipe_.marks, draft->frame->rules(), draft->solution, random);
    draft->keeps.assign(draft->marks.size(), true);
    return draft;
  }

  bool are_givens_settled() const { return recipe_.has_cages || target_.options.pattern; }

  void finish(Draft& draft, Random& random) {
    if (outer_.progress) outer_.progress(++tried_);
    draft.update_rules();
    if (!are_givens_settled()) {
      thin_givens(draft, target_, examiner_, random);
    } else if (draft.marks.empty() || !examiner_.unsolved(draft.board()).empty()) {
      return examiner_.assess(draft, false);
    }
    thin_marks(draft, examiner_, random);
    examiner_.assess(draft, true);
  }

  // Where it is stuck the cages get finer, and where it is too easy, coarser.
  bool vary_cages(Draft& draft, Random& random) const {
    const bool is_stuck = !draft.unsolved.empty();
    const Cell cell = random.element_of(is_stuck ? draft.unsolved : target_.shape().cells());
    const Cages before = draft.cages;
    const int steps = random.below(3);
    const Grain grain = shifted(grain_, is_stuck ? -steps : steps);
    if (!is_stuck && random.below(4) != 0) {
      // One join seldom changes the rating.
      cutter_->join(draft.cages, cell);
      cutter_->join(draft.cages, random.element_of(target_.shape().cells()));
    } else {
      cutter_->cut_near(draft.cages, cell, grain, random);
    }
    draft.keeps.assign(draft.marks.size(), true);
    return cutter_->stop_swaps(draft.cages, grain, random) && draft.cages != before;
  }

  // Some of what was taken away comes back, so that other things can go.
  void restore_some(Draft& draft, Random& random) const {
    for (int count = 0; count < kOrbitsRestored && !are_givens_settled() && !draft.blank.empty(); ++count) {
      const Cell cell = random.element_of(draft.blank);
      for (const Motion& motion : motions_) draft.blank.erase(motion[cell.index()]);
    }
    for (auto&& keeps : draft.keeps) keeps = keeps || random.below(2) == 0;
  }

  bool pursue(Draft& best, std::uint64_t episode, Random& random) {
    finish(best, random);
    if (!recipe_.has_cages && !best.unsolved.empty()) return false;
    // The rarer the target proves, the longer each start is pursued.
    const std::uint64_t most_idle =
        (recipe_.has_cages ? kIdleStepsForCages : kIdleSteps) + std::min(episode, kMostExtraSteps);
    for (std::uint64_t idle = 0; !best.assessment.is_hit(); ++idle) {
      if (idle > most_idle || budget_.is_spent()) return false;
      Draft next = best;
      if (!recipe_.has_cages) {
        restore_some(next, random);
      } else if (!vary_cages(next, random)) {
        continue;
      }
      finish(next, random);
      if (next.assessment.distance < best.assessment.distance) idle = 0;
      // Steps that come no closer are taken too: they cross plateaus.
      if (next.assessment.distance <= best.assessment.distance) best = std::move(next);
    }
    return true;
  }

  const Target& target_;
  const Budget& outer_;
  /// The caller's, ending when patience does.
  Budget budget_;
  const Recipe& recipe_;
  Starter starter_;
  Examiner examiner_;
  std::vector<Motion> motions_;
  Grain grain_;
  /// For the solution of the draft in hand.
  std::optional<CageCutter> cutter_;
  std::uint64_t tried_ = 0;
};

}  // namespace

std::uint64_t make(const Target& target, std::uint64_t first, std::uint64_t count,
                   const std::function<void(const Generated&)>& visit, const Budget& budget) {
  Maker maker(target, budget);
  for (std::uint64_t made = 0; made < count; ++made) {
    const std::optional<Generated> generated = maker.make(first + made);
    if (!generated) return made;
    visit(*generated);
  }
  return count;
}

}  // namespace nonet::generation::variants
