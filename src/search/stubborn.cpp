#include "search/stubborn.hpp"

#include <atomic>

#include "nonet/decider.hpp"
#include "search/frontier.hpp"
#include "search/matching.hpp"
#include "search/probing.hpp"
#include "search/turns.hpp"

namespace nonet {
namespace {

// Probing settles nearly every grid sooner than CaDiCaL, often by a factor of 50, but it does not learn from
// failure. So each time that it has run four times as long, the decider gets a turn from scratch. Learning
// pays more on larger grids, so the turn's length goes with their cells.
std::optional<std::vector<Grid>> probe_or_decide(const Candidates& candidates, std::size_t limit,
                                                 const Budget& budget) {
  constexpr double kFirstTurnSeconds = 0.04;
  constexpr double kGrowth = 4;
  if (budget.decider == nullptr) return find_by_probing(candidates, limit, budget);
  const double share = static_cast<double>(candidates.shape().cell_count()) / kMaxCells;
  double seconds = kFirstTurnSeconds;
  Budget turn = Budget().within(seconds);
  std::optional<std::vector<Grid>> decided;
  const auto is_over = [&] {
    if (!decided && turn.is_spent()) {
      decided = budget.decider->find(candidates, limit, budget.within(share * seconds));
      turn = Budget().within(seconds *= kGrowth);
    }
    return decided || budget.is_spent();
  };
  std::optional<std::vector<Grid>> probed = find_by_probing(candidates, limit, {.cancelled = is_over});
  return probed ? probed : decided;
}

// A large grid mostly stalls on a wrong early guess, which probing undoes. A small one is mostly just hard,
// as with pencil marks, and then the plain search is a hundred times faster.
double share_of_plain_search(Shape shape) {
  constexpr double kCellsForEqualShares = 128;
  const double ratio = kCellsForEqualShares / shape.cell_count();
  return ratio * ratio * ratio;
}

}  // namespace

std::optional<std::vector<Grid>> find_stubborn(Candidates candidates, std::size_t limit,
                                               const Budget& budget) {
  if (!prune_by_matching(candidates)) return std::vector<Grid>();
  Frontier plain(candidates, nullptr, {.limit = limit, .keeps_all = true}, UINT64_MAX, budget);
  std::atomic<bool> has_rival_run = false;
  on_all_cores(budget, [&] {
    Guide unused;
    const auto advance = [&] { return plain.advance(unused); };
    if (!has_rival_run.exchange(true)) {
      Turns turns(share_of_plain_search(candidates.shape()));
      const auto is_over = [&] {
        turns.pay(advance);
        return plain.has_ended() || budget.is_spent();
      };
      plain.hear_rival(limit, [&] {
        return probe_or_decide(candidates, limit, {.cancelled = is_over, .decider = budget.decider});
      });
    }
    while (advance()) {
    }
  });
  Harvest harvest = *plain.finish();
  return harvest.count.ending == Ending::timeout ? std::nullopt : std::optional(std::move(harvest.kept));
}

}  // namespace nonet
