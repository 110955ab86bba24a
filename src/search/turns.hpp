#pragma once

#include <chrono>

#include "nonet/budget.hpp"

namespace nonet {

/// Shares one thread between a solver that cannot pause, and a search that can. The solver often asks its
/// budget whether to go on, and the answer first gives the search the time that it is owed.
class Turns {
 public:
  /// The search gets `share` times as long as the solver.
  explicit Turns(double share) : share_(share) {}

  /// `advance` searches for a moment, and says whether the search goes on.
  template <class Advance>
  void pay(const Advance& advance) {
    Budget::Clock::time_point now = Budget::Clock::now();
    owed_ += (now - paid_at_) * share_;
    // Short turns would cost both sides their caches.
    if (owed_ > std::chrono::milliseconds(2)) {
      const auto end = now + owed_;
      while (advance() && Budget::Clock::now() < end) {
      }
      now = Budget::Clock::now();
      owed_ = end - now;
    }
    paid_at_ = now;
  }

 private:
  double share_;
  Budget::Clock::time_point paid_at_ = Budget::Clock::now();
  std::chrono::duration<double> owed_ = {};
};

}  // namespace nonet
