#include <algorithm>
#include <array>
#include <optional>

#include "grid/sort.hpp"
#include "nonet/pencil.hpp"
#include "rules/digit_sets.hpp"

namespace nonet {
namespace {

// Deals each cell a digit of its own, by augmenting paths.
class Dealer {
 public:
  Dealer(const Candidates& candidates, DigitSet digits) : candidates_(candidates), digits_(digits) {}

  bool deal(Cell cell) {
    untried_ = digits_;
    return make_room_for(cell);
  }

 private:
  bool make_room_for(Cell cell) {
    while (candidates_[cell].intersects(untried_)) {
      const Digit digit = (candidates_[cell] & untried_).first();
      untried_.erase(digit);
      std::optional<Cell>& holder = holders_[digit.index()];
      if (holder && !make_room_for(*holder)) continue;
      holder = cell;
      return true;
    }
    return false;
  }

  const Candidates& candidates_;
  DigitSet digits_;
  DigitSet untried_;
  std::array<std::optional<Cell>, kMaxDigits> holders_;
};

}  // namespace

std::vector<DigitSet> combinations_of(const Clue& cage, const Position& position) {
  if (!has_combinations(cage)) throw Error(position.rules().name_of(cage) + " is no cage with a total");
  const Candidates candidates = position.candidates();
  std::vector<DigitSet> sets;
  for (const DigitSet digits : rules::sets_with_total(position.shape(), cage.cells.size(), cage.values[0])) {
    Dealer dealer(candidates, digits);
    if (std::ranges::all_of(cage.cells, [&](Cell cell) { return dealer.deal(cell); })) sets.push_back(digits);
  }
  sort(sets, [](DigitSet a, DigitSet b) { return a != b && a.contains((a ^ b).first()); });
  return sets;
}

}  // namespace nonet
