// The one enumeration behind naked sets, hidden sets, fish and their relatives.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "nonet/shape.hpp"

namespace nonet::logic {

/// Up to 16 numbered items, each covering some of 16 things: cells with their digits, digits with their
/// places, or lines with the lines that they cross.
class Subsets {
 public:
  using Bits = std::uint16_t;

  /// Of `size` items that together cover at most `most` things.
  Subsets(int size, int most) : size_(size), most_(most) {}

  /// Offers an item. It is left out if it covers fewer than `fewest` things, or too many.
  void add(int item, Bits covered, int fewest = 2) {
    const int count = std::popcount(covered);
    covered_[item] = covered;
    items_ |= static_cast<unsigned>(count >= fewest && count <= most_) << item;
  }

  /// Calls `visit(items, covered)` for each subset, by rising value of `items`, until it returns true.
  template <class Visit>
  bool any(const Visit& visit) const {
    return std::popcount(items_) >= size_ && extend(items_, size_, 0, 0, visit);
  }

 private:
  // Those of `choices` that do not take what is covered past the most.
  unsigned fitting_with(unsigned covered, unsigned choices) const {
    unsigned fitting = 0;
    for (; choices != 0; choices &= choices - 1) {
      const int item = std::countr_zero(choices);
      fitting |= static_cast<unsigned>(std::popcount(covered | covered_[item]) <= most_) << item;
    }
    return fitting;
  }

  template <class Visit>
  bool extend(unsigned fitting, int missing, unsigned chosen, unsigned covered, const Visit& visit) const {
    // The highest item is chosen first, and needs enough others below it.
    unsigned highest = fitting;
    for (int skipped = 1; skipped < missing; ++skipped) highest &= highest - 1;
    for (; highest != 0; highest &= highest - 1) {
      const int item = std::countr_zero(highest);
      const unsigned bit = 1U << item;
      const unsigned wider = covered | covered_[item];
      if (missing == 1) {
        if (visit(static_cast<Bits>(chosen | bit), static_cast<Bits>(wider))) return true;
        continue;
      }
      const unsigned lower = fitting_with(wider, fitting & (bit - 1));
      if (std::popcount(lower) >= missing - 1 && extend(lower, missing - 1, chosen | bit, wider, visit))
        return true;
    }
    return false;
  }

  int size_;
  int most_;
  unsigned items_ = 0;
  std::array<Bits, kMaxDigits> covered_{};
};

}  // namespace nonet::logic
