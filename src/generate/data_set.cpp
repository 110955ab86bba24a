// A row's number fixes its level, its clue count and its split. The class of a solution also fixes a split,
// by its fingerprint, and the row takes the first puzzle of its own sequence for which the two agree.
#include "nonet/data_set.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "grid/sort.hpp"

namespace nonet {
namespace {

// Fewer clues are rare in easy puzzles, and more in extreme ones.
constexpr Interval<int> kUsualClues = {24, 30};
// Each row has so many puzzle numbers to itself.
constexpr int kBitsOfAttempts = 24;
constexpr std::uint64_t kMostRows = UINT64_MAX >> kBitsOfAttempts;

std::vector<double> ends_of(const std::vector<DataSetOptions::Split>& splits) {
  std::vector<double> ends;
  double total = 0;
  for (const auto& [name, share] : splits) {
    if (!(share > 0) || !std::isfinite(total + share))
      throw Error("the share of the split '" + name + "' must be a positive number");
    ends.push_back(total += share);
  }
  if (ends.empty()) throw Error("a data set needs at least one split");
  for (double& end : ends) end /= total;
  return ends;
}

}  // namespace

DataSet::DataSet(DataSetOptions options) : options_(std::move(options)), ends_(ends_of(options_.splits)) {
  if (!options_.clues && options_.shape != Shape())
    throw Error("a data set of another shape than 9x9 needs a range of clues");
  const Interval<int> clues = options_.clues.value_or(kUsualClues);
  if (clues.low > clues.high) throw Error("the lower number of clues must come first");
  std::set<Level> levels;
  for (const auto [level, count] : options_.quotas) {
    if (!levels.insert(level).second)
      throw Error("the level " + std::string(name_of(level)) + " has more than one quota");
    if (count > kMostRows - size_)
      throw Error("a data set has at most " + std::to_string(kMostRows) + " rows");
    size_ += count;
    std::vector<Generator>& generators = generators_.emplace_back();
    for (int exactly = clues.low; exactly <= clues.high; ++exactly) {
      generators.emplace_back(GenerateOptions{.shape = options_.shape,
                                              .seed = options_.seed,
                                              .level = level,
                                              .clues = {{exactly, exactly}},
                                              .symmetry = Symmetry::none,
                                              .patience = options_.patience});
    }
  }
  for (const Grid& puzzle : std::exchange(options_.excluded, {})) excluded_.push_back(fingerprint(puzzle));
  sort(excluded_);
}

std::size_t DataSet::split_at(double fraction) const {
  return std::min<std::size_t>(std::ranges::upper_bound(ends_, fraction) - ends_.begin(), ends_.size() - 1);
}

std::optional<DataRow> DataSet::row(std::uint64_t index, const Budget& budget) const {
  if (index >= size_) throw Error("the data set has only " + std::to_string(size_) + " rows");
  std::size_t quota = 0;
  std::uint64_t place = index;
  while (place >= options_.quotas[quota].count) place -= options_.quotas[quota++].count;
  const auto [level, count] = options_.quotas[quota];
  const std::size_t split = split_at((static_cast<double>(place) + 0.5) / static_cast<double>(count));
  const Generator& generator = generators_[quota][place % generators_[quota].size()];

  const Budget patience = budget.within(options_.patience);
  for (std::uint64_t attempt = 0; attempt >> kBitsOfAttempts == 0; ++attempt) {
    std::optional<Generated> made = generator.make(place << kBitsOfAttempts | attempt, patience);
    if (!made) break;
    const double lot = std::ldexp(static_cast<double>(fingerprint(made->solution).high >> 11), -53);
    if (split_at(lot) != split || std::ranges::binary_search(excluded_, fingerprint(made->puzzle))) continue;
    made->index = index;
    return DataRow{*made, level, split};
  }
  return std::nullopt;
}

}  // namespace nonet
