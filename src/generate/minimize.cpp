#include <algorithm>

#include "generate/digger.hpp"
#include "generate/random.hpp"
#include "nonet/generate.hpp"

namespace nonet {

std::vector<Minimized> minimize(GridSpan puzzles, const Budget& budget) {
  constexpr std::size_t kAtOnce = 128;
  const Shape shape = puzzles.shape();
  const std::vector<generation::Orbit> cells = generation::orbits_of(shape, Symmetry::none);
  generation::Digger digger(cells, budget);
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
      // In reading order the top would be left bare.
      std::uint64_t seed = 0;
      for (const std::uint8_t value : draft.puzzle.values()) seed = mix(seed + value);
      generation::Random(seed).shuffle(draft.enqueue_clues(cells));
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

}  // namespace nonet
