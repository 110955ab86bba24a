#include "nonet/analyze.hpp"

#include <algorithm>
#include <array>

#include "analysis/backdoor.hpp"
#include "analysis/census.hpp"
#include "grid/sort.hpp"
#include "search/search.hpp"

namespace nonet {
namespace {

// Listing this many solutions costs about as much as the first round of looking for true candidates.
constexpr std::size_t kFewSolutions = 256;
// Where there are too many to count, the search for the best next clue may find this many in all.
constexpr std::uint64_t kSolutionsForNext = 100'000;

/// How many solutions have each candidate.
class Tallies {
 public:
  explicit Tallies(Shape shape) : by_cell_(shape.cell_count()) {}

  void add(const Grid& solution) {
    for (std::size_t cell = 0; cell < by_cell_.size(); ++cell) ++by_cell_[cell][solution.values()[cell] - 1];
  }
  /// Those of these cells that any solution has.
  std::vector<CountedCandidate> list(const CellSet& cells) const {
    std::vector<CountedCandidate> counted;
    for (const Cell cell : cells) {
      for (const Digit digit : DigitSet::below(kMaxDigits)) {
        const std::uint64_t solutions = by_cell_[cell.index()][digit.index()];
        if (solutions > 0) counted.push_back({{cell, digit}, solutions});
      }
    }
    return counted;
  }

 private:
  std::vector<std::array<std::uint64_t, kMaxDigits>> by_cell_;
};

std::vector<CountedCandidate> rarest(std::vector<CountedCandidate> counted) {
  if (counted.empty()) return counted;
  const std::uint64_t fewest = std::ranges::min(counted, {}, &CountedCandidate::solutions).solutions;
  std::erase_if(counted, [&](const CountedCandidate& one) { return one.solutions > fewest; });
  return counted;
}

Position with(Position position, std::span<const Candidate> clues) {
  for (const auto [cell, digit] : clues) position.filled.set(cell, digit);
  return position;
}

/// Once the budget is spent its answers mean nothing.
class Analyst {
 public:
  Analyst(const Position& position, const Budget& budget)
      : position_(position),
        rules_(position.rules()),
        candidates_(position.candidates()),
        empty_(position.shape().cells() - position.filled.filled_cells()),
        budget_(budget) {}

  void count(std::uint64_t limit, Analysis& result) {
    for (const Cell cell : empty_) result.candidates += candidates_[cell].size();
    const std::size_t few = std::min<std::uint64_t>(limit, kFewSolutions);
    known_ = find_solutions(candidates_, rules_, few, budget_).value_or(std::vector<Grid>());
    result.count = {known_.size()};
    if (known_.size() == few) result.count = count_solutions(position_, limit, budget_);
    if (result.count.ending == Ending::exhausted) {
      Tallies tallies(position_.shape());
      for (const Grid& solution : known_) tallies.add(solution);
      result.possible = (known_.size() < few ? tallies : tally(position_)).list(empty_);
    } else if (const auto possible = analysis::possible_candidates(candidates_, rules_, known_, budget_)) {
      for (const Cell cell : empty_) {
        for (const Digit digit : (*possible)[cell]) result.possible.push_back({{cell, digit}});
      }
    }
  }

  Status status() const {
    if (known_.size() > 1) return Status::multiple;
    if (known_.empty()) return has_clash(position_) ? Status::clash : Status::unsolvable;
    return empty_.empty() ? Status::complete : Status::unique;
  }
  const Grid& some_solution() const { return known_.front(); }

  // Counts the solutions with each clue up to a rising limit, until some clue stays below it.
  std::vector<CountedCandidate> rarest_by_search(const std::vector<CountedCandidate>& possible) const {
    constexpr std::uint64_t kGrowth = 4;
    std::vector<Candidate> clues(possible.size());
    std::ranges::transform(possible, clues.begin(), &CountedCandidate::candidate);
    std::vector<CountedCandidate> counted;
    for (std::uint64_t limit = kGrowth * 2; counted.empty() && limit * clues.size() <= kSolutionsForNext;
         limit *= kGrowth) {
      const std::vector<Count> counts = analysis::counts_with(candidates_, rules_, clues, limit, budget_);
      for (std::size_t at = 0; at < clues.size(); ++at) {
        if (counts[at].ending != Ending::limit) counted.push_back({clues[at], counts[at].solutions});
      }
    }
    return rarest(counted);
  }

  std::vector<Candidate> completion_from(CountedCandidate latest) const {
    std::vector<Candidate> clues = {latest.candidate};
    while (latest.solutions > 1) {
      const std::vector<CountedCandidate> best = rarest(tally(with(position_, clues)).list(empty_));
      if (budget_.is_spent()) return {};
      clues.push_back((latest = best.front()).candidate);
    }
    // Later clues can make an earlier one needless.
    for (std::size_t at = clues.size() - 1; at-- > 0;) {
      std::vector<Candidate> fewer = clues;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
      if (count_solutions(with(position_, fewer), 2, budget_).solutions == 1) clues = fewer;
    }
    sort(clues);
    return clues;
  }

