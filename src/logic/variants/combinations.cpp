#include "logic/variants/combinations.hpp"

#include <array>
#include <span>
#include <utility>

namespace nonet::logic::variants {
namespace {

using Cells = std::array<DigitSet, kMaxDigits>;

bool is_single(DigitSet digits) { return (digits.bits() & (digits.bits() - 1)) == 0; }

// Deals the digits of `set` out to as many cells by naked and hidden singles. False if that fails.
bool deal(DigitSet set, std::span<DigitSet> cells) {
  for (DigitSet& cell : cells) cell &= set;
  for (bool changed = true; std::exchange(changed, false);) {
    DigitSet once;
    DigitSet twice;
    DigitSet taken;
    for (const DigitSet cell : cells) {
      if (cell.empty() || (is_single(cell) && taken.intersects(cell))) return false;
      twice |= once & cell;
      once |= cell;
      if (is_single(cell)) taken |= cell;
    }
    if (once != set) return false;
    if (taken == set || (taken.empty() && twice == set)) return true;
    for (DigitSet& cell : cells) {
      if (is_single(cell)) continue;
      const DigitSet only_here = cell - twice;
      if (!is_single(only_here)) return false;
      const DigitSet left = only_here.empty() ? cell - taken : only_here;
      changed = changed || left != cell;
      cell = left;
    }
  }
  return true;
}

// A group's cells that have several candidates, and the combinations that those can complete.
class OpenCells {
 public:
  OpenCells(const rules::Group& group, const Candidates& candidates) : group_(group) {
    DigitSet common = DigitSet::below(kMaxDigits);
    for (const Cell cell : group.cells) {
      const DigitSet own = candidates[cell];
      offered_ |= own;
      if (is_single(own)) {
        decided_ |= own;
        continue;
      }
      common &= own;
      cells_[count_] = cell;
      digits_[count_++] = own;
    }
    common_ = common | decided_;
  }

  /// Whether any digits will do.
  bool is_free() const {
    return group_.sets.empty() && std::cmp_greater(offered_.size(), group_.cells.size());
  }

  /// Visits each combination that fits, and notes what each cell takes of it, until `visit` returns true.
  template <class Visit>
  void for_each_combination(const Visit& visit) {
    const bool repeats = std::cmp_not_equal(decided_.size() + count_, group_.cells.size());
    if (repeats || (group_.sets.empty() && std::cmp_not_equal(offered_.size(), group_.cells.size()))) return;
    for (const DigitSet set : group_.sets.empty() ? std::span<const DigitSet>(&offered_, 1) : group_.sets) {
      if (!offered_.contains(set) || !set.contains(decided_)) continue;
      if (common_.contains(set)) {
        taken_by_all_ |= set - decided_;
      } else {
        Cells dealt = digits_;
        if (!deal(set - decided_, std::span(dealt).first(count_))) continue;
        for (int at = 0; at < kMaxDigits; ++at) taken_[at] |= dealt[at];
      }
      if (visit(set)) return;
    }
  }

  void keep_what_was_taken(Candidates& candidates) const {
    for (int at = 0; at < count_; ++at) candidates[cells_[at]] = taken_[at] | taken_by_all_;
  }

 private:
  const rules::Group& group_;
  int count_ = 0;
  std::array<Cell, kMaxDigits> cells_;
  Cells digits_;
  /// The digits that some cell has, that are some cell's last, and that are that or in every open cell.
  DigitSet offered_;
  DigitSet decided_;
  DigitSet common_;
  Cells taken_;
  DigitSet taken_by_all_;
};

}  // namespace

std::vector<DigitSet> combinations_of(const rules::Group& group, const Candidates& candidates) {
  std::vector<DigitSet> sets;
  OpenCells(group, candidates).for_each_combination([&](DigitSet set) {
    sets.push_back(set);
    return false;
  });
  return sets;
}

DigitSet sole_combination(const rules::Group& group, const Candidates& candidates) {
  DigitSet sole;
  OpenCells(group, candidates).for_each_combination([&](DigitSet set) {
    sole = sole.empty() ? set : DigitSet();
    return sole.empty();
  });
  return sole;
}

bool narrow_to_combinations(const rules::Group& group, Candidates& candidates) {
  OpenCells open(group, candidates);
  if (open.is_free()) return true;
  bool fits = false;
  open.for_each_combination([&](DigitSet /*set*/) {
    fits = true;
    return false;
  });
  open.keep_what_was_taken(candidates);
  return fits;
}

}  // namespace nonet::logic::variants
