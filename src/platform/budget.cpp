#include "nonet/budget.hpp"

#include <algorithm>

namespace nonet {

Budget Budget::within(double seconds) const {
  // Longer waits would overflow the clock.
  constexpr double kCentury = 3.2e9;
  const std::chrono::duration<double> wait(seconds > 0 ? std::min(seconds, kCentury) : 0);
  const Clock::time_point end = Clock::now() + std::chrono::duration_cast<Clock::duration>(wait);
  Budget narrowed = *this;
  narrowed.deadline = deadline ? std::min(*deadline, end) : end;
  return narrowed;
}

}  // namespace nonet
