// Once every stack has a tiling (see tilings.hpp), the columns are settled and the bands no longer depend on
// each other. So
//
//     solutions = the sum, over a tiling for each stack, of the product of the ways to fill each band.
//
// The ways stand in a table for each band, which is made by listing the fillings of that band alone. In a
// 9x9 those are far fewer than the solutions. Bands and stacks swap roles where that is cheaper.
#include "search/band_count.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "search/band_table.hpp"
#include "search/frontier.hpp"
#include "search/matching.hpp"

namespace nonet {
namespace {

// In nanoseconds, roughly. They choose the method, and never change a count.
constexpr double kCostOfSearchedSolution = 32;
constexpr double kCostOfFilling = 1.5;
constexpr double kCostOfEntry = 1;
constexpr double kCostOfTerm = 2;

// Less work than this does not repay waking other threads.
constexpr double kLeastCostToShare = 3e5;

// The count so far, which threads share.
class Total {
 public:
  Total(std::uint64_t at_least, std::uint64_t limit, const Budget& budget)
      : at_least_(at_least), limit_(limit), budget_(budget) {}

  void add(std::uint64_t solutions) {
    const std::scoped_lock lock(mutex_);
    sum_ += std::min(solutions, limit_ - sum_);
    if (sum_ == limit_) is_over_ = true;
    if (budget_.progress && sum_ > at_least_) budget_.progress(sum_);
  }

  bool is_over() {
    if (budget_.is_spent()) is_over_ = true;
    return is_over_;
  }

  Count count() const {
    if (sum_ == limit_) return {sum_, Ending::limit};
    return is_over_ ? Count{std::max(sum_, at_least_), Ending::timeout} : Count{sum_, Ending::exhausted};
  }

  /// Calls `task` with each number below `count` until the count is over.
  void share(std::size_t count, double cost, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    const auto job = [&] {
      for (std::size_t at = next++; at < count && !is_over_; at = next++) task(at);
    };
    return cost < kLeastCostToShare ? job() : on_all_cores(budget_, job);
  }

 private:
  std::uint64_t at_least_;
  std::uint64_t limit_;
  const Budget& budget_;
  std::mutex mutex_;
  std::uint64_t sum_ = 0;
  std::atomic<bool> is_over_ = false;
};

// The sum over some tilings of each stack.
class Sum {
 public:
  Sum(const TiledGrid& grid, StackTilings chosen) : grid_(grid), chosen_(std::move(chosen)) {
    for (const std::vector<Tiling>& tilings : chosen_) terms_ *= static_cast<double>(tilings.size());
    for (int band = 0; band < std::ssize(grid.bands) && terms_ > 0; ++band) {
      const BandTable& table = tables_.emplace_back(grid, band, chosen_);
      entries_ += table.entries();
      fillings_ += table.fillings();
      if (mean_of(table) < mean_of(tables_[sparsest_])) sparsest_ = band;
    }
  }

  /// What it would be if the bands' tables were independent.
  double estimate() const {
    double product = terms_;
    for (const BandTable& table : tables_) product *= mean_of(table);
    return product;
  }

  /// To find this share of the solutions.
  double cost(double share) const { return cost_of_tables() + share * cost_of_terms(); }

  /// False if its terms are too large to add up in 64 bits.
  bool add_to(Total& total, double most_entries) {
    if (terms_ == 0 || total.is_over()) return true;
    if (entries_ > most_entries) return add_halves_to(total, most_entries);
    fill_tables(total);
    double largest = static_cast<double>(Pending::kTermsPerCheck + chosen_.back().size());
    for (const std::vector<std::uint32_t>& ways : ways_) largest *= std::ranges::max(ways);
    if (largest > 0x1p63) return false;
    arrange_tilings();
    total.share(chosen_[0].size(), cost_of_terms(), [&](std::size_t at) {
      Pending pending = {total};
      add_terms(0, chosen_[0][at], {}, pending);
      pending.flush();
    });
    return true;
  }

 private:
  // For each band, where its entries for the splits chosen so far start.
  using Offsets = std::array<std::size_t, kMostBoxesInChute>;

  // What a thread has yet to add to the total.
  struct Pending {
    static constexpr std::size_t kTermsPerCheck = 1 << 17;

    void flush() {
      total.add(std::exchange(solutions, 0));
      is_over = total.is_over();
      terms = 0;
    }

    Total& total;
    std::uint64_t solutions = 0;
    std::size_t terms = 0;
    bool is_over = false;
  };

  static double mean_of(const BandTable& table) { return table.fillings() / table.entries(); }
  double cost_of_tables() const { return kCostOfFilling * fillings_ + kCostOfEntry * entries_; }
  double cost_of_terms() const {
    return terms_ == 0 ? 0 : kCostOfTerm * terms_ * std::clamp(mean_of(tables_[sparsest_]), 0.1, 1.0);
  }

  void fill_tables(Total& total) {
    for (const BandTable& table : tables_) ways_.emplace_back(static_cast<std::size_t>(table.entries()));
    total.share(tables_.size(), cost_of_tables(),
                [&](std::size_t band) { tables_[band].tally(ways_[band], [&] { return total.is_over(); }); });
  }

