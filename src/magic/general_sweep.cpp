// Sums slide with the window, so testing its lines costs the same at every size. Only a window that passes
// is searched for repeated numbers, and mostly not even that one: when two windows a step apart both have
// the magic sum in all rows and columns, the line that one gains equals the line that it loses. They hold
// the same numbers, so they share the answer.
#include <algorithm>
#include <vector>

#include "magic/cells.hpp"
#include "magic/sweep.hpp"

namespace nonet::magic {
namespace {

class GeneralSweep final : public Sweep {
 public:
  GeneralSweep(std::size_t size, std::size_t columns)
      : size_(size),
        magic_sum_(std::uint64_t{size} * (size * size + 1) / 2),
        entering_(columns),
        column_sums_(columns),
        diagonal_sums_(columns),
        antidiagonal_sums_(columns),
        good_rows_(columns - size + 1),
        contents_(columns - size + 1) {}

  std::size_t add(const Matrix& rows, std::size_t row, std::uint8_t* marks) override {
    for_each_in_row(rows, row, [out = entering_.data(), most = size_ * size_](std::size_t at, Integer value) {
      out[at] = value > 0 && value <= most ? static_cast<std::uint32_t>(value) : 0;
    });
    if (band_.size() < size_) band_.emplace_back(entering_.size());
    Row& leaving = band_[added_++ % size_];
    slide_down(leaving);
    leaving.swap(entering_);
    return added_ < size_ ? 0 : scan(marks);
  }

 private:
  using Row = std::vector<std::uint32_t>;
  enum class Contents : std::uint8_t { unknown, each_once, other };

  void slide_down(const Row& leaving) {
    const std::size_t columns = entering_.size();
    for (std::size_t at = 0; at < columns; ++at)
      column_sums_[at] += entering_[at] - std::uint64_t{leaving[at]};

    std::shift_right(diagonal_sums_.begin(), diagonal_sums_.end(), 1);
    std::shift_left(antidiagonal_sums_.begin(), antidiagonal_sums_.end(), 1);
    diagonal_sums_.front() = antidiagonal_sums_.back() = 0;
    for (std::size_t at = 0; at < columns; ++at) {
      diagonal_sums_[at] += entering_[at];
      antidiagonal_sums_[at] += entering_[at];
    }
    for (std::size_t at = size_; at < columns; ++at) {
      diagonal_sums_[at] -= leaving[at - size_];
      antidiagonal_sums_[at - size_] -= leaving[at];
    }

    std::uint64_t sum = 0;
    for (std::size_t at = 0; at + 1 < size_; ++at) sum += entering_[at];
    for (std::size_t left = 0; left < good_rows_.size(); ++left) {
      sum += entering_[left + size_ - 1];
      good_rows_[left] = (good_rows_[left] + 1) * (sum == magic_sum_);
      sum -= entering_[left];
    }
  }

  std::size_t scan(std::uint8_t* marks) {
    if (marks != nullptr) std::fill_n(marks, contents_.size(), 0);
    std::size_t count = 0;
    std::size_t good_columns = 0;
    for (std::size_t right = 0; right < column_sums_.size(); ++right) {
      good_columns = (good_columns + 1) * (column_sums_[right] == magic_sum_);
      if (right + 1 < size_) continue;
      const std::size_t left = right + 1 - size_;
      Contents& contents = contents_[left];
      if (std::min<std::uint64_t>(good_columns, good_rows_[left]) < size_) {
        contents = Contents::unknown;
        continue;
      }
      if (contents == Contents::unknown && left > 0) contents = contents_[left - 1];
      if (diagonal_sums_[right] != magic_sum_ || antidiagonal_sums_[left] != magic_sum_) continue;
      if (contents == Contents::unknown) contents = contents_at(left);
      if (contents != Contents::each_once) continue;
      ++count;
      if (marks != nullptr) marks[left] = UINT8_MAX;
    }
    return count;
  }

  Contents contents_at(std::size_t left) {
    last_seen_.resize(size_ * size_ + 1);
    last_seen_[0] = ++searches_;
    for (const Row& row : band_) {
      for (const std::uint32_t value : std::span(row).subspan(left, size_)) {
        if (last_seen_[value] == searches_) return Contents::other;
        last_seen_[value] = searches_;
      }
    }
    return Contents::each_once;
  }

  std::size_t size_;
  std::uint64_t magic_sum_;
  std::uint64_t added_ = 0;
  // The last rows, as a ring. A number that cannot be in a normal square is kept as 0.
  std::vector<Row> band_;
  Row entering_;
  // Of the band, by the column in which the line meets the newest row.
  std::vector<std::uint64_t> column_sums_, diagonal_sums_, antidiagonal_sums_;
  // By a window's left column: how many rows running have had the magic sum, and what the window holds.
  std::vector<std::uint64_t> good_rows_;
  std::vector<Contents> contents_;
  // The search that last met each number, so that nothing needs clearing between searches.
  std::vector<std::uint64_t> last_seen_;
  std::uint64_t searches_ = 0;
};

}  // namespace

std::unique_ptr<Sweep> general_sweep(std::size_t size, std::size_t columns) {
  return std::make_unique<GeneralSweep>(size, columns);
}

}  // namespace nonet::magic
