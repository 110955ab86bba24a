// A search that can pause, and that threads can share: the nodes that are left, as a stack of roots.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <vector>

#include "nonet/solve.hpp"
#include "search/guide.hpp"
#include "search/harvest.hpp"

namespace nonet {

class Frontier {
 public:
  /// `variant` is as in Roots. It stalls after `patience` rounds in a row without a solution.
  Frontier(const Candidates& root, const Rules* variant, Harvest wanted, std::uint64_t patience,
           const Budget& budget);

  /// Searches from the newest nodes for about a millisecond, and says whether the search goes on. Each thread
  /// has a guide of its own.
  bool advance(Guide& guide) noexcept;

  /// Runs another solver, which gives up to `most` solutions, or nothing if it was stopped. Its answer ends
  /// this search, unless there are `most` and more are wanted: only then is this true.
  bool hear_rival(std::uint64_t most, const std::function<std::optional<std::vector<Grid>>()>& find) noexcept;
  bool has_ended();
  std::uint64_t solutions();

  /// Once it has ended. Nothing if it stalled.
  std::optional<Harvest> finish();

 private:
  void search_slice(std::unique_lock<std::mutex>& lock, Guide& guide);
  // `finish` throws the failure.
  void abandon(std::exception_ptr failure);
  void end();

  Shape shape_;
  const Rules* variant_;
  std::uint64_t patience_;
  const Budget& budget_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<DigitSet> nodes_;
  Harvest harvest_;
  std::exception_ptr failure_;
  std::uint64_t barren_rounds_ = 0;
  int threads_at_work_ = 0;
  bool has_ended_ = false;
  bool has_stalled_ = false;
};

/// Runs the job on the budget's threads, if it lends any, and else on this one.
void on_all_cores(const Budget& budget, const std::function<void()>& job);

}  // namespace nonet
