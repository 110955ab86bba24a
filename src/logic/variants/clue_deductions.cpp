// What one clue rules out of its own cells: the combinations of a cage, the bounds along a thermometer or an
// arrow, the pairs across a dot. That is easy where the digits placed in the clue are enough to show it, and
// harder where it takes the pencil marks.
#include "logic/ideas.hpp"
#include "logic/scores.hpp"
#include "logic/variants/clue_writer.hpp"
#include "logic/variants/finders.hpp"
#include "logic/variants/inspection.hpp"

namespace nonet::logic::variants {
namespace {

// Sets `left` to what the digits placed in the constraint leave its cells.
bool narrow_by_filled(const Constraint& constraint, const Board& board, Narrower& narrower,
                      Candidates& left) {
  load_filled(board, constraint.cells, left);
  return narrower.narrow(constraint, left);
}

// Those without pencil marks come first, then placements, then whatever removes the most.
Cost cost_of(const Deduction& deduction) {
  Cost removed = 0;
  for (const Digit digit : deduction.eliminations.digits())
    removed += deduction.eliminations.cells(digit).size();
  return (2 * deduction.surcharge + (deduction.placements.empty() ? 2 : 1)) * Cost{kMaxCells * kMaxDigits} -
         removed;
}

}  // namespace

void find_clue_deduction(const Board& board, Sink& sink) {
  Narrower& narrower = narrower_of(sink);
  Candidates left(board.shape());
  const auto follows_from_filled = [&](const Constraint& constraint) {
    return !sink.wants_premises() && constraint.cells.intersects(board.empty_cells()) &&
           narrow_by_filled(constraint, board, narrower, left) && loses_any(board, constraint.cells, left);
  };
  const auto propose = [&](const Constraint& constraint, Deduction deduction, bool takes_marks) {
    deduction.subtype = subtype_for(constraint.need);
    deduction.surcharge = takes_marks ? kClueByCandidates.tenths() - kClueByDigits.tenths() : 0;
    sink.propose(deduction, cost_of(deduction), [&](StepWriter& out) {
      ClueWriter(out, board, constraint, takes_marks).tell_narrowing(Look::direct);
    });
  };
  for_each_changed(sink, [&](const Constraint& constraint) {
    if (!sink.wants(subtype_for(constraint.need))) return;
    if (sink.ceiling() < kClueByCandidates) {
      if (follows_from_filled(constraint))
        propose(constraint, narrowing_to(board, constraint.cells, left), false);
      return;
    }
    const std::optional<Deduction> deduction = narrowing_by(constraint, board, Look::direct, narrower);
    if (!deduction) return;
    if (follows_from_filled(constraint)) {
      const Deduction easier = narrowing_to(board, constraint.cells, left);
      if (!sink.wants_all() || easier == *deduction) return propose(constraint, easier, false);
    }
    propose(constraint, *deduction, true);
  });
}

// A naked single is hard to find among all the cells, but not where a clue leaves only a few digits to check.
void find_clue_single(const Board& board, Sink& sink) {
  const CellSet singles = board.cells_with(1);
  Candidates left(board.shape());
  for_each_changed(sink, [&](const Constraint& constraint) {
    if (!constraint.cells.intersects(singles) ||
        !narrow_by_filled(constraint, board, narrower_of(sink), left))
      return;
    for (const Cell cell : constraint.cells& singles) {
      if (left[cell].size() > board.size() / 2) continue;
      const Candidate only{cell, board.digits(cell).first()};
      Deduction deduction;
      deduction.placements.insert(only);
      sink.offer(deduction, [&](StepWriter& out) {
        ClueWriter writer(out, board, constraint, false);
        writer.draw();
        out.tell("{0} leaves {1} only {2 or}. Of those, {3} is all that {1} can still hold.",
                 {capitalised(writer.name()), cell, left[cell], only.digit});
      });
    }
  });
}

constinit const Idea kClueDeductionIdea = {
    "Look at one clue alone, with the digits and candidates of its own cells. A candidate that is part of"
    " no way to meet the clue goes. If that leaves a cell one digit, or a needed digit one place, it is "
    "placed.",
    "..32...41.......4.4..........13....6 rules=thermometer:r6c2r5c1r4c2"};

}  // namespace nonet::logic::variants
