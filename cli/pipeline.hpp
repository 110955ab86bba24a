// Work on all cores, with results in order and bounded memory.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "run.hpp"

namespace nonet::cli {

struct Job {
  /// How many records or puzzles it covers.
  std::size_t items = 0;
  /// Runs on any thread, beside other jobs.
  std::function<void(Page&)> work;
  /// If set, runs after `work` and just before the page is emitted: one job at a time, in order.
  std::function<void(Page&)> in_order = {};
};

/// Gives the next job, of at most so many items, or nothing at the end. Never called by two threads at once.
using JobSource = std::function<std::optional<Job>(std::size_t most_items)>;

/// Runs the jobs and emits their pages in order. It asks for jobs that take a few milliseconds, going by
/// those before. Once the run's budget is spent it asks for no more, and the exit code is Exit::limit.
void run_in_order(Run& run, const JobSource& next_job);

}  // namespace nonet::cli
