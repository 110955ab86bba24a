#pragma once

#include <cstdint>

#include "nonet/budget.hpp"

namespace nonet::magic {

/// Asks a budget only now and then, since a short row costs less than reading the clock.
class Pace {
 public:
  explicit Pace(const Budget& budget) : budget_(budget) {}

  /// Notes work on so many cells, and says whether to stop.
  bool is_spent_after(std::uint64_t cells) {
    constexpr std::uint64_t kCellsBetweenChecks = 1 << 18;
    cells_ += cells;
    if (cells_ < kCellsBetweenChecks) return false;
    cells_ = 0;
    return budget_.is_spent();
  }

 private:
  const Budget& budget_;
  std::uint64_t cells_ = 0;
};

}  // namespace nonet::magic
