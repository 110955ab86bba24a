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
  if (ceiling >= kLineSingle) return board.fill_hidden_singles(board.layout().all_houses());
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
  bool awaits_only_er() const { return placed_ && !lists_techniques_; }

  void count(Technique technique, Score score, bool places) {
    rating_.techniques.insert(technique);
    raise(score);
    placed_ = placed_ || places;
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

  /// Places all hidden singles up to the ceiling, trying the cheaper kinds first while that can show.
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

// Why a walk found nothing before its last stage.
Cutoff cutoff_of(const Sink& sink) {
  if (!sink.was_cut_short()) return Cutoff::ceiling;
  return sink.is_out_of_work() ? Cutoff::work : Cutoff::budget;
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
  card.fill(board, ceiling);
  if (!board.is_full()) {
    if (ceiling < kLineSingle) return card.cut(Cutoff::ceiling, next_single_score(ceiling));
    const std::span<const Stage> order = stages(Order::rating);
    Walk walk(board, Order::rating, techniques(), workspace_, budget_);
    Sink& sink = walk.sink();
    sink.limit_work(options.work_limit);
    // Each new ER gets one chance to prove final.
    for (Score tried; !board.is_full(); card.fill(board, ceiling)) {
      const bool is_new = card.awaits_only_er() && std::exchange(tried, card.er()) < card.er();
      if (is_new && needs_nothing_above(card.er(), board)) break;
      if (!walk.find({.ceiling = ceiling}, kAfterHiddenSingles)) {
        if (walk.stage_index() == order.size()) return card.cut(Cutoff::none, kTopScore);
        return card.cut(cutoff_of(sink), order[walk.stage_index()].lowest);
      }
      card.count(sink.technique(), sink.score(), !sink.effect().placements.empty());
      if (sink.score() > ceiling) return card.cut(Cutoff::ceiling, sink.score());
      walk.advance();
    }
  }
  // The last cell is always a full house.
  card.count(technique_of(kFullHouseStage), kFullHouse, true);
  return card.rating();
}

// A pattern of these kinds stays as long as it has something to remove, or gives way to an easier one. So if
// they fill the board in any order, every later step of the rating finds one of them, unless something that
// is tried earlier applies, and all that scores less.
bool Reasoner::needs_nothing_above(Score score, const Board& board) {
  static const TechniqueSet kLasting = techniques_named("intersections") | techniques_named("naked-pair") |
                                       techniques_named("hidden-pair") | techniques_named("forcing-chain");
  if (score < kForcingChain) return false;
  Board rest = board;
  return solves(rest, score, kLasting);
}

bool Reasoner::solves(Board& board, Score ceiling) {
  static const TechniqueSet kDirect = techniques_named("direct");
  const TechniqueSet allowed = techniques() - uniqueness_techniques();
  // From there on, the direct techniques are shortcuts to what others find anyway.
  return solves(board, ceiling, ceiling >= kHiddenTriple ? allowed - kDirect : allowed);
}

bool Reasoner::solves(Board& board, Score ceiling, const TechniqueSet& allowed) {
  const auto fill = [&] {
    fill_singles(board, ceiling);
    while (ceiling >= kNakedSingle && fill_naked_singles(board)) fill_singles(board, ceiling);
    return board.is_full();
  };
  if (fill()) return true;
  if (ceiling < stages(Order::rating)[kAfterHiddenSingles].lowest) return false;
  Walk walk(board, Order::rating, allowed, workspace_, budget_);
  while (walk.find({.mode = Sink::Mode::bulk, .ceiling = ceiling}, kAfterHiddenSingles)) {
    walk.advance();
    if (fill()) return true;
  }
  return false;
}

Reasoner::Path Reasoner::follow(Board& board, Order order, const TechniqueSet& allowed,
                                std::optional<Technique> stop_before) {
  const TechniqueSet singles = {technique_of(kFullHouseStage), technique_of(kHiddenSingleStage)};
  const bool quick = allowed.contains(singles) && !(stop_before && singles.contains(*stop_before));
  Walk walk(board, order, allowed, workspace_, budget_);
  Scorecard card(true);
  while (true) {
    if (quick) card.fill(board, kTopScore);
    if (board.is_full() || !walk.find({}, quick ? kAfterHiddenSingles : 0)) break;
    card.count(walk.sink().technique(), walk.sink().score(), false);
    if (walk.sink().technique() == stop_before) break;
    walk.advance();
  }
  if (quick && board.is_full()) card.count(technique_of(kFullHouseStage), kFullHouse, true);
  return {board.is_full(), card.rating().techniques};
}

TechniqueSet techniques_up_to(Technique technique, Order order) {
  TechniqueSet easier;
  for (const Stage& stage : stages(order)) {
    for (const Stage::Member& row : stage.rows) easier.insert(row.technique);
    if (easier.contains(technique)) break;
  }
  return easier;
}

}  // namespace nonet::logic
