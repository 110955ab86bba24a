#include "generate/vary.hpp"

#include <vector>

#include "grid/layout.hpp"
#include "search/enumerate.hpp"

namespace nonet::generation {
namespace {

// The most that one variation touches.
constexpr int kMostFreedClues = 3;
constexpr int kMostRewrittenClues = 2;
constexpr int kMostReturnedOrbits = 4;
// Few rewrites leave exactly one solution, so this many are tried together.
constexpr std::size_t kRewrites = 32;

// A solution that differs from the parent's in one clue, and may in a few more. The parent's if there is
// none.
Grid nearby_solution(const Draft& parent, const Rules& rules, Random& random, const Budget& budget) {
  const CellSet clues = parent.puzzle.filled_cells();
  Grid loosened = parent.puzzle;
  for (int more = random.below(kMostFreedClues); more > 0; --more) loosened.clear(random.element_of(clues));
  const Cell cell = random.element_of(clues);
  loosened.clear(cell);
  Candidates candidates(loosened);
  candidates[cell].erase(parent.solution[cell]);
  if (candidates[cell].empty()) return parent.solution;
  candidates[cell] = {Digit(random.bit_of(candidates[cell].bits()))};
  Count count;
  count_roots(root_of(candidates, variant_of(rules)), 1, {&count, 1}, {}, budget);
  return count.solutions == 0 ? parent.solution
                              : chosen_solution(candidates, rules, budget).value_or(parent.solution);
}

// The puzzle with other digits in a clue or two. With `may_move` they can go to other cells.
Grid rewritten(const Draft& parent, const CellSet& clues, bool may_move, Random& random) {
  Grid puzzle = parent.puzzle;
  const Layout& layout = Layout::of(puzzle.shape());
  std::array<Cell, kMostRewrittenClues> room;
  const auto cells = std::span(room).first(1 + random.below(kMostRewrittenClues));
  for (Cell& cell : cells) puzzle.clear(cell = random.element_of(clues));
  for (Cell& cell : cells) {
    if (may_move && random.below(2) == 0) cell = random.element_of(puzzle.shape().cells() - clues);
    DigitSet digits = puzzle.shape().digits();
    if (&cell == cells.data()) digits.erase(parent.solution[cell]);
    for (const Cell peer : layout.peers(cell) & clues) {
      if (puzzle.is_filled(peer)) digits.erase(puzzle[peer]);
    }
    puzzle.set(cell, digits.empty() ? parent.solution[cell] : Digit(random.bit_of(digits.bits())));
  }
  return puzzle;
}

// Starts the draft from such a puzzle that has one solution, if it finds any.
bool start_rewritten(const Draft& parent, Draft& draft, bool may_move, Random& random, const Budget& budget) {
  const Shape shape = parent.puzzle.shape();
  const CellSet clues = parent.puzzle.filled_cells();
  if (clues == shape.cells()) return false;
  std::vector<std::uint8_t> values;
  for (std::size_t at = 0; at < kRewrites; ++at) {
    const Grid puzzle = rewritten(parent, clues, may_move, random);
    values.insert(values.end(), puzzle.values().begin(), puzzle.values().end());
  }
  const GridSpan puzzles(shape, values);
  std::array<Status, kRewrites> statuses{};
  std::vector<std::uint8_t> solutions(values.size());
  solve(puzzles, statuses, solutions, budget);
  for (std::size_t at = 0; at < kRewrites; ++at) {
    if (statuses[at] != Status::unique || puzzles[at] == parent.puzzle) continue;
    draft.start(GridSpan(shape, solutions)[at], puzzles[at]);
    return true;
  }
  return false;
}

// Clues that come back let others go. They are queued last, or they would be the first to go again.
void return_orbits(Draft& draft, std::span<const Orbit> orbits, Random& random) {
  for (int more = 1 + random.below(kMostReturnedOrbits); more > 0 && draft.queued < std::ssize(orbits);) {
    const int orbit = random.below(static_cast<int>(orbits.size()));
    if (draft.puzzle.is_filled(orbits[orbit].cells[0])) continue;
    draft.show(orbits[orbit]);
    draft.enqueue(orbit);
    --more;
  }
}

}  // namespace

void vary(const Draft& parent, Draft& draft, const Target& target, const Rules& rules, Random& random,
          const Budget& budget) {
  if (target.options.pattern) {
    // A pool has no use for a draft with several solutions.
    if (target.plan.guide != Guide::none && start_rewritten(parent, draft, false, random, budget)) return;
    return draft.start(nearby_solution(parent, rules, random, budget), *target.options.pattern);
  }
  const bool is_rewritten = target.plan.rewrites && random.below(2) == 0 &&
                            start_rewritten(parent, draft, target.symmetry == Symmetry::none, random, budget);
  if (!is_rewritten) draft.start(parent.solution, parent.puzzle);
  draft.floor = target.options.minimal ? 0 : target.clues.low;
  // Only more clues than a puzzle needs can make it very quick.
  if (target.effort && !target.options.minimal && random.below(2) == 0)
    draft.floor = std::max(draft.floor, std::min(parent.clues + 1, target.clues.high));
  random.shuffle(draft.enqueue_clues(target.orbits));
  if (!is_rewritten) return_orbits(draft, target.orbits, random);
}

}  // namespace nonet::generation
