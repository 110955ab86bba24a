// The deductions that one constraint allows, whether it is a clue or a total that the rule of 45 gives.
#pragma once

#include <optional>

#include "logic/sink.hpp"
#include "logic/variants/narrower.hpp"

namespace nonet::logic::variants {

/// The puzzle's constraints that have a cell which the sink says has changed.
template <class Visit>
void for_each_changed(const Sink& sink, const Visit& visit) {
  const CellSet changed = sink.changed_cells();
  for (const Constraint& constraint : sink.workspace().for_rules<Constraints>()) {
    if (sink.bound() == 0) return;
    if (constraint.cells.intersects(changed)) visit(constraint);
  }
}

inline Narrower& narrower_of(const Sink& sink) { return sink.workspace().for_rules<Narrower>(); }

/// A deduction, as yet without effect, that rests on all the candidates of these cells.
Deduction resting_on(const Board& board, const CellSet& cells);

/// Whether an empty one of the cells has a candidate that `left` lacks.
bool loses_any(const Board& board, const CellSet& cells, const Candidates& left);
/// Places the digit of each empty one of the cells that loses all others, and eliminates what the rest lose.
Deduction narrowing_to(const Board& board, const CellSet& cells, const Candidates& left);

/// What the constraint rules out of its own cells, if anything. It `contradicts` if there is no way at all.
std::optional<Deduction> narrowing_by(const Constraint& constraint, const Board& board, Look look,
                                      Narrower& narrower);

/// That a constraint cannot do without a digit in some of its cells, which the victims all see.
struct NeededDigit {
  Digit digit;
  CellSet places;
  Deduction deduction;
};
/// Each digit of which the constraint takes something from the cells around it.
std::vector<NeededDigit> needed_digits(const Constraint& constraint, const Board& board, Look look,
                                       Narrower& narrower);

}  // namespace nonet::logic::variants
