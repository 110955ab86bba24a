#include "generate/judge.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "logic/effort.hpp"
#include "nonet/explain.hpp"
#include "search/search.hpp"

namespace nonet::generation {
namespace {

int gap(Score score, Interval<Score> scores) {
  return generation::gap(score.tenths(), {scores.low.tenths(), scores.high.tenths()});
}

Assessment lacking(int techniques_short) {
  return {{.lacks_technique = true, .difficulty = techniques_short}};
}

// How many of the allowed techniques come after the last that a path used.
int untried(const Lesson& lesson, const TechniqueSet& used) {
  int count = 0;
  for (const logic::Stage& stage : logic::stages(lesson.order)) {
    for (const logic::Stage::Member& row : stage.rows) {
      count =
          used.contains(row.technique) ? 0 : count + static_cast<int>(lesson.allowed.contains(row.technique));
    }
  }
  return count;
}

bool may_be_rated_by_trials(const Target& target) {
  if (target.lesson && target.lesson->order == Order::teaching) return false;
  return target.scores && target.scores->low <= kTrialReach;
}

}  // namespace

void Judge::prepare(std::span<const Draft> drafts) {
  drafts_ = drafts;
  notes_.resize(drafts.size());
  count_idle_rules();
  if (!target_.scores && !target_.options.pattern) return;
  std::size_t first = 0;
  for (const auto& trials : digger_.load(drafts))
    run_trials(*trials, std::exchange(first, first + Trials::kLanes));
  // Where the target is within the trials' reach, what they cannot solve is as far off as if it were
  // ambiguous.
  const bool trials_decide = may_be_rated_by_trials(target_) && target_.plan.reach <= kTrialReach;
  if (target_.options.pattern && !trials_decide) note_ambiguity();
}

void Judge::run_trials(Trials& trials, std::size_t first) {
  const auto notes =
      std::span(notes_).subspan(first, std::min<std::size_t>(Trials::kLanes, notes_.size() - first));
  const bool exact = may_be_rated_by_trials(target_);
  Trials::LaneMask unsolved = ~Trials::LaneMask{0} >> (Trials::kLanes - notes.size());
  for (const Score score : std::span(kPlacingScores).last(exact ? kPlacingScores.size() : 1)) {
    if (exact && score > target_.plan.reach) break;
    trials.want_all(unsolved);
    const Trials::LaneMask stuck = trials.run(score, exact);
    for (unsolved ^= stuck; unsolved != 0; unsolved &= unsolved - 1) {
      Note& note = notes[std::countr_zero(unsolved)];
      const bool full = drafts_[first + std::countr_zero(unsolved)].clues == target_.shape().cell_count();
      note.er = full ? Score(0) : score;
      note.ambiguity = 0;
    }
    unsolved = stuck;
  }
  for (; unsolved != 0; unsolved &= unsolved - 1) {
    const int lane = std::countr_zero(unsolved);
    notes[lane] = {.stuck = trials.stuck_at(lane, drafts_[first + lane].solution),
                   .ambiguity = target_.options.pattern ? 1 + trials.wrong_candidates(lane) : 0};
  }
}

// Dug drafts always have one solution; those cut to a pattern need not.
void Judge::note_ambiguity() {
  std::vector<std::uint8_t> values;
  std::vector<Note*> asked;
  for (Note& note : notes_) {
    if (note.er) continue;
    values.insert(values.end(), note.stuck.values().begin(), note.stuck.values().end());
    asked.push_back(&note);
  }
  std::vector<Count> counts(asked.size());
  count_roots({.shape = target_.shape(), .values = values, .rules = digger_.frame().variant().get()}, 2,
              counts, {}, budget_);
  for (std::size_t at = 0; at < asked.size(); ++at) {
    if (counts[at].ending == Ending::exhausted) asked[at]->ambiguity = 0;
  }
}

void Judge::count_idle_rules() {
  idle_rules_.assign(drafts_.size(), 0);
  if (target_.is_classic()) return;
  std::vector<std::uint8_t> values;
  for (const Draft& draft : drafts_)
    values.insert(values.end(), draft.puzzle.values().begin(), draft.puzzle.values().end());
  std::vector<Count> counts(drafts_.size());
  for (const Variant variant : target_.options.variants) {
    const auto others = variants::rules_without(variant, digger_.frame().rules());
    count_roots({.shape = target_.shape(), .values = values, .rules = others.get()}, 2, counts, {}, budget_);
    for (std::size_t at = 0; at < counts.size(); ++at) idle_rules_[at] += counts[at].solutions == 1 ? 1 : 0;
  }
}

Assessment Judge::assess(std::size_t at) {
  const Draft& draft = drafts_[at];
  const Note& note = notes_[at];
  if (note.ambiguity != 0) return {{.ambiguity = note.ambiguity}};
  if (const int singles = early_singles(draft.puzzle); singles > 0)
    return {{.opening = 2 * kTopScore.tenths() + singles}};
  Assessment assessment;
  if (target_.scores)
    assessment = target_.lesson ? by_lesson(position_of(draft.puzzle), note) : by_rating(note);
  assessment.distance.clues = generation::gap(draft.clues, target_.clues) + idle_rules_[at];
  const bool dug_minimal = target_.plan.varied == Method::search && target_.symmetry == Symmetry::none;
  if (target_.options.minimal && !dug_minimal && assessment.distance < Distance{.difficulty = 1})
    assessment.distance.clues += spare_clues(position_of(draft.puzzle), draft.solution);
  if (target_.options.ep || target_.options.ed || target_.effort)
    assess_details(position_of(draft.puzzle), draft.solution, assessment);
  return assessment;
}

int Judge::early_singles(const Grid& puzzle) const {
  const Score lowest = target_.lowest_opening();
  if (lowest <= logic::kBoxSingle) return 0;
  const logic::Board board = board_of(puzzle);
  const logic::HouseSet houses =
      lowest > logic::kLineSingle ? board.geometry().all_houses() : logic::houses_of_kind(HouseKind::box);
  int singles = lowest > logic::kNakedSingle ? board.cells_with(1).size() : 0;
  for (const Digit digit : puzzle.shape().digits())
    singles += (board.houses_with_one_place(digit) & houses).size();
  return singles;
}

void Judge::assess_details(const Position& puzzle, const Grid& solution, Assessment& assessment) {
  const GenerateOptions& options = target_.options;
  if (options.ep || options.ed) {
    logic::Board board(puzzle);
    const Rating rating =
        reasoner_.rate(board, {.ceiling = target_.scores->high, .work_limit = 0, .lists_techniques = false});
    assessment.ep = rating.ep;
    assessment.ed = rating.ed;
    assessment.distance.opening =
        (options.ep ? gap(rating.ep, *options.ep) : 0) + (options.ed ? gap(rating.ed, *options.ed) : 0);
  }
  if (!target_.effort || !assessment.is_hit()) return;
  assessment.effort = logic::minutes_for(puzzle, solution, budget_).value_or(0);
  assessment.distance.effort = generation::gap(tenths_of(*assessment.effort), *target_.effort);
}

Generated Judge::result(std::uint64_t index, const Draft& draft, const Assessment& assessment) {
  return {.seed = target_.options.seed,
          .index = index,
          .puzzle = draft.puzzle,
          .solution = draft.solution,
          .er = assessment.er,
          .practice =
              target_.options.practice ? std::optional(practice(position_of(draft.puzzle))) : std::nullopt,
          .ep = assessment.ep,
          .ed = assessment.ed,
          .effort = assessment.effort,
          .variant = digger_.frame().variant()};
}

Assessment Judge::assess(logic::Board& board) {
  if (!target_.scores) return {};
  if (target_.lesson) return by_lesson({board.grid(), board.geometry().variant()}, {.stuck = board.grid()});
  const Score er = reasoner_.rate(board, {.ceiling = target_.plan.reach, .lists_techniques = false}).er;
  return {{.difficulty = gap(er, {target_.scores->low, target_.plan.reach})}, er};
}

Assessment Judge::by_rating(const Note& note) {
  Score er = note.er.value_or(kTrialReach + 1);
  if (!note.er && target_.scores->high > kTrialReach) {
    // From here on, the steps that score above the trials' reach are those of the whole puzzle.
    logic::Board board = board_of(note.stuck);
    if (!target_.is_classic()) return assess(board);
    er = reasoner_.rate(board, {.ceiling = target_.scores->high, .work_limit = 0, .lists_techniques = false})
             .er;
  }
  return {{.difficulty = gap(er, *target_.scores)}, er};
}

Assessment Judge::by_lesson(const Position& puzzle, const Note& note) {
  const auto& [technique, order, allowed, is_explained] = *target_.lesson;
  if (note.er && !may_be_rated_by_trials(target_)) return lacking(allowed.size());
  // Some techniques that are only taught must know givens from entries.
  logic::Board board(technique.score() > kTrialReach ? Position(note.stuck, puzzle.variant) : puzzle);
  const logic::Reasoner::Path path = reasoner_.follow(board, order, allowed);
  if (!path.used.contains(technique)) return lacking(path.solved ? untried(*target_.lesson, path.used) : 0);
  if (!path.solved) return {{.difficulty = board.empty_cells().size()}};

  // Left to themselves, the rating and the explanation may take other paths.
  if (is_explained && !is_in_explanation(puzzle)) return lacking(0);
  if (target_.options.practice && practice(puzzle).filled.is_full()) return lacking(0);
  board = logic::Board(puzzle);
  const Rating rating = reasoner_.rate(board, {.ceiling = target_.scores->high, .work_limit = 0});
  if (order == Order::rating &&
      !(rating.techniques.contains(technique) && allowed.contains(rating.techniques)))
    return lacking(0);
  return {{.difficulty = gap(rating.er, *target_.scores)}, rating.er};
}

bool Judge::is_in_explanation(const Position& puzzle) const {
  const Lesson& lesson = *target_.lesson;
  TechniqueSet used;
  for (const Step& step : explain(puzzle, {}, budget_).steps) used.insert(step.technique);
  return used.contains(lesson.technique) && (lesson.order == Order::rating || lesson.allowed.contains(used));
}

int Judge::spare_clues(const Position& puzzle, const Grid& solution) const {
  std::vector<std::uint8_t> values;
  std::vector<Candidate> banned;
  for (const Cell cell : puzzle.givens.filled_cells()) {
    Grid without = puzzle.givens;
    without.clear(cell);
    values.insert(values.end(), without.values().begin(), without.values().end());
    banned.push_back({cell, solution[cell]});
  }
  std::vector<Count> counts(banned.size());
  count_roots({.shape = target_.shape(), .values = values, .banned = banned, .rules = puzzle.variant.get()},
              1, counts, {}, budget_);
  return static_cast<int>(std::ranges::count(counts, 0U, &Count::solutions));
}

bool Judge::is_within_reach(const Grid& puzzle, const Grid& stuck) {
  if (!target_.lesson) {
    logic::Board board = board_of(stuck);
    return reasoner_.solves(board, target_.plan.reach);
  }
  logic::Board board = board_of(target_.lesson->order == Order::rating ? stuck : puzzle);
  return reasoner_.follow(board, target_.lesson->order, target_.lesson->allowed).solved;
}

Position Judge::practice(const Position& puzzle) {
  const Lesson& lesson = *target_.lesson;
  logic::Board board(puzzle);
  const bool is_hinted =
      lesson.technique.is_taught() && logic::row_of(lesson.technique).bypassed != logic::Bypassed::always;
  reasoner_.follow(board, is_hinted ? Order::teaching : Order::rating, techniques(), lesson.technique);
  return board.position();
}

}  // namespace nonet::generation
