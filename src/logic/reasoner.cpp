#include "logic/reasoner.hpp"

#include <algorithm>
#include <utility>

#include "logic/scores.hpp"
#include "logic/walk.hpp"

namespace nonet::logic {
namespace {

// Both orders start with the full house and the hidden single. Where these lead does not depend on which is
// taken first, so loops that write no steps leave them to the board, which is much faster at them.
constexpr std::size_t kFullHouseStage = 0;
constexpr std::size_t kHiddenSingleStage = 1;
constexpr std::size_t kAfterHiddenSingles = 2;

Technique technique_of(std::size_t stage) { return stages(Order::rating)[stage].rows.front().technique; }

// Places the hidden singles that score at most `ceiling`. Returns whether there were any.
bool fill_singles(Board& board, Score ceiling) {
  if (ceiling >= kLineSingle) return board.fill_hidden_singles(board.geometry().all_houses());
  if (ceiling < kFullHouse) return false;
  const HouseSet boxes = ceiling >= kBoxSingle ? houses_of_kind(HouseKind::box) : HouseSet();
  bool placed = false;
  for (HouseSet last = board.houses_with_one_empty_cell();
       !(boxes | last).empty() && board.fill_hidden_singles(boxes | last);
       last = board.houses_with_one_empty_cell()) {
    placed = true;
  }
  return placed;
}

bool fill_naked_singles(Board& board) {
  const CellSet cells = board.cells_with(1);
  for (const Cell cell : cells) {
    if (!board.digits(cell).empty()) board.place({cell, board.digits(cell).first()});
  }
  return !cells.empty();
}

bool fill_all_singles(Board& board, Score ceiling) {
  bool placed = false;
  for (; fill_naked_singles(board); placed = true) fill_singles(board, ceiling);
  return placed;
}

bool singles_solve(Board& board, Score ceiling) {
  fill_singles(board, ceiling);
  if (ceiling >= kNakedSingle) fill_all_singles(board, ceiling);
  return board.is_full();
}

const TechniqueSet& shortcuts() {
  static const TechniqueSet kShortcuts = techniques_that(&Row::is_shortcut);
  return kShortcuts;
}

// All but those that something easier always forestalls.
struct TechniquesOfShape : TechniqueSet {
  explicit TechniquesOfShape(const Geometry& geometry) {
    for (const Technique technique : techniques()) {
      if (occurs_on(technique, geometry.shape())) insert(technique);
    }
  }
};

// Applies deductions in bulk for as long as there are any. Returns whether that fills the board.
bool solve_in_bulk(Board& board, Walk& walk, Score ceiling, const TechniqueSet& skipped = {}) {
  while (walk.find({.keep = Keep::bulk, .ceiling = ceiling}, kAfterHiddenSingles, skipped)) {
    walk.advance();
    if (singles_solve(board, ceiling)) return true;
  }
  return false;
}

// Runs ahead of a rating, on a board of its own, to show that the rating cannot rise any more. If lasting
// techniques fill that board, one of them applies at every later step of the rating, whatever path that
// takes. So each of those steps is one of theirs, or is tried earlier.
class Scout {
 public:
  Scout(const Board& board, Workspace& workspace, const Budget& budget, std::uint32_t work_limit)
      : ahead_(board), walk_(ahead_, Order::rating, lasting(), workspace, budget) {
    walk_.meter().limit_work(work_limit);
  }

  /// Takes a step of the rating too.
  void follow(const Effect& step) {
    const int before = ahead_.candidate_count();
    ahead_.apply(step);
    is_stuck_ = is_stuck_ && ahead_.candidate_count() == before;
  }

  /// Whether no later step on the rating's board can score above `er`. It does not try while the rating takes
  /// steps, such as the one just `tried_at`, that are beyond its own reach.
  bool finds_nothing_above(Score er, Score tried_at, const Board& board) {
    const Score reach = reach_within(er, board);
    const bool may_get_further = er > er_ || reach > reach_ || (!is_stuck_ && tried_at == kShortestChain);
    if (tried_at > reach || !may_get_further) return false;
    is_stuck_ = true;
    er_ = er;
    reach_ = reach;
    TechniqueSet beyond;
    for (const Technique technique : lasting()) {
      if (row_of(technique).score > reach) beyond.insert(technique);
    }
    return singles_solve(ahead_, er) || solve_in_bulk(ahead_, walk_, er, beyond);
  }

 private:
  static const TechniqueSet& lasting() {
    static const TechniqueSet kLasting = techniques_that(&Row::is_lasting);
    return kLasting;
  }

