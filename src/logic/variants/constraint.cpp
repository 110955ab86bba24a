#include "logic/variants/constraint.hpp"

#include <algorithm>

#include "grid/cells.hpp"
#include "rules/primitives.hpp"

namespace nonet::logic::variants {
namespace {

bool only_forbids_repeats(const rules::PairTable& table, DigitSet all) {
  for (const Digit digit : all) {
    if (table.seconds[digit.index()] != all - DigitSet{digit}) return false;
  }
  return true;
}

}  // namespace

Constraints::Constraints(const Geometry& geometry) {
  const rules::Primitives& primitives = geometry.rules().primitives();
  const std::span<const Clue> clues = geometry.rules().clues();
  reserve(clues.size());
  for (const rules::Group& group : primitives.groups) {
    const CellSet cells = set_of(group.cells);
    const bool is_house = cells.size() == geometry.shape().size() && !geometry.houses_with(cells).empty();
    if (!is_house) push_back({&clues[group.clue], cells, &group});
  }
  for (const rules::Sum& sum : primitives.sums) {
    const Total total{sum.terms, sum.total};
    push_back({&clues[sum.clue], total.cells(), total});
  }
  for (Relations rest = primitives.relations; !rest.empty();) {
    const Clue& clue = clues[rest.front().clue];
    const auto is_of_clue = [&](const rules::Relation& relation) {
      return relation.clue == rest.front().clue;
    };
    const auto count = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_of_clue) - rest.begin());
    const Relations relations = rest.first(count);
    rest = rest.subspan(count);
    if (only_forbids_repeats(primitives.tables[relations.front().table], geometry.shape().digits())) continue;
    // A rule for the whole grid is taken one pair at a time, and so are the unrelated pairs of a palindrome.
    const bool is_pairwise =
        clue.cells.empty() || clue.kind == ClueKind::palindrome || clue.kind == ClueKind::clone;
    const std::size_t length = is_pairwise ? 1 : count;
    for (std::size_t first = 0; first < count; first += length) {
      CellSet cells;
      for (const rules::Relation& relation : relations.subspan(first, length))
        cells |= {relation.first, relation.second};
      push_back({&clue, cells, relations.subspan(first, length)});
    }
  }
  for (const rules::Cases& cases : primitives.cases)
    push_back({&clues[cases.clue], set_of(cases.cells), &cases});
  for (const rules::Automaton& automaton : primitives.automata)
    push_back({&clues[automaton.clue], set_of(automaton.cells), &automaton});
  for (Constraint& constraint : *this)
    constraint.need = need_for(constraint.clue->kind).value_or(Need::other_clues);
}

void load(const Board& board, const CellSet& cells, Candidates& candidates) {
  for (const Cell cell : cells)
    candidates[cell] = board.grid().is_filled(cell) ? DigitSet{board.grid()[cell]} : board.digits(cell);
}

void load_filled(const Board& board, const CellSet& cells, Candidates& candidates) {
  const CellSet empty = cells & board.empty_cells();
  for (const Cell cell : empty) candidates[cell] = board.shape().digits();
  for (const Cell cell : cells - empty) {
    candidates[cell] = {board.grid()[cell]};
    for (const Cell peer : board.geometry().peers(cell) & empty) candidates[peer] -= candidates[cell];
  }
}

}  // namespace nonet::logic::variants
