#include "search/stubborn.hpp"

#include "nonet/decider.hpp"
#include "search/matching.hpp"
#include "search/probing.hpp"

namespace nonet {

// Probing settles nearly every grid sooner than CaDiCaL, often by a factor of 50, but it does not learn from
// failure. Neither can be told in advance to be the better one, so they take ever longer turns.
std::optional<std::vector<Grid>> find_stubborn(Candidates candidates, std::size_t limit,
                                               const Budget& budget) {
  constexpr double kFirstTurnSeconds = 0.04;
  constexpr double kGrowth = 4;
  if (!prune_by_matching(candidates)) return std::vector<Grid>();
  if (budget.decider == nullptr) return find_by_probing(candidates, limit, budget);
  for (double seconds = kFirstTurnSeconds; !budget.is_spent(); seconds *= kGrowth) {
    if (auto found = find_by_probing(candidates, limit, budget.within(seconds))) return found;
    if (auto found = budget.decider->find(candidates, limit, budget.within(seconds))) return found;
  }
  return std::nullopt;
}

}  // namespace nonet
