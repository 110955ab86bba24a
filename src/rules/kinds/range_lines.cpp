// Lines whose digits come from ranges or classes.
#include <algorithm>
#include <array>

#include "grid/cells.hpp"
#include "rules/digit_sets.hpp"
#include "rules/kinds.hpp"
#include "rules/lowering.hpp"

namespace nonet::rules {
namespace {

// A case for each pair of digits at the ends that are at least `gap` apart. `inner` gives what lies between.
void lower_by_ends(Cells cells, int gap, DigitSet (*inner)(int low, int high), Lowering& to) {
  Cases cases{.cells = {cells.begin(), cells.end()}};
  for (int first = 1; first <= to.size(); ++first) {
    for (int last = 1; last <= to.size(); ++last) {
      if (std::abs(first - last) < gap) continue;
      const std::span<DigitSet> digits =
          cases.add(inner(std::min(first, last), std::max(first, last)) & to.shape().digits());
      digits.front() = {Digit::from_value(first)};
      digits.back() = {Digit::from_value(last)};
    }
  }
  to.add(std::move(cases));
}

// The classes repeat in some order along the line. With few classes, that is a case for each order.
void lower_cycle(Cells cells, std::span<const DigitSet> classes, Lowering& to) {
  constexpr std::size_t kMostClassesByCase = 4;
  if (classes.size() > kMostClassesByCase) {
    const auto are_alike = [&](int first, int second) {
      const DigitSet both = {Digit::from_value(first), Digit::from_value(second)};
      return std::ranges::any_of(classes, [&](DigitSet digits) { return digits.contains(both); });
    };
    const int unlike = to.table([&](int first, int second) { return !are_alike(first, second); });
    for (std::size_t first = 0; first < cells.size(); ++first) {
      for (std::size_t second = first + 1; second < std::min(cells.size(), first + classes.size()); ++second)
        to.relate(cells[first], cells[second], unlike);
    }
    return;
  }
  std::array<std::size_t, kMostClassesByCase> order = {0, 1, 2, 3};
  Cases cases{.cells = {cells.begin(), cells.end()}};
  do {
    for (std::size_t at = 0; at < cells.size(); ++at)
      cases.digits.push_back(classes[order[at % classes.size()]]);
  } while (std::next_permutation(order.begin(), order.begin() + std::ssize(classes)));
  to.add(std::move(cases));
}

}  // namespace

void lower_renban(const Clue& clue, Lowering& to) {
  const std::vector<Cell> cells = list_of(set_of(clue.cells));
  to.group(cells, runs_of(to.shape(), static_cast<int>(cells.size())));
}

void lower_between(const Clue& clue, Lowering& to) {
  if (clue.cells.size() <= 2) return;
  lower_by_ends(clue.cells, 2, [](int low, int high) { return digits_from_to(low + 1, high - 1); }, to);
}

void lower_lockout(const Clue& clue, Lowering& to) {
  const auto outside = [](int low, int high) {
    return DigitSet::below(kMaxDigits) - digits_from_to(low, high);
  };
  lower_by_ends(clue.cells, clue.values[0], outside, to);
}

void lower_entropic(const Clue& clue, Lowering& to) {
  const int size = to.size();
  const int outer = (size + 1) / 3;
  lower_cycle(clue.cells,
              std::array{digits_from_to(1, outer), digits_from_to(outer + 1, size - outer),
                         digits_from_to(size - outer + 1, size)},
              to);
}

void lower_modular(const Clue& clue, Lowering& to) {
  const int modulus = clue.values[0];
  to.require(modulus >= 1 && modulus <= to.size(), "have a modulus from 1 to the highest digit");
  std::vector<DigitSet> classes(modulus);
  for (const Digit digit : to.shape().digits()) classes[digit.value() % modulus].insert(digit);
  lower_cycle(clue.cells, classes, to);
}

}  // namespace nonet::rules
