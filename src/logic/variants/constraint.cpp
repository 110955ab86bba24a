#include "logic/variants/constraint.hpp"

#include <algorithm>

#include "grid/cells.hpp"
#include "rules/primitives.hpp"
#include "search/narrow.hpp"

namespace nonet::logic::variants {
namespace {

// Partial fillings that one search for ways may try.
constexpr int kMostTries = 300;

bool only_forbids_repeats(const rules::PairTable& table, DigitSet all) {
  for (const Digit digit : all) {
    if (table.seconds[digit.index()] != all - DigitSet{digit}) return false;
  }
  return true;
}

bool narrow_pair(const rules::Relation& relation, const Geometry& geometry, Candidates& candidates) {
  const rules::PairTable& table = geometry.rules().primitives().tables[relation.table];
  const bool differ = geometry.sees(relation.first, relation.second);
  DigitSet firsts;
  DigitSet seconds;
  for (const Digit digit : candidates[relation.first]) {
    const DigitSet partners = (table.seconds[digit.index()] & candidates[relation.second]) -
                              (differ ? DigitSet{digit} : DigitSet());
    if (!partners.empty()) firsts.insert(digit);
    seconds |= partners;
  }
  candidates[relation.first] = firsts;
  candidates[relation.second] = seconds;
  return !firsts.empty();
}

// Along a line, one pass there and one back carry every bound to both ends.
bool narrow_pairs(Relations relations, const Geometry& geometry, Candidates& candidates) {
  const auto holds = [&](const rules::Relation& relation) {
    return narrow_pair(relation, geometry, candidates);
  };
  return std::ranges::all_of(relations, holds) &&
         std::all_of(relations.rbegin() + 1, relations.rend(), holds);
}

bool narrow_directly(const Constraint& constraint, const Geometry& geometry, Candidates& candidates) {
  const auto narrow_by = [&]<class Rule>(const Rule& rule) {
    if constexpr (std::is_same_v<Rule, const rules::Group*>) {
      return narrow_to_combinations(*rule, candidates);
    } else if constexpr (std::is_same_v<Rule, Total>) {
      return narrow_to_bounds(rule, geometry, candidates);
    } else if constexpr (std::is_same_v<Rule, Relations>) {
      return narrow_pairs(rule, geometry, candidates);
    } else {
      return nonet::narrow(*rule, geometry.rules(), candidates);
    }
  };
  return std::visit(narrow_by, constraint.rule);
}

// Narrows, and takes decided digits from their peers, until neither changes anything.
bool settle(const Constraint& constraint, const Geometry& geometry, Candidates& candidates) {
  CellSet decided;
  for (int before = -1, left = 0; std::exchange(before, left) != left;) {
    if (!narrow_directly(constraint, geometry, candidates)) return false;
    for (const Cell cell : constraint.cells - decided) {
      if (candidates[cell].size() != 1) continue;
      decided.insert(cell);
      for (const Cell peer : geometry.peers(cell) & constraint.cells) {
        candidates[peer] -= candidates[cell];
        if (candidates[peer].empty()) return false;
      }
    }
    left = decided.size();
    for (const Cell cell : constraint.cells) left += kMaxCells * candidates[cell].size();
  }
  return true;
}

struct WaySearch {
  /// Returns false if it stopped before the end.
  bool run(Candidates candidates) {
    if (--tries < 0) return false;
    if (!settle(constraint, geometry, candidates)) return true;
    std::optional<Cell> smallest;
    for (const Cell cell : constraint.cells) {
      const int size = candidates[cell].size();
      if (size > 1 && (!smallest || size < candidates[*smallest].size())) smallest = cell;
    }
    if (!smallest) return !visit(candidates);
    for (const Digit digit : candidates[*smallest]) {
      candidates[*smallest] = {digit};
      if (!run(candidates)) return false;
    }
    return true;
  }

  const Constraint& constraint;
  const Geometry& geometry;
  const std::function<bool(const Candidates&)>& visit;
  int tries = kMostTries;
};

// One way vouches for a candidate in every cell, so few searches are needed.
bool narrow_exactly(const Constraint& constraint, const Geometry& geometry, Candidates& candidates) {
  if (!settle(constraint, geometry, candidates)) return false;
  Candidates untried = candidates;
  const std::function<bool(const Candidates&)> note = [&](const Candidates& way) {
    for (const Cell cell : constraint.cells) untried[cell] -= way[cell];
    return true;
  };
  for (const Cell cell : constraint.cells) {
    for (const Digit digit : untried[cell]) {
      Candidates trial = candidates;
      trial[cell] = {digit};
      if (for_each_way(constraint, geometry, trial, note)) candidates[cell].erase(digit);
    }
    if (candidates[cell].empty()) return false;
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
}

bool narrow(const Constraint& constraint, const Geometry& geometry, Candidates& candidates, Look look) {
  return (look == Look::direct ? narrow_directly : narrow_exactly)(constraint, geometry, candidates);
}

bool is_possible(const Constraint& constraint, const Geometry& geometry, Candidates candidates, Look look) {
  for (const Cell cell : constraint.cells) {
    if (candidates[cell].empty()) return false;
  }
  if (look == Look::direct) return narrow_directly(constraint, geometry, candidates);
  return !for_each_way(constraint, geometry, candidates, [](const Candidates& /*way*/) { return true; });
}

bool for_each_way(const Constraint& constraint, const Geometry& geometry, const Candidates& candidates,
                  const std::function<bool(const Candidates&)>& visit) {
  return WaySearch{constraint, geometry, visit}.run(candidates);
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
