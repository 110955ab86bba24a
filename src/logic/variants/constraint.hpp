// What a person reasons about as one thing: a cage, a whole thermometer, one dot, one total.
#pragma once

#include <span>
#include <variant>
#include <vector>

#include "logic/board.hpp"
#include "logic/variants/combinations.hpp"
#include "logic/variants/total.hpp"
#include "rules/primitives.hpp"

namespace nonet::logic::variants {

using Relations = std::span<const rules::Relation>;

struct Constraint {
  /// Null for a total that the rule of 45 gives.
  const Clue* clue = nullptr;
  CellSet cells;
  std::variant<const rules::Group*, Total, Relations, const rules::Cases*, const rules::Automaton*> rule;
  /// The family of its clue.
  Need need = Need::totals;

  /// Null unless it is a cage or a renban line.
  const rules::Group* group() const {
    const auto* const found = std::get_if<const rules::Group*>(&rule);
    return found != nullptr ? *found : nullptr;
  }
};

/// Those of a puzzle's clues, less what houses and peers already say.
struct Constraints : std::vector<Constraint> {
  explicit Constraints(const Geometry& geometry);
};

/// Sets these cells to their candidates on the board, or to the digit that they hold.
void load(const Board& board, const CellSet& cells, Candidates& candidates);
/// The same as someone without pencil marks sees them: an empty cell lacks only what its peers among `cells`
/// hold.
void load_filled(const Board& board, const CellSet& cells, Candidates& candidates);

}  // namespace nonet::logic::variants