  // The last technique such that neither it nor any that is tried earlier will score above `er`. A chain that
  // does not branch only gets shorter as candidates go. Of other proofs, and of the chains that may turn up,
  // it is known only that no case has a candidate twice.
  static Score reach_within(Score er, const Board& board) {
    if (er <= kMultipleChain) return kForcingChain;
    const auto allows = [&](Score score, int statements) {
      return score + length_surcharge(statements) <= er;
    };
    const int candidates = board.candidate_count();
    for (const Score reach : {kChainWithPatterns, kDynamicChain}) {
      if (allows(reach, board.size() * candidates)) return reach;
    }
    int of_one_digit = 0;
    for (const Digit digit : board.shape().digits())
      of_one_digit = std::max(of_one_digit, board.cells(digit).size());
    return allows(kForcingChain, candidates + 1) && allows(kNishio, 2 * of_one_digit + 1) ? kMultipleChain
                                                                                          : kForcingChain;
  }

  Board ahead_;
  Walk walk_;
  /// Whether the board is as the last try left it, and what that try was allowed.
  bool is_stuck_ = false;
  Score er_;
  Score reach_;
};

// Builds a Rating step by step.
class Scorecard {
 public:
  explicit Scorecard(bool lists_techniques) : lists_techniques_(lists_techniques) {}

  Rating rating() const {
    Rating rating = rating_;
    if (!lists_techniques_) rating.techniques = {};
    return rating;
  }
  Score er() const { return rating_.er; }
  void note_placement() { placed_ = true; }

  void count(Technique technique, Score score, bool places) {
    rating_.techniques.insert(technique);
    raise(score);
    placed_ = placed_ || places;
  }

  void count(const Findings& found) {
    rating_.techniques |= found.techniques();
    count(found.technique(), found.score(), !found.effect().placements.empty());
  }

  void raise(Score score) {
    rating_.er = std::max(rating_.er, score);
    if (!placed_) rating_.ep = rating_.er;
    if (rating_.ed == Score()) rating_.ed = score;
  }

  /// Ends the rating where the next step is known to score at least `score`.
  Rating cut(Cutoff cutoff, Score score) {
    raise(score);
    rating_.cutoff = cutoff;
    return rating();
  }

  /// Places all hidden singles up to the ceiling. Cheaper kinds go first while that can change the rating.
  void fill(Board& board, Score ceiling) {
    const Technique hidden_single = technique_of(kHiddenSingleStage);
    const bool seen = rating_.techniques.contains(hidden_single);
    if (!seen && ceiling >= kFullHouse && fill_singles(board, kFullHouse))
      count(technique_of(kFullHouseStage), kFullHouse, true);
    if (rating_.er < kLineSingle && ceiling >= kBoxSingle && fill_singles(board, kBoxSingle))
      count(hidden_single, kBoxSingle, true);
    if (ceiling >= kLineSingle && fill_singles(board, kLineSingle)) count(hidden_single, kLineSingle, true);
  }

