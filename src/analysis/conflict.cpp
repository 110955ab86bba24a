// A correction is a set of clues whose removal leaves a solution. Every conflict shares a clue with every
// correction. So pick fewer clues than the best conflict has, one at least from each known correction:
// either they are a better conflict, or they lead to a correction that they miss. When no such pick is left,
// the best is the smallest. Work is bounded by counts, not by the clock, so that the answer is always the
// same.
#include "analysis/conflict.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "nonet/solve.hpp"

namespace nonet::analysis {
namespace {

constexpr int kMostSearches = 20'000;
constexpr int kMostSearchesOnLargeGrids = 1'000;
constexpr int kMostPickSteps = 200'000;

class ConflictSearch {
 public:
  ConflictSearch(const Grid& puzzle, const Budget& budget)
      : puzzle_(puzzle),
        clues_(puzzle.filled_cells()),
        budget_(budget),
        searches_left_(puzzle.shape().size() <= Shape().size() ? kMostSearches : kMostSearchesOnLargeGrids) {}

  Conflict run() {
    CellSet best = shrunk(clues_);
    while (searches_left_ > 0 && !budget_.is_spent()) {
      const std::optional<CellSet> picked = pick({}, clues_, best.size() - 1);
      if (!picked) return {best, steps_left_ > 0};
      if (is_solvable(*picked)) {
        corrections_.push_back(correction_missed_by(*picked));
      } else {
        best = shrunk(*picked);
      }
    }
    return {best, false};
  }

 private:
  bool is_solvable(const CellSet& cells) {
    --searches_left_;
    Grid part = puzzle_;
    for (const Cell cell : clues_ - cells) part.clear(cell);
    return count_solutions(part, 1, budget_).solutions > 0;
  }

  CellSet shrunk(CellSet conflict) {
    for (const Cell cell : conflict) {
      if (budget_.is_spent()) break;
      if (!is_solvable(conflict - CellSet{cell})) conflict.erase(cell);
    }
    return conflict;
  }

  CellSet correction_missed_by(CellSet kept) {
    for (const Cell cell : clues_ - kept) {
      if (budget_.is_spent()) break;
      if (is_solvable(kept | CellSet{cell})) kept.insert(cell);
    }
    return clues_ - kept;
  }

  // `picked` and up to `room` of `free`, meeting every correction.
  std::optional<CellSet> pick(const CellSet& picked, CellSet free, int room) {
    if (--steps_left_ <= 0) return std::nullopt;
    std::optional<CellSet> narrowest;
    CellSet claimed;
    int needed = 0;  // Corrections with no free clue in common need one each.
    for (const CellSet& correction : corrections_) {
      if (correction.intersects(picked)) continue;
      const CellSet choices = correction & free;
      if (!narrowest || choices.size() < narrowest->size()) narrowest = choices;
      if (choices.intersects(claimed)) continue;
      claimed |= choices;
      if (++needed > room) return std::nullopt;
    }
    if (!narrowest) return picked;
    for (const Cell cell : *narrowest) {
      free.erase(cell);
      if (const auto found = pick(picked | CellSet{cell}, free, room - 1)) return found;
    }
    return std::nullopt;
  }

  const Grid& puzzle_;
  CellSet clues_;
  const Budget& budget_;
  int searches_left_;
  int steps_left_ = kMostPickSteps;
  std::vector<CellSet> corrections_;
};

}  // namespace

Conflict find_conflict(const Grid& puzzle, const Budget& budget) {
  return ConflictSearch(puzzle, budget).run();
}

}  // namespace nonet::analysis