  // Halves the longest dimension of the largest table.
  bool add_halves_to(Total& total, double most_entries) {
    const auto table = std::ranges::max_element(tables_, {}, &BandTable::entries);
    std::size_t stack = 0;
    for (std::size_t other = 1; other < chosen_.size(); ++other) {
      if (table->length(other) > table->length(stack)) stack = other;
    }
    std::array halves = {chosen_, chosen_};
    const auto is_low = [&](const Tiling& tiling) {
      return table->place_of(stack, tiling[table - tables_.begin()]) < table->length(stack) / 2;
    };
    std::erase_if(halves[0][stack], std::not_fn(is_low));
    std::erase_if(halves[1][stack], is_low);
    return Sum(grid_, std::move(halves[0])).add_to(total, most_entries) &&
           Sum(grid_, std::move(halves[1])).add_to(total, most_entries);
  }

  // From here on tilings hold places, not splits. Those of the last stack are grouped by their place in the
  // sparsest table, so that a zero there skips a whole group.
  void arrange_tilings() {
    for (std::size_t stack = 0; stack < chosen_.size(); ++stack) {
      for (Tiling& tiling : chosen_[stack]) {
        for (std::size_t band = 0; band < tables_.size(); ++band)
          tiling[band] = static_cast<SplitNumber>(tables_[band].place_of(stack, tiling[band]));
      }
    }
    groups_.resize(tables_[sparsest_].length(chosen_.size() - 1));
    for (Tiling tiling : chosen_.back()) {
      std::swap(tiling[0], tiling[sparsest_]);
      groups_[tiling[0]].push_back(tiling);
    }
  }

  void add_terms(std::size_t stack, const Tiling& tiling, Offsets offsets, Pending& pending) const {
    for (std::size_t band = 0; band < tables_.size(); ++band)
      offsets[band] = (offsets[band] + tiling[band]) * tables_[band].length(stack + 1);
    if (stack + 2 == chosen_.size()) {
      pending.solutions += sum_over_last_stack(offsets);
      pending.terms += chosen_.back().size();
      if (pending.terms >= Pending::kTermsPerCheck) pending.flush();
      return;
    }
    for (const Tiling& next : chosen_[stack + 1]) {
      if (!pending.is_over) add_terms(stack + 1, next, offsets, pending);
    }
  }

  std::uint64_t sum_over_last_stack(const Offsets& offsets) const {
    const std::size_t bands = tables_.size();
    std::array<const std::uint32_t*, kMostBoxesInChute> rows = {};
    for (std::size_t band = 0; band < bands; ++band) rows[band] = &ways_[band][offsets[band]];
    std::swap(rows[0], rows[sparsest_]);
    std::uint64_t sum = 0;
    for (std::size_t place = 0; place < groups_.size(); ++place) {
      if (rows[0][place] == 0) continue;
      std::uint64_t of_group = 0;
      for (const Tiling& tiling : groups_[place]) {
        std::uint64_t product = rows[1][tiling[1]];
        for (std::size_t band = 2; band < bands; ++band) product *= rows[band][tiling[band]];
        of_group += product;
      }
      sum += of_group * rows[0][place];
    }
    return sum;
  }

  const TiledGrid& grid_;
  StackTilings chosen_;
  std::vector<BandTable> tables_;
  std::vector<std::vector<std::uint32_t>> ways_;
  std::vector<std::vector<Tiling>> groups_;
  double terms_ = 1;
  double entries_ = 0;
  double fillings_ = 0;
  int sparsest_ = 0;
};

Sum whole_sum(const TiledGrid& grid) {
  StackTilings all;
  for (const TiledChute& stack : grid.stacks) all.push_back(stack.tilings);
  return {grid, std::move(all)};
}

}  // namespace

std::optional<Count> count_by_bands(Candidates root, std::uint64_t found, std::uint64_t limit,
                                    const Budget& budget, double most_entries) {
  const double searched = static_cast<double>(found);
  const double wanted = static_cast<double>(limit);
  if (!prune_by_matching(root)) return Count();
  const std::optional<TiledGrid> grid =
      tile(root, kCostOfSearchedSolution * std::min(8 * searched, wanted / 8));
  if (!grid) return std::nullopt;
  const TiledGrid transposed = {grid->stacks, grid->bands};
  std::array sums = {whole_sum(*grid), whole_sum(transposed)};
  const double expected = std::max(std::min(sums[0].estimate(), sums[1].estimate()), searched);
  const double share = std::min(wanted / expected, 1.0);
  Sum& sum = *std::ranges::min_element(sums, {}, [&](const Sum& one) { return one.cost(share); });
  // The estimate can be far out, so it is trusted only up to a multiple of what has been found.
  if (sum.cost(share) > kCostOfSearchedSolution * std::min(share * expected, 256 * searched))
    return std::nullopt;
  Total total(found, limit, budget);
  return sum.add_to(total, most_entries) ? std::optional(total.count()) : std::nullopt;
}

}  // namespace nonet
