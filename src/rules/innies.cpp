#include <algorithm>

#include "grid/cells.hpp"
#include "rules/derive.hpp"
#include "rules/lowering.hpp"
#include "rules/runs_of_lines.hpp"
#include "rules/tight_sums.hpp"

namespace nonet::rules {
namespace {

// Which derived sums are worth their cost.
struct Appetite {
  int cells;
  // If they all see each other.
  int cells_of_cage;
  // An area with more cells than this in no given sum is passed over.
  int bare_cells;
  // Of a run that lies away from the edges.
  int lines;
};
constexpr Appetite kQuick = {.cells = 4, .cells_of_cage = 5, .bare_cells = 5, .lines = 1};
constexpr Appetite kThorough = {.cells = 6, .cells_of_cage = 8, .bare_cells = 10, .lines = kMaxDigits};
// Bounds the work of deriving, and of every round, on a puzzle with very many sums.
constexpr std::size_t kMostDerived = 400;

// The cells of `plus` less those of `minus` come to `total`.
struct Balance {
  Balance reversed() const { return {minus, plus, -total}; }
  int size() const { return (plus | minus).size(); }
  // Whether every weight of the difference would be 1, 0 or -1.
  bool can_lose(const Balance& other) const {
    return !minus.intersects(other.plus) && !plus.intersects(other.minus);
  }
  Balance operator-(const Balance& other) const {
    return {(plus - other.plus) | (other.minus - minus), (minus - other.minus) | (other.plus - plus),
            total - other.total};
  }
  Sum sum() const {
    Sum result{.total = total};
    result.terms.reserve(size());
    for (const Cell cell : plus) result.terms.push_back({cell, 1});
    for (const Cell cell : minus) result.terms.push_back({cell, -1});
    return result;
  }
  friend bool operator==(const Balance&, const Balance&) = default;

  CellSet plus;
  CellSet minus;
  int total = 0;
};

std::vector<Balance> given_balances(const Primitives& primitives) {
  std::vector<Balance> balances;
  for (const Group& group : primitives.groups) {
    if (group.total) balances.push_back({set_of(group.cells), {}, *group.total});
  }
  for (const Sum& sum : primitives.sums) {
    if (std::ranges::any_of(sum.terms, [](Term term) { return term.weight * term.weight != 1; })) continue;
    Balance balance{.total = sum.total};
    for (const Term& term : sum.terms) (term.weight > 0 ? balance.plus : balance.minus).insert(term.cell);
    balances.push_back(balance);
  }
  return balances;
}

class SumFinder {
 public:
  SumFinder(const Rules& rules, Derivation derivation)
      : rules_(rules),
        appetite_(derivation == Derivation::quick ? kQuick : kThorough),
        given_(given_balances(rules.primitives())) {
    for (const Balance& given : given_) {
      if (derivation == Derivation::exhaustive && given.minus.empty() && !see_each_other(rules, given.plus))
        spread_.push_back(given.sum());
    }
  }

  bool has_work() const { return !given_.empty(); }

  // Takes from whole houses the given sums that lie wholly inside them, and then also those that lie mostly
  // inside, and then all that reach in.
  void examine(const CellSet& area) {
    untaken_.clear();
    CellSet bare = area;
    for (const Balance& given : given_) {
      if (!area.intersects(given.plus | given.minus)) continue;
      untaken_.push_back(&given);
      bare -= given.plus | given.minus;
    }
    if (spread_.empty() && bare.size() > appetite_.bare_cells) return;
    Balance rest = {area, {}, area.size() * (rules_.size() + 1) / 2};
    for (const int quarters : {4, 2, 0}) {
      if (std::erase_if(untaken_, [&](const Balance* given) { return take(*given, quarters, rest); }) > 0)
        offer(rest);
    }
  }

  std::vector<Sum> finish() {
    std::vector<Sum> sums = tightest_sums(rules_, std::move(long_), spread_);
    for (const Balance& balance : found_) sums.push_back(balance.sum());
    return sums;
  }

 private:
  // If that cancels at least so many quarters of its cells.
  static bool take(const Balance& given, int quarters, Balance& rest) {
    const auto cancelled = [&](const Balance& one) {
      return ((one.plus & rest.plus) | (one.minus & rest.minus)).size();
    };
    const Balance taken =
        given.minus.empty() || cancelled(given) >= cancelled(given.reversed()) ? given : given.reversed();
    const int count = cancelled(taken);
    if (count == 0 || 4 * count < quarters * given.size() || !rest.can_lose(taken)) return false;
    rest = rest - taken;
    return true;
  }

  // Whether the total is so near the least or the most that its cells can make that it prunes at once.
  bool is_extreme(const Balance& balance) const {
    const int least = balance.plus.size() - rules_.size() * balance.minus.size();
    const int most = least + (rules_.size() - 1) * balance.size();
    return 4 * std::min(balance.total - least, most - balance.total) <= 5 * balance.size();
  }

  void offer(Balance balance) {
    const int size = balance.size();
    if (size == 0 || found_.size() == kMostDerived) return;
    if (balance.plus.empty() || (!balance.minus.empty() && balance.minus.first() < balance.plus.first()))
      balance = balance.reversed();
    const bool is_cage =
        balance.minus.empty() && size <= appetite_.cells_of_cage && see_each_other(rules_, balance.plus);
    if (size <= appetite_.cells || is_cage || is_extreme(balance)) {
      if (std::ranges::count(found_, balance) + std::ranges::count(given_, balance) == 0)
        found_.push_back(balance);
    } else if (!spread_.empty()) {
      long_.push_back(balance.sum());
    }
  }

  const Rules& rules_;
  Appetite appetite_;
  std::vector<Balance> given_;
  // The given sums that may hold repeats, if long sums are wanted.
  std::vector<Sum> spread_;
  std::vector<const Balance*> untaken_;
  std::vector<Balance> found_;
  std::vector<Sum> long_;
};

}  // namespace

std::vector<Sum> derive_sums(const Rules& rules, std::span<const CellSet> houses, Derivation derivation) {
  SumFinder finder(rules, derivation);
  if (!finder.has_work()) return {};
  const bool is_quick = derivation == Derivation::quick;
  for_each_run_of_lines(rules.shape(), (is_quick ? kQuick : kThorough).lines,
                        [&](const CellSet& area) { finder.examine(area); });
  std::vector<CellSet> earlier;
  for (const CellSet& house : houses) {
    if (is_line(house, rules.shape())) continue;
    finder.examine(house);
    for (const CellSet& other : earlier) {
      if (!house.intersects(other)) finder.examine(house | other);
    }
    if (!is_quick && std::ssize(earlier) < 2 * rules.size()) earlier.push_back(house);
  }
  return finder.finish();
}

}  // namespace nonet::rules
