// An n x n grid has n^3 / 3 windows. Those of one size whose tops lie close together share most of their
// rows, and one test of the shared rows usually turns them all down, which leaves about n^2 log n tests.
// What passes is fingerprinted a vector at a time, and what passes that is added up exactly.
#include <algorithm>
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

struct Stretch {
  std::size_t from, to;
};

class Search {
 public:
  Search(const Matrix& grid, const Budget& budget) : grid_(grid), pace_(budget), prints_(grid) {}

  std::optional<Window> run() {
    if (!prints_.compute(pace_)) return std::nullopt;
    for (std::size_t size = std::min(grid_.rows, grid_.columns); size > 1; --size) {
      const std::size_t tops = grid_.rows - size + 1, band = size / kBandsPerSide + 1;
      for (std::size_t first = 0; first < tops; first += band) {
        const std::size_t last = std::min(first + band, tops) - 1;
        find_stretches(last, first + size - 1, size);
        for (std::size_t top = first; top <= last && !stretches_.empty(); ++top) {
          if (const std::optional<Window> window = first_in_row(top, size)) return window;
        }
        if (spent_) return std::nullopt;
      }
    }
    return Window{{}, 1, grid_.at(0, 0)};
  }

 private:
  // The left columns at which the shared rows may have equal sums.
  void find_stretches(std::size_t top, std::size_t bottom, std::size_t size) {
    const std::size_t lefts = grid_.columns - size + 1;
    stretches_.clear();
    for (std::size_t from = 0; (from = prints_.find_equal_rows(top, bottom, size, from, lefts)) < lefts;) {
      if (stretches_.empty() || from >= stretches_.back().to + kShortestStretch)
        stretches_.push_back({from, from});
      from = stretches_.back().to = std::min(from + kShortestStretch, lefts);
    }
    spend(lefts);
  }

  std::optional<Window> first_in_row(std::size_t top, std::size_t size) {
    for (const auto [from, to] : stretches_) {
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
  std::vector<Stretch> stretches_;
};

}  // namespace

std::optional<Window> largest(const Matrix& grid, const Budget& budget) {
  require_cells(grid);
  require_room(grid.rows, grid.columns);
  return Search(grid, budget).run();
}

}  // namespace nonet::magic
