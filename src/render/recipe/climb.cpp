// Chooses the puzzles of a section so that their effort rises evenly. Each place in the section has a target
// effort on a straight line. Dynamic programming finds the subsequence of the sorted pool that comes closest.
#include "render/recipe/climb.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace nonet::print {
namespace {

// The line runs between these quantiles of the pool's effort. Puzzles beyond them are too sparse to rise
// evenly.
constexpr double kFoot = 0.02, kSummit = 0.9;
// The cost of each clue by which a puzzle misses its count. Missing by the whole range of effort costs 1.
constexpr double kCostOfAClue = 0.25;

}  // namespace

std::vector<std::size_t> choose_climb(std::span<const Rung> pool, std::size_t count,
                                      std::span<const int> clue_counts) {
  std::vector<std::size_t> sorted(pool.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::ranges::stable_sort(sorted, {}, [&](std::size_t index) { return pool[index].effort; });
  if (count >= pool.size()) return sorted;

  const auto effort_at = [&](double share) {
    return pool[sorted[static_cast<std::size_t>(share * static_cast<double>(pool.size() - 1))]].effort;
  };
  const double low = effort_at(kFoot), range = std::max(effort_at(kSummit) - low, 1e-9);
  const auto cost = [&](std::size_t place, const Rung& rung) {
    const double share = (static_cast<double>(place) + 0.5) / static_cast<double>(count);
    const double miss = std::min((rung.effort - low) / range, 10.0) - share;
    const int clues = clue_counts.empty() ? rung.clues : clue_counts[place * clue_counts.size() / count];
    return miss * miss + kCostOfAClue * std::abs(rung.clues - clues);
  };

  // least[skipped] is the cost of the places so far, if at most that many of the pool were passed over.
  const std::size_t width = pool.size() - count + 1;
  std::vector<double> least(width, 0);
  std::vector<bool> is_taken(count * width);
  for (std::size_t place = 0; place < count; ++place) {
    double best = std::numeric_limits<double>::infinity();
    for (std::size_t skipped = 0; skipped < width; ++skipped) {
      const double taking = least[skipped] + cost(place, pool[sorted[place + skipped]]);
      is_taken[place * width + skipped] = skipped == 0 || taking < best;
      least[skipped] = best = std::min(best, taking);
    }
  }
  std::vector<std::size_t> climb(count);
  for (std::size_t place = count, skipped = width - 1; place-- > 0;) {
    while (!is_taken[place * width + skipped]) --skipped;
    climb[place] = sorted[place + skipped];
  }
  return climb;
}

}  // namespace nonet::print
