#include "search/tilings.hpp"

#include <algorithm>
#include <bitset>
#include <limits>
#include <unordered_map>

#include "grid/sort.hpp"

namespace nonet {
namespace {

// A bit for each digit on each line of a box.
using Split = std::bitset<kMostBoxesInChute * kMaxDigits>;

// In nanoseconds, roughly.
constexpr double kCostOfStep = 4;
constexpr double kCostOfEntry = 40;
// This keeps the lists within about 100 MB.
constexpr double kMostAllowed = 4e6 * kCostOfEntry;

// The splits of one box in one direction.
struct Splits {
  SplitNumber number_of(const Split& split) {
    const auto [entry, is_new] = numbers.try_emplace(split, static_cast<SplitNumber>(all.size()));
    if (is_new) all.push_back(split);
    return entry->second;
  }

  std::vector<Split> all;
  std::unordered_map<Split, SplitNumber> numbers;
};

class Tiler {
 public:
  Tiler(const Candidates& candidates, double allowance)
      : candidates_(candidates), shape_(candidates.shape()), left_(std::min(allowance, kMostAllowed)) {}

  std::optional<TiledGrid> run() {
    const int stacks = shape_.box_rows();
    const int bands = shape_.box_columns();
    TiledGrid grid = {std::vector<TiledChute>(bands), std::vector<TiledChute>(stacks)};
    std::vector<std::vector<Splits>> by_rows(bands), by_columns(stacks);
    for (int band = 0; band < bands; ++band) {
      for (int stack = 0; stack < stacks; ++stack) {
        Box box = {.first_row = band * shape_.box_rows(), .first_column = stack * shape_.box_columns()};
        fill(box);
        grid.bands[band].boxes.push_back({box.fillings, box.by_rows.all.size()});
        for (Filling& filling : box.fillings) std::swap(filling.along, filling.across);
        grid.stacks[stack].boxes.push_back({std::move(box.fillings), box.by_columns.all.size()});
        by_rows[band].push_back(std::move(box.by_rows));
        by_columns[stack].push_back(std::move(box.by_columns));
      }
    }
    for (int band = 0; band < bands; ++band) lay(by_rows[band], grid.bands[band].tilings);
    for (int stack = 0; stack < stacks; ++stack) lay(by_columns[stack], grid.stacks[stack].tilings);
    return left_ < 0 ? std::nullopt : std::optional(std::move(grid));
  }

 private:
  struct Box {
    int first_row;
    int first_column;
    Splits by_rows = {};
    Splits by_columns = {};
    std::vector<Filling> fillings = {};
  };

  // A cell of a box, and where the digits of its row and its column start in a split.
  struct Place {
    DigitSet digits;
    int row_bit;
    int column_bit;
  };

  void fill(Box& box) {
    std::vector<Place> places;
    for (int row = 0; row < shape_.box_rows(); ++row) {
      for (int column = 0; column < shape_.box_columns(); ++column) {
        const Cell cell = shape_.cell(box.first_row + row, box.first_column + column);
        places.push_back({candidates_[cell], row * shape_.size(), column * shape_.size()});
      }
    }
    stable_sort(places, {}, [](const Place& place) { return place.digits.size(); });
    fill(box, places, {}, {}, {});
  }

  void fill(Box& box, std::span<const Place> places, DigitSet used, Split rows, Split columns) {
    if (places.empty()) {
      box.fillings.push_back({box.by_rows.number_of(rows), box.by_columns.number_of(columns)});
      left_ -= kCostOfEntry;
      if (std::max(box.by_rows.all.size(), box.by_columns.all.size()) >
          std::numeric_limits<SplitNumber>::max())
        left_ = -1;
      return;
    }
    const Place& place = places.front();
    for (const Digit digit : place.digits - used) {
      left_ -= kCostOfStep;
      if (left_ < 0) return;
      fill(box, places.subspan(1), used | DigitSet{digit}, Split(rows).set(place.row_bit + digit.index()),
           Split(columns).set(place.column_bit + digit.index()));
    }
  }

  // Lists the tilings of a chute. A chute has as many lines as boxes.
  void lay(std::span<const Splits> boxes, std::vector<Tiling>& tilings) {
    Tiling tiling = {};
    lay(boxes, 0, ~(~Split() << boxes.size() * shape_.size()), tiling, tilings);
  }

  void lay(std::span<const Splits> boxes, std::size_t box, const Split& missing, Tiling& tiling,
           std::vector<Tiling>& tilings) {
    const Splits& splits = boxes[box];
    if (box + 1 == boxes.size()) {
      left_ -= kCostOfEntry;
      const auto last = splits.numbers.find(missing);
      if (last == splits.numbers.end()) return;
      tiling[box] = last->second;
      return tilings.push_back(tiling);
    }
    left_ -= static_cast<double>(splits.all.size());
    for (std::size_t at = 0; at < splits.all.size() && left_ >= 0; ++at) {
      if ((splits.all[at] & ~missing).any()) continue;
      tiling[box] = static_cast<SplitNumber>(at);
      lay(boxes, box + 1, missing ^ splits.all[at], tiling, tilings);
    }
  }

  const Candidates& candidates_;
  Shape shape_;
  double left_;
};

}  // namespace

std::optional<TiledGrid> tile(const Candidates& candidates, double allowance) {
  return Tiler(candidates, allowance).run();
}

}  // namespace nonet