  // A given is needed if, without it, some solution has another digit there.
  std::vector<Candidate> redundant_givens() const {
    std::vector<Candidate> givens;
    std::vector<DigitSet> roots;
    Position without = position_;
    for (const Cell cell : position_.givens.filled_cells()) {
      givens.push_back({cell, position_.givens[cell]});
      without.filled = position_.filled;
      without.filled.clear(cell);
      if (without.marks) (*without.marks)[cell] = position_.shape().digits();
      const Candidates candidates = without.candidates();
      roots.insert(roots.end(), candidates.by_cell().begin(), candidates.by_cell().end());
    }
    std::vector<Count> counts(givens.size());
    count_roots(
        {.shape = position_.shape(), .candidates = roots, .banned = givens, .rules = variant_of(rules_)}, 1,
        counts, {}, budget_);
    std::vector<Candidate> redundant;
    for (std::size_t at = 0; at < givens.size(); ++at) {
      if (counts[at].solutions == 0) redundant.push_back(givens[at]);
    }
    return redundant;
  }

  std::vector<std::size_t> redundant_rules(std::uint64_t solutions) const {
    std::vector<std::size_t> redundant;
    for (std::size_t at = 0; at < rules_.clues().size() && !budget_.is_spent(); ++at) {
      std::vector<Clue> fewer(rules_.clues().begin(), rules_.clues().end());
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
      if (has_same_solutions(std::move(fewer), solutions)) redundant.push_back(at);
    }
    return redundant;
  }

 private:
  Tallies tally(const Position& position) const {
    Tallies tallies(position.shape());
    for_each_solution(position, kNoLimit, [&](const Grid& solution) { tallies.add(solution); }, budget_);
    return tallies;
  }

  bool has_same_solutions(std::vector<Clue> clues, std::uint64_t solutions) const {
    Position other = position_;
    try {
      other.variant = make_variant(position_.shape(), std::move(clues));
    } catch (const Error&) {
      // The remaining clues mean nothing without it, as a region sum line without its regions.
      return false;
    }
    if (!other.variant && !other.is_classic()) return false;
    // Taking a clue away can also forbid something, as when a dot goes under a negative rule.
    const auto found = find_solutions(other.candidates(), other.rules(), solutions + 1, budget_);
    return found && found->size() == solutions && std::ranges::none_of(*found, [&](const Grid& solution) {
             return has_clash(Position(solution, position_.variant));
           });
  }

  const Position& position_;
  const Rules& rules_;
  Candidates candidates_;
  CellSet empty_;
  const Budget& budget_;
  /// All the solutions, or a few.
  std::vector<Grid> known_;
};

}  // namespace

std::optional<Candidates> true_candidates(const Position& position, const Budget& budget) {
  Candidates candidates = position.candidates();
  const auto known = find_solutions(candidates, position.rules(), kFewSolutions, budget);
  if (!known) return std::nullopt;
  if (known->size() == kFewSolutions)
    return analysis::possible_candidates(candidates, position.rules(), *known, budget);
  for (const Cell cell : position.shape().cells()) {
    candidates[cell] = {};
    for (const Grid& solution : *known) candidates[cell].insert(solution[cell]);
  }
  return candidates;
}

Analysis analyze(const Position& position, const AnalyzeOptions& options, const Budget& budget) {
  if (options.limit < 2) throw Error("the limit on solutions must be at least 2");
  Analyst analyst(position, budget);
  Analysis result;
  analyst.count(options.limit, result);
  if (budget.is_spent()) return {};
  result.status = analyst.status();
  if (result.count.solutions == 0) return result;

  if (options.next && result.status == Status::multiple) {
    result.next = result.is_exact() ? rarest(result.possible) : analyst.rarest_by_search(result.possible);
    if (!result.next.empty()) result.completion = analyst.completion_from(result.next.front());
  }
  if (options.redundant) {
    result.redundant = analyst.redundant_givens();
    if (result.is_exact() || !position.variant)
      result.redundant_rules = analyst.redundant_rules(result.count.solutions);
  }
  if (options.backdoor && has_one_solution(result.status)) {
    const Grid& solution = analyst.some_solution();
    const analysis::Backdoor backdoor = analysis::find_backdoor(position, solution, budget);
    result.backdoor.emplace();
    for (const Cell cell : backdoor.cells) result.backdoor->push_back({cell, solution[cell]});
    result.backdoor_is_smallest = backdoor.is_smallest;
  }
  return budget.is_spent() ? Analysis() : result;
}

}  // namespace nonet
