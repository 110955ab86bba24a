// Individualisation and refinement, as graphs are made canonical (McKay and Piperno, "Practical graph
// isomorphism, II"). Colours order the lines of most grids at once. Where lines stay tied, each in turn is
// singled out and the colours refined again, and the least outcome wins. Two equal outcomes reveal a
// symmetry of the grid, which prunes the rest; so the billions of arrangements of a 2x8 are never walked.
#include "nonet/canon.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/colouring.hpp"
#include "platform/mix.hpp"

namespace nonet {
namespace {

using analysis::Colour;
using analysis::Colouring;
using analysis::LineMask;
using analysis::Refined;
using Lines = std::array<std::uint8_t, analysis::kMaxLines>;

// How many of `colours` come before the one at `at`. Only empty lines can tie, so ties may fall anyhow.
int rank_of(std::span<const Colour> colours, int at) {
  int rank = 0;
  for (int other = 0; std::cmp_less(other, colours.size()); ++other)
    rank += static_cast<int>(other < at ? colours[other] <= colours[at] : colours[other] < colours[at]);
  return rank;
}

// Writes the lines from `first` on to `order`, sorted by the colour of their chute and then by their own.
void sort_lines(std::span<const Colour> colours, int first, int width, std::uint8_t* order) {
  const int chute_count = static_cast<int>(colours.size()) / width;
  std::array<Colour, kMaxDigits / 2> chutes{};
  for (int chute = 0; chute < chute_count; ++chute) {
    for (const Colour colour : colours.subspan(chute * width, width)) chutes[chute] += colour;
  }
  for (int chute = 0; chute < chute_count; ++chute) {
    const int start = rank_of(std::span(chutes).first(chute_count), chute) * width;
    for (int line = 0; line < width; ++line) {
      order[start + rank_of(colours.subspan(chute * width, width), line)] =
          static_cast<std::uint8_t>(first + chute * width + line);
    }
  }
}

// Which line goes where: first the new rows, then the new columns.
Lines order_of(Shape shape, const Colouring& colouring) {
  const int size = shape.size();
  const auto rows = std::span(colouring.lines).first(size);
  const auto columns = std::span(colouring.lines).subspan(size, size);
  const bool transpose = shape == shape.transposed() && std::ranges::min(columns) < std::ranges::min(rows);
  Lines order{};
  sort_lines(rows, 0, shape.box_rows(), &order[transpose ? size : 0]);
  sort_lines(columns, size, shape.box_columns(), &order[transpose ? 0 : size]);
  return order;
}

// The grid with its lines in that order, and its digits named as they first appear.
Grid arranged(const Grid& grid, const Lines& order) {
  const int size = grid.shape().size();
  std::array<int, analysis::kMaxLines> offsets;
  for (int at = 0; at < 2 * size; ++at) offsets[at] = order[at] < size ? order[at] * size : order[at] - size;

  Grid result(grid.shape());
  std::uint8_t* next = result.values().data();
  std::array<std::uint8_t, kMaxDigits + 1> names{};
  std::uint8_t named = 0;
  unsigned seen = 1;
  for (int row = 0; row < size; ++row) {
    for (int column = size; column < 2 * size; ++column) {
      const int value = grid.values()[offsets[row] + offsets[column]];
      if ((seen >> value & 1) == 0) names[value] = ++named;
      seen |= 1U << value;
      *next++ = names[value];
    }
  }
  return result;
}

class Search {
 public:
  explicit Search(const Grid& grid) : grid_(grid), refiner_(grid) {}

  Grid run() {
    Colouring colouring;
    const Refined refined = refiner_.start(colouring);
    if (refined.tied == 0) return arranged(grid_, order_of(grid_.shape(), colouring));
    explore(colouring, refined);
    return best_->grid;
  }

 private:
  struct Outcome {
    Grid grid;
    Lines order;
    std::vector<int> path;
  };

  // Returns the length of path at which the search goes on.
  std::size_t explore(const Colouring& colouring, Refined refined) {
    const std::size_t depth = path_.size();
    if (!keeps_up(refined.trace)) return depth;
    if (refined.tied == 0) return finish(colouring);
    for (LineMask rest = refined.tied; rest != 0; rest &= ~images_of(refined.tied & ~rest)) {
      const int line = std::countr_zero(rest);
      rest &= rest - 1;
      Colouring child = colouring;
      child.lines[line] = mix(child.lines[line]);
      path_.push_back(line);
      const std::size_t resume = explore(child, refiner_.refine(child));
      path_.pop_back();
      if (resume < depth) return resume;
    }
    return depth;
  }

  // Outcomes rank first by the traces on the way to them, so most branches lose at their first step.
  bool keeps_up(Colour trace) {
    const std::size_t depth = path_.size();
    if (depth < best_traces_.size() && trace >= best_traces_[depth]) return trace == best_traces_[depth];
    best_traces_.resize(depth);
    best_traces_.push_back(trace);
    best_.reset();
    return true;
  }

  std::size_t finish(const Colouring& colouring) {
    const Lines order = order_of(grid_.shape(), colouring);
    const Grid grid = arranged(grid_, order);
    if (best_ && grid == best_->grid) {
      Lines& symmetry = symmetries_.emplace_back();
      for (int at = 0; at < 2 * grid_.shape().size(); ++at) symmetry[best_->order[at]] = order[at];
      // From where the two paths part, this branch mirrors one that is done.
      return std::ranges::mismatch(path_, best_->path).in1 - path_.begin();
    }
    if (!best_ || std::ranges::lexicographical_compare(grid.values(), best_->grid.values()))
      best_ = {grid, order, path_};
    return path_.size();
  }

  // Where the known symmetries that keep the path in place can take these lines.
  LineMask images_of(LineMask lines) const {
    for (LineMask before = 0; std::exchange(before, lines) != lines;) {
      for (const Lines& symmetry : symmetries_) {
        if (!std::ranges::all_of(path_, [&](int line) { return symmetry[line] == line; })) continue;
        for (LineMask rest = lines; rest != 0; rest &= rest - 1)
          lines |= LineMask{1} << symmetry[std::countr_zero(rest)];
      }
    }
    return lines;
  }

  const Grid& grid_;
  analysis::Refiner refiner_;
  /// The lines singled out so far.
  std::vector<int> path_;
  std::vector<Colour> best_traces_;
  std::optional<Outcome> best_;
  std::vector<Lines> symmetries_;
};

}  // namespace

Grid canonical(const Grid& grid) { return Search(grid).run(); }

Fingerprint fingerprint(const Grid& grid) {
  const Grid form = canonical(grid);
  Fingerprint print = {mix(grid.shape().box_rows()), mix(mix(grid.shape().box_columns()))};
  const auto absorb = [&](std::uint64_t word) {
    print.low ^= mix(print.high += word);
    print.high ^= mix(print.low);
  };
  constexpr std::size_t kCellsPerWord = 8;
  for (auto rest = form.values(); !rest.empty();) {
    const auto cells = rest.first(std::min(rest.size(), kCellsPerWord));
    absorb(std::accumulate(cells.begin(), cells.end(), std::uint64_t{0},
                           [](std::uint64_t word, std::uint8_t value) { return word << 8 | value; }));
    rest = rest.subspan(cells.size());
  }
  absorb(0);
  return print;
}

}  // namespace nonet
