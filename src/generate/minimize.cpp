#include <algorithm>

#include "generate/digger.hpp"
#include "nonet/generate.hpp"
#include "platform/random.hpp"
#include "search/search.hpp"

namespace nonet {
namespace {

// For the order in which givens are tried: in reading order the top would be left bare.
Random random_for(const Grid& puzzle) {
  std::uint64_t seed = 0;
  for (const std::uint8_t value : puzzle.values()) seed = mix(seed + value);
  return Random(seed);
}

}  // namespace

std::vector<Minimized> minimize(GridSpan puzzles, const Budget& budget) {
  constexpr std::size_t kAtOnce = 128;
  const Shape shape = puzzles.shape();
  const std::vector<generation::Orbit> cells = generation::orbits_of(shape, Symmetry::none);
  generation::Digger digger(generation::Frame::of(shape), cells, budget);
  std::vector<Minimized> results(puzzles.size());
  std::vector<generation::Draft> drafts;
  for (std::size_t first = 0; first < puzzles.size(); first += kAtOnce) {
    const GridSpan some = puzzles.subspan(first, std::min(kAtOnce, puzzles.size() - first));
    std::vector<Status> statuses(some.size());
    std::vector<std::uint8_t> solutions(some.values().size());
    solve(some, statuses, solutions, budget);
    drafts.clear();
    for (std::size_t at = 0; at < some.size(); ++at) {
      if (!has_one_solution(statuses[at])) continue;
      generation::Draft& draft = drafts.emplace_back();
      draft.start(GridSpan(shape, solutions)[at], some[at]);
      random_for(draft.puzzle).shuffle(draft.enqueue_clues(cells));
    }
    digger.dig(drafts, {.direct = false, .unique = true});
    const bool spent = budget.is_spent();
    for (std::size_t at = 0, draft = 0; at < some.size(); ++at) {
      if (!has_one_solution(statuses[at])) {
        results[first + at].status = statuses[at];
      } else if (!spent) {
        results[first + at] = {statuses[at], drafts[draft++].puzzle};
      }
    }
    if (spent) break;
  }
  return results;
}

Minimized minimize(const Grid& puzzle, const Budget& budget) {
  return minimize(GridSpan(puzzle.shape(), puzzle.values()), budget).front();
}

Minimized minimize(const Position& position, const Budget& budget) {
  return minimize(position, Symmetry::none, budget);
}

Minimized minimize(const Position& position, Symmetry symmetry, const Budget& budget) {
  if (position.is_classic() && symmetry == Symmetry::none) return minimize(position.givens, budget);
  Grid puzzle = position.givens;
  std::vector<generation::Orbit> orbits = generation::orbits_of(puzzle.shape(), symmetry);
  if (!generation::is_symmetric(puzzle.filled_cells(), orbits))
    throw Error("its givens do not have the symmetry " + std::string(name_of(symmetry)));
  const Status status = solve(Position(puzzle, position.variant), budget).status;
  if (!has_one_solution(status)) return {status, {}};
  std::erase_if(orbits, [&](const generation::Orbit& orbit) { return !puzzle.is_filled(orbit.cells[0]); });
  random_for(puzzle).shuffle(orbits);
  for (const generation::Orbit& orbit : orbits) {
    // Without givens that it needs, the puzzle has a solution with another digit in one of their cells.
    Grid without = puzzle;
    bool is_needed = false;
    for (const Cell cell : orbit) {
      const Candidate given = {cell, puzzle[cell]};
      without.clear(cell);
      Count others;
      count_roots({.shape = puzzle.shape(),
                   .values = without.values(),
                   .banned = {&given, 1},
                   .rules = variant_of(position.rules())},
                  1, {&others, 1}, {}, budget);
      if (others.ending == Ending::timeout) return {};
      is_needed = others.solutions > 0;
      if (is_needed) break;
    }
    if (!is_needed) puzzle = without;
  }
  return {status, puzzle, position.variant};
}

}  // namespace nonet