 private:
  bool lists_techniques_;
  Rating rating_;
  bool placed_ = false;
};

// The rating of a walk that has just found nothing.
Rating end_of(Walk& walk, Scorecard& card) {
  if (walk.stage_index() == walk.order().size()) return card.cut(Cutoff::none, kTopScore);
  const WorkMeter& meter = walk.meter();
  const Cutoff shortage = meter.is_out_of_work() ? Cutoff::work : Cutoff::budget;
  return card.cut(meter.was_cut_short() ? shortage : Cutoff::ceiling,
                  walk.order()[walk.stage_index()].lowest);
}

// Chains and suppositions score by their length. They are taken in bulk only up to the rating so far, and
// beyond that the shortest alone.
bool find_in_bulk(Walk& walk, Score so_far, Score ceiling) {
  if (walk.find({.keep = Keep::bulk, .ceiling = std::min(ceiling, kShortestChain + -1)}, kAfterHiddenSingles))
    return true;
  const std::size_t chains = walk.stage_index();
  if (walk.meter().was_cut_short()) return false;
  if (so_far >= kShortestChain && walk.find({.keep = Keep::bulk, .ceiling = so_far}, chains)) return true;
  return !walk.meter().was_cut_short() && walk.find({.ceiling = ceiling}, chains);
}

// There is no path of Sudoku Explainer's to keep to. So the easiest technique that applies takes all its
// steps at once, and singles are filled in directly once they cannot raise the rating.
Rating rate_variant(Board& board, Walk& walk, Scorecard& card, Score ceiling) {
  if (ceiling < kFullHouse) return card.cut(Cutoff::ceiling, kFullHouse);
  while (true) {
    card.fill(board, std::min(ceiling, std::max(card.er(), kBoxSingle)));
    if (board.is_full()) break;
    if (!find_in_bulk(walk, card.er(), ceiling)) return end_of(walk, card);
    card.count(walk.findings());
    if (card.er() > ceiling) return card.cut(Cutoff::ceiling, card.er());
    walk.advance();
  }
  return card.rating();
}

// Up to the hidden triple, steps lead to the same board in any order. So the shortcuts, which seldom apply,
// are tried only where they might keep the rating from rising.
bool find_without_shortcuts(Walk& walk, Score so_far, Score ceiling) {
  if (so_far <= kDirectTriple || ceiling < kHiddenTriple)
    return walk.find({.ceiling = ceiling}, kAfterHiddenSingles);
  if (!walk.find({.ceiling = ceiling}, kAfterHiddenSingles, shortcuts())) return false;
  const Score score = walk.findings().score();
  return score <= so_far || score > kHiddenTriple || walk.find({}, kAfterHiddenSingles);
}

Score next_single_score(Score ceiling) {
  if (ceiling < kFullHouse) return kFullHouse;
  return ceiling < kBoxSingle ? kBoxSingle : kLineSingle;
}

}  // namespace

Rating Reasoner::rate(Board& board, const RateOptions& options) {
  const Score ceiling = options.ceiling;
  if (board.is_full()) return {.status = Status::complete};
  Scorecard card(options.lists_techniques);
  if (!board.geometry().is_classic()) {
    Walk walk(board, Order::rating, techniques(), workspace_, budget_);
    walk.meter().limit_work(options.work_limit);
    return rate_variant(board, walk, card, ceiling);
  }
  card.fill(board, ceiling);
  if (!board.is_full()) {
    if (ceiling < kLineSingle) return card.cut(Cutoff::ceiling, next_single_score(ceiling));
    workspace_.start(board);
    Walk walk(board, Order::rating, workspace_.for_rules<TechniquesOfShape>(), workspace_, budget_);
    const Findings& found = walk.findings();
    walk.meter().limit_work(options.work_limit);
    for (std::optional<Scout> scout; !board.is_full();) {
      if (!find_without_shortcuts(walk, options.lists_techniques ? Score() : card.er(), ceiling))
        return end_of(walk, card);
      card.count(found);
      if (found.score() > ceiling) return card.cut(Cutoff::ceiling, found.score());
      walk.advance();
      card.fill(board, ceiling);
      if (options.lists_techniques) continue;
      if (card.er() >= kNakedSingle && fill_all_singles(board, ceiling)) card.note_placement();
      const Score tried_at = walk.order()[walk.stage_index()].lowest;
      if (card.er() < kForcingChain || board.is_full()) continue;
      if (!scout) scout.emplace(board, workspace_, budget_, options.work_limit);
      scout->follow(found.effect());
      if (tried_at >= kShortestChain && scout->finds_nothing_above(card.er(), tried_at, board)) break;
    }
  }
  // The last cell is always a full house.
  card.count(technique_of(kFullHouseStage), kFullHouse, true);
  return card.rating();
}

bool Reasoner::solves(Board& board, Score ceiling) {
  if (singles_solve(board, ceiling)) return true;
  if (ceiling < stages(Order::rating, board.geometry().puzzles())[kAfterHiddenSingles].lowest) return false;
  static const TechniqueSet kOfClassics = techniques_for(kClassic.without(Need::one_solution));
  // No technique of a variant assumes one solution.
  const TechniqueSet proving = board.geometry().is_classic() ? kOfClassics : techniques();
  // From the hidden triple on, other techniques find all that the shortcuts do.
  Walk walk(board, Order::rating, ceiling >= kHiddenTriple ? proving - shortcuts() : proving, workspace_,
            budget_);
  return solve_in_bulk(board, walk, ceiling);
}

Reasoner::Path Reasoner::follow(Board& board, Order order, const TechniqueSet& allowed,
                                std::optional<Technique> stop_before) {
  const TechniqueSet singles = {technique_of(kFullHouseStage), technique_of(kHiddenSingleStage)};
  const bool quick = board.geometry().is_classic() && allowed.contains(singles) &&
                     !(stop_before && singles.contains(*stop_before));
  Walk walk(board, order, allowed, workspace_, budget_);
  Scorecard card(true);
  while (true) {
    if (quick) card.fill(board, kTopScore);
    if (board.is_full() || !walk.find({}, quick ? kAfterHiddenSingles : 0)) break;
    card.count(walk.findings().technique(), walk.findings().score(), false);
    if (walk.findings().technique() == stop_before) break;
    walk.advance();
  }
  if (quick && board.is_full()) card.count(technique_of(kFullHouseStage), kFullHouse, true);
  return {board.is_full(), card.rating().techniques};
}

TechniqueSet techniques_up_to(Technique technique, Order order, Puzzles puzzles) {
  TechniqueSet easier;
  for (const Stage& stage : stages(order, puzzles)) {
    for (const Stage::Member& row : stage.rows) easier.insert(row.technique);
    if (easier.contains(technique)) break;
  }
  return easier;
}

}  // namespace nonet::logic
