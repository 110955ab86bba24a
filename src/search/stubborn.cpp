#include "search/stubborn.hpp"

#include "nonet/decider.hpp"
#include "search/matching.hpp"
#include "search/probing.hpp"

namespace nonet {

std::int32_t patience_for(Shape /*shape*/, const Budget& /*budget*/) { return 2000; }

std::optional<std::vector<Grid>> find_stubborn(Candidates candidates, std::size_t limit,
                                               const Budget& budget) {
  if (!prune_by_matching(candidates)) return std::vector<Grid>();
  if (budget.decider != nullptr) return budget.decider->find(candidates, limit, budget);
  return find_by_probing(candidates, limit, budget);
}

}  // namespace nonet
