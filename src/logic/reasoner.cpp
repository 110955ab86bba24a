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

const TechniqueSet& shortcuts() {
  static const TechniqueSet kShortcuts = techniques_that(&Row::is_shortcut);
  return kShortcuts;
}

// The hardest lasting technique that can be relied on never to score above `er`, by its lowest score. A plain
// chain only gets shorter as candidates go. A dynamic one may get longer, but none of its cases has more
// statements than the board has candidates.
Score lasting_reach(Score er, const Board& board) {
  if (er < kForcingChain) return {};
  for (const Score reach : {kChainWithPatterns, kDynamicChain}) {
    if (er > reach && er >= reach + length_surcharge(board.size() * board.candidate_count())) return reach;
  }
  return kForcingChain;
}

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
    Walk walk(board, Order::rating, techniques(), workspace_, budget_);
    const Findings& found = walk.findings();
    walk.meter().limit_work(options.work_limit);
    // Whether the lasting techniques may get further than when they were last tried.
    for (bool has_hope = false; !board.is_full();) {
      const Score before = card.er();
      if (!find_without_shortcuts(walk, options.lists_techniques ? Score() : before, ceiling))
        return end_of(walk, card);
      card.count(found);
      if (found.score() > ceiling) return card.cut(Cutoff::ceiling, found.score());
      walk.advance();
      card.fill(board, ceiling);
      if (options.lists_techniques) continue;
      if (card.er() >= kNakedSingle && fill_all_singles(board, ceiling)) card.note_placement();
      const Score tried_at = walk.order()[walk.stage_index()].lowest;
      const Score reach = lasting_reach(card.er(), board);
      has_hope = has_hope || card.er() > before || tried_at > reach;
      if (tried_at >= kShortestChain && tried_at <= reach && std::exchange(has_hope, false) &&
          needs_nothing_above(card.er(), reach, board))
        break;
    }
  }
  // The last cell is always a full house.
  card.count(technique_of(kFullHouseStage), kFullHouse, true);
  return card.rating();
}

// If lasting techniques fill the board in some order, one of them applies at every later step of the rating,
// whatever path that takes. So each of those steps is one of theirs or is tried earlier, and scores no more.
bool Reasoner::needs_nothing_above(Score score, Score reach, const Board& board) {
  static const TechniqueSet kLasting = techniques_that(&Row::is_lasting);
  TechniqueSet allowed;
  for (const Technique technique : kLasting) {
    if (row_of(technique).score <= reach) allowed.insert(technique);
  }
  Board rest = board;
  return solves(rest, score, allowed);
}

bool Reasoner::solves(Board& board, Score ceiling) {
  static const TechniqueSet kOfClassics = techniques_for(kClassic.without(Need::one_solution));
  // No technique of a variant assumes one solution.
  const TechniqueSet proving = board.geometry().is_classic() ? kOfClassics : techniques();
  // From the hidden triple on, other techniques find all that the shortcuts do.
  return solves(board, ceiling, ceiling >= kHiddenTriple ? proving - shortcuts() : proving);
}

bool Reasoner::solves(Board& board, Score ceiling, const TechniqueSet& allowed) {
  const auto fill = [&] {
    fill_singles(board, ceiling);
    if (ceiling >= kNakedSingle) fill_all_singles(board, ceiling);
    return board.is_full();
  };
  if (fill()) return true;
  if (ceiling < stages(Order::rating, board.geometry().puzzles())[kAfterHiddenSingles].lowest) return false;
  Walk walk(board, Order::rating, allowed, workspace_, budget_);
  while (walk.find({.keep = Keep::bulk, .ceiling = ceiling}, kAfterHiddenSingles)) {
    walk.advance();
    if (fill()) return true;
  }
  return false;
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
