#include "search/frontier.hpp"

#include <algorithm>
#include <utility>

#include "search/lanes.hpp"

namespace nonet {
namespace {

constexpr std::uint64_t kRoundsOfSlice = 512;
constexpr std::size_t kMostNodesOfSlice = 64;

}  // namespace

Frontier::Frontier(const Candidates& root, const Rules* variant, Harvest wanted, std::uint64_t patience,
                   const Budget& budget)
    : shape_(root.shape()),
      variant_(variant),
      patience_(patience),
      budget_(budget),
      nodes_(root.by_cell().begin(), root.by_cell().end()),
      harvest_(std::move(wanted)) {}

bool Frontier::advance(Guide& guide) noexcept {
  try {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return has_ended_ || !nodes_.empty(); });
    if (!has_ended_) search_slice(lock, guide);
    return !has_ended_;
  } catch (...) {
    abandon(std::current_exception());
    return false;
  }
}

void Frontier::search_slice(std::unique_lock<std::mutex>& lock, Guide& guide) {
  const std::size_t cells = shape_.cell_count();
  // Half are left for other threads.
  std::vector<RootResult> results(std::min((nodes_.size() / cells + 1) / 2, kMostNodesOfSlice));
  std::vector<DigitSet> roots;
  while (roots.size() < results.size() * cells) {
    roots.insert(roots.end(), nodes_.end() - cells, nodes_.end());
    nodes_.resize(nodes_.size() - cells);
  }
  const std::uint64_t wanted = harvest_.limit - harvest_.count.solutions;
  const bool keeps = harvest_.keeps_all || harvest_.kept.empty();
  ++threads_at_work_;
  lock.unlock();

  std::vector<std::uint8_t> values;
  std::vector<DigitSet> unfinished;
  const std::uint64_t rounds = run_lanes({.roots = {.shape = shape_, .candidates = roots, .rules = variant_},
                                          .limit = wanted,
                                          .results = results,
                                          .all_solutions = keeps ? &values : nullptr,
                                          .most_rounds = kRoundsOfSlice,
                                          .unfinished = &unfinished,
                                          .guide = &guide},
                                         {});
  const bool is_spent = budget_.is_spent();

  lock.lock();
  --threads_at_work_;
  if (has_ended_) return;
  Count& count = harvest_.count;
  const std::uint64_t before = count.solutions;
  for (const RootResult& result : results)
    count.solutions += std::min(result.solutions, harvest_.limit - count.solutions);
  harvest_.keep({shape_, values});
  nodes_.insert(nodes_.end(), unfinished.begin(), unfinished.end());
  barren_rounds_ = count.solutions > before ? 0 : barren_rounds_ + rounds;
  if (budget_.progress) budget_.progress(count.solutions);

  if (count.solutions == harvest_.limit) {
    count.ending = Ending::limit;
  } else if (nodes_.empty() && threads_at_work_ == 0) {
    count.ending = Ending::exhausted;
  } else if (is_spent) {
    count.ending = Ending::timeout;
  } else if (barren_rounds_ > patience_) {
    has_stalled_ = true;
  } else {
    return changed_.notify_all();
  }
  end();
}

void Frontier::end() {
  has_ended_ = true;
  changed_.notify_all();
}

bool Frontier::hear_rival(std::uint64_t most,
                          const std::function<std::optional<std::vector<Grid>>()>& find) noexcept {
  try {
    std::optional<std::vector<Grid>> found = find();
    const std::scoped_lock lock(mutex_);
    if (!found || has_ended_) return false;
    const bool is_at_most = found->size() == most;
    if (is_at_most && most < harvest_.limit) return true;
    harvest_.count = {found->size(), is_at_most ? Ending::limit : Ending::exhausted};
    harvest_.kept = std::move(*found);
    end();
  } catch (...) {
    abandon(std::current_exception());
  }
  return false;
}

void Frontier::abandon(std::exception_ptr failure) {
  const std::scoped_lock lock(mutex_);
  if (!has_ended_) failure_ = std::move(failure);
  end();
}

bool Frontier::has_ended() {
  const std::scoped_lock lock(mutex_);
  return has_ended_;
}

std::uint64_t Frontier::solutions() {
  const std::scoped_lock lock(mutex_);
  return harvest_.count.solutions;
}

std::optional<Harvest> Frontier::finish() {
  const std::scoped_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  return has_stalled_ ? std::nullopt : std::optional(std::move(harvest_));
}

void on_all_cores(const Budget& budget, const std::function<void()>& job) {
  if (budget.on_all_cores) return budget.on_all_cores(job);
  job();
}

}  // namespace nonet
