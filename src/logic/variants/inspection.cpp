#include "logic/variants/inspection.hpp"

namespace nonet::logic::variants {

Deduction resting_on(const Board& board, const CellSet& cells) {
  Deduction deduction;
  deduction.lacking_cells = cells;
  deduction.lacking_digits = board.shape().digits();
  return deduction;
}

bool loses_any(const Board& board, const CellSet& cells, const Candidates& left) {
  DigitSet lost;
  for (const Cell cell : cells) lost |= board.digits(cell) - left[cell];
  return !lost.empty();
}

Deduction narrowing_to(const Board& board, const CellSet& cells, const Candidates& left) {
  Deduction deduction = resting_on(board, cells);
  for (const Cell cell : cells) {
    const DigitSet lost = board.digits(cell) - left[cell];
    if (lost.empty()) continue;
    if (left[cell].size() == 1 && board.digits(cell).contains(left[cell])) {
      deduction.placements.insert(cell, left[cell]);
    } else {
      deduction.eliminations.insert(cell, lost);
    }
  }
  return deduction;
}

std::optional<Deduction> narrowing_by(const Constraint& constraint, const Board& board, Look look,
                                      Narrower& narrower) {
  Candidates& left = narrower.load(board, constraint);
  if (!narrower.narrow(constraint, left, look)) {
    Deduction broken = resting_on(board, constraint.cells);
    broken.contradicts = true;
    return broken;
  }
  if (!loses_any(board, constraint.cells, left)) return std::nullopt;
  return narrowing_to(board, constraint.cells, left);
}

std::vector<NeededDigit> needed_digits(const Constraint& constraint, const Board& board, Look look,
                                       Narrower& narrower) {
  const Geometry& geometry = board.geometry();
  std::vector<NeededDigit> needed;
  Candidates& candidates = narrower.load(board, constraint);
  const auto is_needed_in = [&](const CellSet& places, Digit digit) {
    for (const Cell cell : places) candidates[cell].erase(digit);
    const bool possible = narrower.is_possible(constraint, candidates, look);
    for (const Cell cell : places) candidates[cell].insert(digit);
    return !possible;
  };
  for (const Digit digit : board.shape().digits()) {
    const CellSet all = board.cells(digit) & constraint.cells;
    CellSet see_one;
    CellSet see_two;
    for (const Cell cell : all) {
      see_two |= see_one & geometry.peers(cell);
      see_one |= geometry.peers(cell);
    }
    CellSet untried = (board.cells(digit) & see_two) - constraint.cells;
    if (untried.empty() || !is_needed_in(all, digit)) continue;
    // A cell that sees only some of the places may still see all that matter.
    while (!untried.empty()) {
      const CellSet places = all & geometry.peers(untried.first());
      untried.erase(untried.first());
      if (places != all && !is_needed_in(places, digit)) continue;
      const CellSet victims = board.cells(digit) & geometry.common_peers(places);
      untried -= victims;
      needed.push_back({digit, places, resting_on(board, constraint.cells)});
      needed.back().deduction.eliminations.insert(digit, victims);
    }
  }
  return needed;
}

}  // namespace nonet::logic::variants
