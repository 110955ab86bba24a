// Calling the engine without the GIL, on one thread or many, so that Ctrl-C still stops it.
#pragma once

#include <atomic>
#include <functional>
#include <thread>

#include "binding.hpp"
#include "nonet/budget.hpp"

namespace nonet::python {

using Seconds = std::optional<double>;

/// A budget that also ends once a Python signal handler has raised an exception.
class Watch {
 public:
  explicit Watch(Seconds timeout);
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

  const Budget& budget() const { return budget_; }
  /// Needs the GIL.
  void raise_if_interrupted() const {
    if (interrupted_) throw nb::python_error();
  }

 private:
  bool poll();

  Budget budget_;
  std::thread::id caller_ = std::this_thread::get_id();
  std::optional<Budget::Clock::time_point> next_poll_;
  std::atomic<bool> interrupted_ = false;
};

/// Returns `work(budget)`, which runs without the GIL.
template <class Work>
auto released(Seconds timeout, const Work& work) {
  Watch watch(timeout);
  auto result = [&] {
    const nb::gil_scoped_release release;
    return work(watch.budget());
  }();
  watch.raise_if_interrupted();
  return result;
}

/// What a batch may spend.
struct Limits {
  /// Throws Error unless all are above 0.
  Limits(int its_threads, Seconds its_timeout, Seconds its_timeout_each);

  std::size_t threads;
  Seconds timeout;
  Seconds timeout_each;
};

/// How many items a thread takes at a time: `most` at first, and down to `least` towards the end.
struct Share {
  std::size_t least;
  std::size_t most;
};

struct Range {
  std::size_t first;
  std::size_t count;
};

/// Deals `count` items to threads that lack the GIL. Those not begun when the time is up are left out.
void spread(std::size_t count, Share share, const Limits& limits,
            const std::function<void(Range, const Budget&)>& work);

}  // namespace nonet::python
