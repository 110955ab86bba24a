// The two things that a killer's solver sees at a glance: a cage with one cell to go, and a cage that can
// hold only one set of digits.
#include "logic/ideas.hpp"
#include "logic/variants/clue_writer.hpp"
#include "logic/variants/finders.hpp"
#include "logic/variants/inspection.hpp"

namespace nonet::logic::variants {

void find_last_cell_of_cage(const Board& board, Sink& sink) {
  for_each_changed(sink, [&](const Constraint& cage) {
    const CellSet empty = cage.cells & board.empty_cells();
    if (empty.size() != 1 || cage.group() == nullptr || !cage.group()->total) return;
    int rest = *cage.group()->total;
    for (const Cell cell : cage.cells - empty) rest -= board.grid()[cell].value();
    const Candidate last{empty.first(), Digit::from_value(rest)};
    if (rest < 1 || rest > board.size() || !board.contains(last)) return;
    Deduction deduction = resting_on(board, cage.cells);
    deduction.placements.insert(last);
    sink.offer(deduction, [&](StepWriter& out) {
      ClueWriter(out, board, cage).draw();
      out.conclude("{0} is the last empty cell of {1}, which needs {2} more",
                   {last.cell, board.geometry().rules().name_of(*cage.clue), std::to_string(rest)});
    });
  });
}

// Its cells take those digits, so no cell that sees all of them can.
void find_sole_combination(const Board& board, Sink& sink) {
  Candidates left(board.shape());
  for_each_changed(sink, [&](const Constraint& cage) {
    const CellSet empty = cage.cells & board.empty_cells();
    if (empty.empty() || cage.group() == nullptr) return;
    load(board, cage.cells, left);
    DigitSet digits = sole_combination(*cage.group(), left);
    if (digits.empty()) return;
    for (const Cell cell : cage.cells - empty) digits -= left[cell];
    Deduction deduction = resting_on(board, cage.cells);
    for (const Cell cell : empty) {
      const DigitSet kept = left[cell] & digits;
      kept.size() == 1 ? deduction.placements.insert(cell, kept)
                       : deduction.eliminations.insert(cell, left[cell] - digits);
    }
    const CellSet around = board.geometry().common_peers(empty);
    for (const Digit digit : digits) deduction.eliminations.insert(digit, board.cells(digit) & around);
    sink.offer(deduction,
               [&](StepWriter& out) { ClueWriter(out, board, cage).tell_narrowing(Look::direct); });
  });
}

constinit const Idea kLastCellIdea = {
    "When all cells of a cage but one are filled, the last holds what is left of the total.",
    ".......14.............45.261..5..6.. rules=cage:8:r2c1r2c2r2c3"};

constinit const Idea kSoleCombinationIdea = {
    "Some totals can be made from only one set of different digits, such as 23 in three cells from 6, 8 "
    "and 9. The cage's cells hold those digits and no others.",
    "....6.3.....5....4.......62.4....... rules=cage:9:r4c6r3c6r4c5"};

}  // namespace nonet::logic::variants
