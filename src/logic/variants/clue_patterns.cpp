// How a clue and the cells around it act on each other. A digit that the clue must hold leaves the cells that
// see all its places there (pointing). A digit that a house can only have within the clue rules out the ways
// to fill the clue without it (claiming). And the ways can simply be listed.
#include "logic/ideas.hpp"
#include "logic/variants/clue_writer.hpp"
#include "logic/variants/finders.hpp"
#include "logic/variants/inspection.hpp"

namespace nonet::logic::variants {
namespace {

void offer_pointing(const Board& board, Sink& sink, const Constraint& constraint, Look look) {
  for (const NeededDigit& needed : needed_digits(constraint, board, look, narrower_of(sink))) {
    sink.offer(needed.deduction, [&](StepWriter& out) {
      ClueWriter(out, board, constraint).tell_needed(needed.digit, needed.places, look);
    });
  }
}

void offer_claiming(const Board& board, Sink& sink, const Constraint& constraint, House house, Digit digit) {
  const CellSet places = board.cells(digit, house);
  Narrower& narrower = narrower_of(sink);
  const Candidates& start = narrower.load(board, constraint);
  Candidates left = start;
  for (const Cell cell : constraint.cells) left[cell] = {};
  for (const Cell place : places) {
    Candidates trial = start;
    for (const Cell other : places) trial[other].erase(digit);
    trial[place] = {digit};
    if (!narrower.is_possible(constraint, trial, Look::direct)) continue;
    narrower.narrow(constraint, trial);
    for (const Cell cell : constraint.cells) left[cell] |= trial[cell];
  }
  if (!loses_any(board, constraint.cells, left)) return;
  sink.offer(narrowing_to(board, constraint.cells, left),
             [&](StepWriter& out) { ClueWriter(out, board, constraint).tell_claim(house, digit); });
}

}  // namespace

void find_clue_pointing(const Board& board, Sink& sink) {
  for_each_changed(sink, [&](const Constraint& constraint) {
    if ((constraint.cells & board.empty_cells()).size() >= 2)
      offer_pointing(board, sink, constraint, Look::direct);
  });
}

void find_clue_claiming(const Board& board, Sink& sink) {
  const Geometry& geometry = board.geometry();
  for (const Constraint& constraint : sink.workspace().for_rules<Constraints>()) {
    HouseSet once;
    HouseSet twice;
    for (const Cell cell : constraint.cells & board.empty_cells()) {
      twice |= once & geometry.house_set(cell);
      once |= geometry.house_set(cell);
    }
    if (!once.intersects(sink.changes().houses)) continue;
    for (const House house : twice) {
      for (const Digit digit : board.shape().digits()) {
        if (board.places(house, digit).size() < 2 || !constraint.cells.contains(board.cells(digit, house)))
          continue;
        offer_claiming(board, sink, constraint, house, digit);
        if (sink.bound() == 0) return;
      }
    }
  }
}

void find_ways_to_fill(const Board& board, Sink& sink) {
  for_each_changed(sink, [&](const Constraint& constraint) {
    if ((constraint.cells & board.empty_cells()).size() < 2 || sink.meter().is_spent()) return;
    if (const std::optional<Deduction> deduction =
            narrowing_by(constraint, board, Look::exact, narrower_of(sink))) {
      sink.offer(*deduction,
                 [&](StepWriter& out) { ClueWriter(out, board, constraint).tell_narrowing(Look::exact); });
    } else {
      offer_pointing(board, sink, constraint, Look::exact);
    }
  });
}

constinit const Idea kCluePatternIdea = {
    "A clue acts on the cells around it, and they on the clue. A digit that the clue must hold leaves the"
    " cells that see all its places there. A digit that a house can only have inside the clue rules out "
    "the ways to fill the clue without it.",
    "5.........4...2.....36.1.....4...... rules=cage:6:r6c5r6c4r6c3"};

}  // namespace nonet::logic::variants
