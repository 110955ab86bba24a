#include "analysis/census.hpp"

#include <algorithm>

#include "grid/sort.hpp"
#include "platform/mix.hpp"
#include "search/search.hpp"

namespace nonet::analysis {
namespace {

// Searches that run together cannot use each other's findings, but they keep the lanes full.
constexpr int kFirstSearches = 4;
constexpr int kMostSearches = 64;
// Shares no factor with the number of cells of any grid, so steps of this length visit them all, far apart.
constexpr int kStride = 37;

/// Searches that each limit one cell of some candidates.
class Probes {
 public:
  explicit Probes(const Rules& rules) : rules_(rules), cells_(rules.shape().cell_count()) {}

  void clear() { roots_.clear(); }
  void add(const Candidates& candidates, Cell cell, DigitSet digits) {
    roots_.insert(roots_.end(), candidates.by_cell().begin(), candidates.by_cell().end());
    roots_[roots_.size() - cells_ + cell.index()] = digits;
  }
  std::size_t size() const { return roots_.size() / cells_; }

  /// False if the budget ran out.
  bool run(std::uint64_t limit, const Budget& budget) {
    counts_.resize(size());
    solutions_.resize(roots_.size());
    count_roots({.shape = rules_.shape(), .candidates = roots_, .rules = variant_of(rules_)}, limit, counts_,
                solutions_, budget);
    return !budget.is_spent();
  }
  const std::vector<Count>& counts() const { return counts_; }
  /// Of a search that found any.
  std::span<const std::uint8_t> solution(std::size_t at) const {
    return std::span(solutions_).subspan(at * cells_, cells_);
  }

 private:
  const Rules& rules_;
  std::size_t cells_;
  std::vector<DigitSet> roots_;
  std::vector<Count> counts_;
  std::vector<std::uint8_t> solutions_;
};

/// The search for one puzzle's deciding clues. A candidate that is seen in two solutions is none.
class Suspects {
 public:
  Suspects(const Opening& opening, const Rules& rules)
      : candidates(candidates_of(opening.puzzle, rules)), untried_(candidates), seen_(candidates) {
    for (const Cell cell : rules.shape().cells()) {
      seen_[cell] = {};
      if (!opening.cells.contains(cell)) untried_[cell] = {};
    }
  }

  std::optional<Candidate> take_untried() {
    const int cells = candidates.shape().cell_count();
    for (int left = cells; left > 0; --left) {
      for (cursor_ += kStride; cursor_ >= cells;) cursor_ -= cells;
      DigitSet& digits = untried_[Cell(cursor_)];
      if (digits.empty()) continue;
      const Digit digit = digits.first();
      digits.erase(digit);
      return Candidate{Cell(cursor_), digit};
    }
    return std::nullopt;
  }

  void note(std::span<const std::uint8_t> solution) {
    // Two that collide count as one, which only costs a search.
    std::uint64_t hash = 0;
    for (const std::uint8_t value : solution) hash = hash * kGoldenStep + value;
    if (std::ranges::find(hashes_, hash) != hashes_.end()) return;
    hashes_.push_back(hash);
    for (int index = 0; index < std::ssize(solution); ++index) {
      const Cell cell(index);
      const DigitSet digit = {Digit::from_value(solution[index])};
      untried_[cell] -= seen_[cell] & digit;
      seen_[cell] |= digit;
    }
  }

  Candidates candidates;

 private:
  Candidates untried_;
  Candidates seen_;
  std::vector<std::uint64_t> hashes_;
  int cursor_ = 0;
};

}  // namespace

Candidates candidates_of(const Grid& grid, const Rules& rules) {
  if (rules.is_classic()) return Candidates(grid);
  // The position only borrows the rules.
  return Position(grid, std::shared_ptr<const Rules>(std::shared_ptr<void>(), &rules)).candidates();
}

std::optional<Candidates> possible_candidates(Candidates candidates, const Rules& rules,
                                              std::span<const Grid> known, const Budget& budget) {
  const int cells = rules.shape().cell_count();
  Candidates unseen = candidates;
  const auto note = [&](std::span<const std::uint8_t> solution) {
    for (int index = 0; index < cells; ++index) unseen[Cell(index)].erase(Digit::from_value(solution[index]));
  };
  for (const Grid& solution : known) note(solution.values());

  Probes probes(rules);
  std::vector<Cell> asked;
  for (int most = kFirstSearches, index = 0;; most = std::min(2 * most, kMostSearches)) {
    probes.clear();
    asked.clear();
    for (int left = cells; left > 0 && std::ssize(asked) < most; --left) {
      const Cell cell(index = (index + kStride) % cells);
      if (unseen[cell].empty()) continue;
      probes.add(candidates, cell, unseen[cell]);
      asked.push_back(cell);
    }
    if (asked.empty()) return candidates;
    if (!probes.run(1, budget)) return std::nullopt;
    for (std::size_t at = 0; at < asked.size(); ++at) {
      if (probes.counts()[at].solutions > 0) {
        note(probes.solution(at));
      } else {
        candidates[asked[at]] -= std::exchange(unseen[asked[at]], {});
      }
    }
  }
}

std::vector<std::vector<Candidate>> deciding_clues(std::span<const Opening> openings, const Rules& rules,
                                                   const Budget& budget) {
  std::vector<std::vector<Candidate>> clues(openings.size());
  if (openings.empty()) return clues;
  std::vector<Suspects> all;
  all.reserve(openings.size());
  for (const Opening& opening : openings) all.emplace_back(opening, rules);
  const int each = std::max(kFirstSearches, 2 * kMostSearches / static_cast<int>(all.size()));
  Probes probes(rules);
  std::vector<std::pair<std::size_t, Candidate>> asked;
  while (true) {
    probes.clear();
    asked.clear();
    for (std::size_t puzzle = 0; puzzle < all.size(); ++puzzle) {
      for (int left = each; left > 0; --left) {
        const std::optional<Candidate> clue = all[puzzle].take_untried();
        if (!clue) break;
        probes.add(all[puzzle].candidates, clue->cell, {clue->digit});
        asked.emplace_back(puzzle, *clue);
      }
    }
    if (asked.empty() || !probes.run(2, budget)) break;
    for (std::size_t at = 0; at < asked.size(); ++at) {
      const auto [puzzle, clue] = asked[at];
      const std::uint64_t solutions = probes.counts()[at].solutions;
      if (solutions == 0) all[puzzle].candidates[clue.cell].erase(clue.digit);
      if (solutions == 1) clues[puzzle].push_back(clue);
      if (solutions > 0) all[puzzle].note(probes.solution(at));
    }
  }
  for (std::vector<Candidate>& some : clues) sort(some);
  return clues;
}

std::vector<Count> counts_with(const Candidates& candidates, const Rules& rules,
                               std::span<const Candidate> clues, std::uint64_t limit, const Budget& budget) {
  Probes probes(rules);
  for (const auto [cell, digit] : clues) probes.add(candidates, cell, {digit});
  probes.run(limit, budget);
  return probes.counts();
}

}  // namespace nonet::analysis
