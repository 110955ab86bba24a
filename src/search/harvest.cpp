#include "search/harvest.hpp"

namespace nonet {

bool Harvest::reap(LaneSearch search, const Budget& budget) {
  RootResult result;
  std::vector<std::uint8_t> values;
  search.limit = limit - count.solutions;
  search.results = {&result, 1};
  if (keeps_all) {
    search.all_solutions = &values;
  } else {
    values.resize(search.roots.shape.cell_count());
    search.first_solutions = values;
  }
  run_lanes(search, budget);
  if (result.end == RootResult::End::stalled) return false;
  if (result.solutions > 0) keep({search.roots.shape, values});
  count = {count.solutions + result.solutions, result.count().ending};
  return true;
}

void Harvest::keep(GridSpan solutions) {
  for (std::size_t at = 0; at < solutions.size() && kept.size() < (keeps_all ? limit : 1); ++at)
    kept.push_back(solutions[at]);
}

}  // namespace nonet
