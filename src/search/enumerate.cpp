// Solutions in an order that no CPU, vector path or decider can change. It rests on three things that are the
// same everywhere: whether a solution exists, the set of all solutions, and a search of portable width.
#include "search/enumerate.hpp"

#include <algorithm>
#include <cstring>

#include "grid/sort.hpp"
#include "search/around.hpp"

namespace nonet {
namespace {

// Changing either of these changes which solutions users are shown first.
constexpr std::int32_t kDivePatience = 400;
constexpr std::size_t kSortedAtOnce = 2048;

// Fixes a cell to its lowest digit that leaves a solution. `witness` is one, before and after.
bool fix_lowest(Candidates& candidates, const Rules& rules, Cell cell, Grid& witness, const Budget& budget) {
  for (const Digit digit : candidates[cell]) {
    candidates[cell] = {digit};
    if (digit == witness[cell]) break;
    const auto found = find_solutions(candidates, rules, 1, budget);
    if (!found) return false;
    if (found->empty()) continue;
    witness = found->front();
    break;
  }
  return true;
}

RootResult::End dive(const Candidates& candidates, const Rules& rules, Grid& solution, const Budget& budget) {
  RootResult result;
  run_lanes({.roots = root_of(candidates, variant_of(rules)),
             .patience = kDivePatience,
             .width = kPortableWidth,
             .results = {&result, 1},
             .first_solutions = solution.values()},
            budget);
  return result.solutions > 0 ? RootResult::End::limit : result.end;
}

class Enumerator {
 public:
  Enumerator(const Rules& rules, std::uint64_t limit, const std::function<void(const Grid&)>& visit,
             const Budget& budget)
      : rules_(rules), limit_(limit), visit_(visit), budget_(budget) {}

  // Says whether to go on. The chosen solution always comes first, so that the limit cannot change the order.
  bool list_around_chosen(const Candidates& candidates) {
    const std::optional<Grid> chosen = chosen_solution(candidates, rules_, budget_);
    if (!chosen) return time_out();
    if (show(*chosen))
      for_each_part_around(candidates, *chosen, [&](const Candidates& part) { return list(part); });
    return count.ending == Ending::exhausted;
  }

  bool time_out() {
    count.ending = Ending::timeout;
    return false;
  }

  Count count;

 private:
  bool list(const Candidates& candidates) {
    auto solutions = find_solutions(candidates, rules_, kSortedAtOnce, budget_);
    if (!solutions || budget_.is_spent()) return time_out();
    if (solutions->size() == kSortedAtOnce) {
      solutions.reset();
      return list_around_chosen(candidates);
    }
    std::vector<const Grid*> order;
    for (const Grid& solution : *solutions) order.push_back(&solution);
    sort(order, [](const Grid* a, const Grid* b) {
      return std::memcmp(a->values().data(), b->values().data(), a->values().size()) < 0;
    });
    return std::ranges::all_of(order, [&](const Grid* solution) { return show(*solution); });
  }

  bool show(const Grid& solution) {
    visit_(solution);
    if (++count.solutions == limit_) count.ending = Ending::limit;
    return count.ending == Ending::exhausted;
  }

  const Rules& rules_;
  std::uint64_t limit_;
  const std::function<void(const Grid&)>& visit_;
  const Budget& budget_;
};

}  // namespace

// A short dive nearly always finds one. Each time it does not, one more cell is fixed before the next.
std::optional<Grid> chosen_solution(Candidates candidates, const Rules& rules, const Budget& budget) {
  Grid solution(candidates.shape());
  std::optional<Grid> witness;
  for (const Cell cell : candidates.shape().cells()) {
    if (candidates[cell].size() == 1) continue;
    const RootResult::End end = dive(candidates, rules, solution, budget);
    if (end == RootResult::End::limit) return solution;
    if (end == RootResult::End::timeout) return std::nullopt;
    if (!witness) {
      const auto found = find_solutions(candidates, rules, 1, budget);
      if (!found || found->empty()) return std::nullopt;
      witness = found->front();
    }
    if (!fix_lowest(candidates, rules, cell, *witness, budget)) return std::nullopt;
  }
  if (witness) return witness;
  return dive(candidates, rules, solution, budget) == RootResult::End::limit ? std::optional(solution)
                                                                             : std::nullopt;
}

Count for_each_solution(const Position& position, std::uint64_t limit,
                        const std::function<void(const Grid&)>& visit, const Budget& budget) {
  const Count some = count_solutions(position, std::min<std::uint64_t>(limit, 1), budget);
  if (some.solutions == 0) return some;
  Enumerator enumerator(position.rules(), limit, visit, budget);
  enumerator.list_around_chosen(position.candidates());
  return enumerator.count;
}

}  // namespace nonet
