#include "search/search.hpp"

#include <algorithm>
#include <utility>

#include "search/around.hpp"
#include "search/band_count.hpp"
#include "search/frontier.hpp"
#include "search/long_search.hpp"
#include "search/stubborn.hpp"

namespace nonet {
namespace {

// A count that passes this starts again, by bands or on all threads.
constexpr std::uint64_t kManySolutions = 8192;

// Counts, and if asked collects, the solutions of one root under classic rules, whatever it takes.
class Explorer {
 public:
  Explorer(Harvest wanted, const Budget& budget)
      : harvest(std::move(wanted)), budget_(budget), quiet_budget_(budget) {
    quiet_budget_.progress = nullptr;
  }

  // Beyond a few solutions, the search is split around one of them.
  void explore_stalled(const Candidates& candidates) {
    const std::uint64_t wanted = harvest.limit - harvest.count.solutions;
    const auto few = find_stubborn(candidates, std::min(wanted, kFewSolutions), quiet_budget_);
    if (!few) {
      harvest.count.ending = Ending::timeout;
    } else if (few->size() < kFewSolutions || wanted == kFewSolutions) {
      for (const Grid& solution : *few) add(solution);
    } else {
      add(few->front());
      for_each_part_around(candidates, few->front(), [&](const Candidates& part) {
        explore(part);
        return harvest.count.ending == Ending::exhausted;
      });
    }
  }

  Harvest harvest;

 private:
  void explore(const Candidates& candidates) {
    if (!harvest.reap({.roots = root_of(candidates), .patience = kPatience}, quiet_budget_))
      return explore_stalled(candidates);
    if (budget_.progress) budget_.progress(harvest.count.solutions);
  }

  void add(const Grid& solution) {
    if (harvest.keeps_all || harvest.kept.empty()) harvest.kept.push_back(solution);
    if (++harvest.count.solutions == harvest.limit) harvest.count.ending = Ending::limit;
  }

  const Budget& budget_;
  Budget quiet_budget_;
};

// Starts again on a root whose first search stalled.
Harvest persist(const Candidates& root, const Rules* variant, Harvest wanted, const Budget& budget) {
  if (variant != nullptr) return search_at_length(root, *variant, std::move(wanted), budget);
  Explorer explorer(std::move(wanted), budget);
  explorer.explore_stalled(root);
  return std::move(explorer.harvest);
}

// Starts again on a root that has kManySolutions or more. Counting by bands costs something even to consider,
// so the search goes on between tries, each time for longer.
Count count_many(const Candidates& root, const Rules* variant, std::uint64_t limit, const Budget& budget) {
  if (variant == nullptr) {
    Frontier frontier(root, nullptr, {limit}, 4 * kPatience, budget);
    for (std::uint64_t found = kManySolutions; !frontier.has_ended();) {
      if (const std::optional<Count> count = count_by_bands(root, found, limit, budget)) return *count;
      found *= 16;
      on_all_cores(budget, [&] {
        for (Guide unused; frontier.solutions() < found && frontier.advance(unused);) {
        }
      });
    }
    if (const std::optional<Harvest> harvest = frontier.finish()) return harvest->count;
  }
  return persist(root, variant, {limit}, budget).count;
}

std::int32_t first_patience(const Roots& roots) {
  return roots.rules != nullptr ? kQuickPatience : kPatience;
}

void count_chunk(const Roots& roots, std::uint64_t limit, std::span<Count> counts,
                 std::span<std::uint8_t> solutions, const Budget& budget) {
  std::vector<RootResult> results(counts.size());
  run_lanes({.roots = roots,
             .limit = std::min(limit, kManySolutions),
             .patience = first_patience(roots),
             .results = results,
             .first_solutions = solutions},
            budget);
  for (std::size_t at = 0; at < counts.size(); ++at) {
    counts[at] = results[at].count();
    if (results[at].end == RootResult::End::limit && limit > kManySolutions) {
      counts[at] =
          budget.is_spent() ? Count{0, Ending::timeout} : count_many(roots[at], roots.rules, limit, budget);
      counts[at].solutions = std::max(counts[at].solutions, kManySolutions);
    } else if (results[at].end == RootResult::End::stalled) {
      const Harvest harvest = persist(roots[at], roots.rules, {limit}, budget);
      counts[at] = harvest.count;
      if (!solutions.empty() && !harvest.kept.empty())
        std::ranges::copy(harvest.kept.front().values(), &solutions[at * roots.shape.cell_count()]);
    }
  }
}

}  // namespace

void count_roots(const Roots& roots, std::uint64_t limit, std::span<Count> counts,
                 std::span<std::uint8_t> solutions, const Budget& budget) {
  const std::size_t cells = solutions.empty() ? 0 : roots.shape.cell_count();
  for (std::size_t first = 0; first < counts.size(); first += kMostRoots) {
    if (first > 0 && budget.is_spent()) {
      std::ranges::fill(counts.subspan(first), Count{0, Ending::timeout});
      return;
    }
    const std::size_t count = std::min(kMostRoots, counts.size() - first);
    count_chunk(roots.subspan(first, count), limit, counts.subspan(first, count),
                solutions.subspan(first * cells, count * cells), budget);
  }
}

std::optional<std::vector<Grid>> find_solutions(const Candidates& candidates, const Rules& rules,
                                                std::size_t limit, const Budget& budget) {
  Budget quiet_budget = budget;
  quiet_budget.progress = nullptr;
  const Roots root = root_of(candidates, variant_of(rules));
  Harvest harvest = {.limit = limit, .keeps_all = true};
  if (!harvest.reap({.roots = root, .patience = first_patience(root)}, quiet_budget))
    harvest = persist(candidates, root.rules, std::move(harvest), quiet_budget);
  if (harvest.count.ending == Ending::timeout) return std::nullopt;
  return std::move(harvest.kept);
}

}  // namespace nonet
