// A clue is broken when its primitives, given the filled cells and nothing about the empty ones, cannot be
// met.
#include <algorithm>
#include <functional>
#include <optional>

#include "grid/cells.hpp"
#include "grid/listed.hpp"
#include "nonet/pencil.hpp"
#include "nonet/rules.hpp"
#include "rules/primitives.hpp"
#include "search/narrow.hpp"

namespace nonet {
namespace {

// Some primitives that are judged together.
struct Check {
  int clue = 0;
  CellSet cells;
  std::vector<std::function<bool(Candidates&)>> propagators;
};

CellSet cells_of(const rules::Restriction& restriction) { return {restriction.cell}; }
CellSet cells_of(const rules::Relation& relation) { return {relation.first, relation.second}; }
CellSet cells_of(const rules::Sum& sum) {
  CellSet cells;
  for (const rules::Term& term : sum.terms) cells.insert(term.cell);
  return cells;
}
template <class Primitive>
CellSet cells_of(const Primitive& primitive) {
  return set_of(primitive.cells);
}

// A drawn clue is one check, so that 5 _ 6 breaks a thermometer. A rule for the whole grid is one for each of
// its primitives, or judging it would be half of solving the puzzle.
std::vector<Check> checks_of(const Rules& rules, const CellSet& filled) {
  std::vector<Check> checks(rules.clues().size());
  const auto add = [&](const auto& primitives) {
    for (const auto& primitive : primitives) {
      const bool stands_alone = info_of(rules.clues()[primitive.clue].kind).form == ClueForm::whole_grid;
      if (stands_alone && !cells_of(primitive).intersects(filled)) continue;
      Check& check = stands_alone ? checks.emplace_back() : checks[primitive.clue];
      check.clue = primitive.clue;
      check.cells |= cells_of(primitive);
      check.propagators.emplace_back([&](Candidates& left) { return narrow(primitive, rules, left); });
    }
  };
  const rules::Primitives& all = rules.primitives();
  add(all.restrictions);
  add(all.groups);
  add(all.relations);
  add(all.sums);
  add(all.cases);
  add(all.automata);
  return checks;
}

// What the check leaves, given these filled cells. Nothing if they break it.
std::optional<Candidates> left_by(const Check& check, const Grid& grid, const CellSet& filled) {
  Candidates candidates(grid.shape());
  for (const Cell cell : filled) candidates[cell] = {grid[cell]};
  Candidates before;
  do {
    before = candidates;
    for (const auto& propagate : check.propagators) {
      if (!propagate(candidates)) return std::nullopt;
    }
  } while (before != candidates);
  return candidates;
}

// Filled cells that break the check, of which none can be spared. None if it cannot be met at all.
CellSet culprits_of(const Check& check, const Grid& grid, CellSet filled) {
  if (filled.empty() || left_by(check, grid, filled)) return {};
  for (const Cell cell : filled) {
    if (!left_by(check, grid, filled - CellSet{cell})) filled.erase(cell);
  }
  return filled;
}

std::string describe(const Breach& breach, const Rules& rules) {
  constexpr std::size_t kMostNamed = 9;
  const auto name = [&](Cell cell) { return rules.shape().name_of(cell); };
  return listed(breach.cells, " and ", name, kMostNamed) +
         (breach.cells.size() == 1 ? " breaks " : " break ") + rules.name_of(rules.clues()[breach.clue]) +
         ".";
}

}  // namespace

std::vector<Breach> find_breaches(const Position& position) {
  if (!position.variant) return {};
  const Rules& rules = *position.variant;
  const CellSet filled = position.filled.filled_cells();
  std::vector<CellSet> culprits(rules.clues().size());
  for (const Check& check : checks_of(rules, filled))
    culprits[check.clue] |= culprits_of(check, position.filled, check.cells & filled);
  std::vector<Breach> breaches;
  for (std::size_t clue = 0; clue < culprits.size(); ++clue) {
    if (culprits[clue].empty()) continue;
    Breach& breach = breaches.emplace_back(Breach{clue, list_of(culprits[clue]), {}});
    breach.text = describe(breach, rules);
  }
  return breaches;
}

Candidates candidates_by_clues(const Position& position) {
  Candidates candidates = position.candidates();
  if (!position.variant) return candidates;
  const CellSet filled = position.filled.filled_cells();
  for (const Check& check : checks_of(*position.variant, filled)) {
    std::optional<Candidates> left = left_by(check, position.filled, check.cells & filled);
    if (!left) left = left_by(check, position.givens, check.cells & position.givens.filled_cells());
    if (!left) continue;
    for (const Cell cell : check.cells) candidates[cell] &= (*left)[cell];
  }
  return candidates;
}

bool has_clash(const Position& position) {
  if (!position.variant) return has_clash(position.filled);
  return !find_clashes(position).empty() || !find_breaches(position).empty();
}

}  // namespace nonet
