// An n x n grid has n^3 / 3 windows. Those of one size whose tops lie close together share most of their
// rows, and one test of the shared rows usually turns them all down, which leaves about n^2 log n tests.
// What passes is fingerprinted a vector at a time, and what passes that is added up exactly.
// Stripes and chequers pass the first test everywhere. For those it matters that several sizes go down the
// grid together, so that each row of fingerprints comes from memory once for all of them.
#include <algorithm>
#include <array>
#include <vector>

#include "magic/cells.hpp"
#include "magic/fingerprints.hpp"
#include "magic/pace.hpp"
#include "nonet/magic.hpp"

namespace nonet::magic {
namespace {

// Thinner bands share more rows and so turn down more, but there are more of them.
constexpr std::size_t kBandsPerSide = 16;
// Columns are passed on in stretches that are worth a call of the kernel.
constexpr std::size_t kShortestStretch = 64;
constexpr std::size_t kSizesTogether = 16;

struct Stretch {
  std::size_t from, to;
};
using Stretches = std::vector<Stretch>;

class Search {
 public:
  Search(const Matrix& grid, const Budget& budget) : grid_(grid), pace_(budget), prints_(grid) {}

  std::optional<Window> run() {
    if (!prints_.compute(pace_)) return std::nullopt;
    for (std::size_t size = std::min(grid_.rows, grid_.columns); size > 1;) {
      const std::size_t too_small = size - std::min(kSizesTogether, size - 1);
      const std::optional<Window> window = largest_between(too_small, size);
      if (spent_) return std::nullopt;
      if (window) return window;
      size = too_small;
    }
    return Window{{}, 1, grid_.at(0, 0)};
  }

 private:
  std::optional<Window> largest_between(std::size_t too_small, std::size_t largest) {
    const std::size_t band = too_small / kBandsPerSide + 1;
    std::array<Stretches, kSizesTogether> stretches;
    std::optional<Window> best;
    for (std::size_t top = 0; top + too_small < grid_.rows && !spent_; ++top) {
      const bool starts_band = top % band == 0;
      for (std::size_t size = std::min(largest, grid_.rows - top); size > too_small; --size) {
        Stretches& own = stretches[largest - size];
        if (starts_band)
          find_stretches(std::min(top + band - 1, grid_.rows - size), top + size - 1, size, own);
        if (const std::optional<Window> window = first_in_row(top, size, own)) {
          best = window;
          too_small = size;
        }
      }
    }
    return best;
  }

  // The left columns at which the shared rows may have equal sums.
  void find_stretches(std::size_t top, std::size_t bottom, std::size_t size, Stretches& stretches) {
    const std::size_t lefts = grid_.columns - size + 1;
    stretches.clear();
    for (std::size_t from = 0; (from = prints_.find_equal_rows(top, bottom, size, from, lefts)) < lefts;) {
      if (stretches.empty() || from >= stretches.back().to + kShortestStretch)
        stretches.push_back({from, from});
      from = stretches.back().to = std::min(from + kShortestStretch, lefts);
    }
    spend(lefts);
  }

  std::optional<Window> first_in_row(std::size_t top, std::size_t size, const Stretches& stretches) {
    for (const auto [from, to] : stretches) {
      for (std::size_t left = from; !spent_ && (left = prints_.find_magic(top, size, left, to)) < to;
           ++left) {
        const Verdict verdict = check(grid_.part(top, left, size, size));
        if (verdict.magic) return Window{{top, left}, size, verdict.sum};
        spend(size * size);
      }
      spend(to - from);
    }
    return std::nullopt;
  }

  void spend(std::size_t cells) { spent_ = spent_ || pace_.is_spent_after(cells); }

  Matrix grid_;
  Pace pace_;
  bool spent_ = false;
  Fingerprints prints_;
};

}  // namespace

std::optional<Window> largest(const Matrix& grid, const Budget& budget) {
  require_cells(grid);
  require_room(grid.rows, grid.columns);
  return Search(grid, budget).run();
}

}  // namespace nonet::magic
