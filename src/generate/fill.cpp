// Backtracking stalls on large grids, so this fills band by band and never takes a step back. First each
// box deals its digits to columns that still lack them. Then each row takes one dealt digit from every
// column, all different. Both steps ask for a perfect matching in a regular bipartite graph, and by Hall's
// theorem there always is one.
#include "generate/fill.hpp"

#include <algorithm>
#include <bit>

#include "generate/trades.hpp"

namespace nonet::generation {
namespace {

using DigitMasks = std::array<std::uint16_t, kMaxDigits>;
using Takers = std::array<std::uint8_t, kMaxDigits>;

// Gives each digit to one of `size` takers that `wants` it. A taker left with no free digit robs another.
Takers match(const DigitMasks& wants, int size, Random& random) {
  Takers taker_of{};
  std::uint16_t free = 0xFFFF;
  for (int next = 0; next < size; ++next) {
    auto taker = static_cast<std::uint8_t>(next);
    for (unsigned lost = 0; (wants[taker] & free) == 0;) {
      const int digit = random.bit_of(wants[taker] & ~lost);
      std::swap(taker, taker_of[digit]);
      lost = 1U << digit;
    }
    const int digit = random.bit_of(wants[taker] & free);
    taker_of[digit] = taker;
    free &= ~(1U << digit);
  }
  return taker_of;
}

// The digits that each column gets in the next band, out of those it is `lacking`.
DigitMasks deal(Shape shape, DigitMasks& lacking, Random& random) {
  DigitMasks dealt{};
  for (int left = 0; left < shape.size(); left += shape.box_columns()) {
    DigitMasks wants{};
    Takers column_of{};
    for (int row = 0, place = 0; row < shape.box_rows(); ++row) {
      for (int column = left; column < left + shape.box_columns(); ++column, ++place) {
        wants[place] = lacking[column];
        column_of[place] = static_cast<std::uint8_t>(column);
      }
    }
    const Takers place_of = match(wants, shape.size(), random);
    for (int digit = 0; digit < shape.size(); ++digit) dealt[column_of[place_of[digit]]] |= 1U << digit;
  }
  for (int column = 0; column < shape.size(); ++column) lacking[column] &= ~dealt[column];
  return dealt;
}

}  // namespace

Grid random_solution(Shape shape, Random& random) {
  const int size = shape.size();
  Grid grid(shape);
  DigitMasks lacking;
  lacking.fill(shape.digits().bits());
  for (int top = 0; top < size; top += shape.box_rows()) {
    // The last band, and the last row of each, take what is left.
    DigitMasks dealt = top + shape.box_rows() < size ? deal(shape, lacking, random) : lacking;
    const int last_row = top + shape.box_rows() - 1;
    for (int row = top; row < last_row; ++row) {
      const Takers column_of = match(dealt, size, random);
      for (const Digit digit : shape.digits()) {
        const int column = column_of[digit.index()];
        grid.set(shape.cell(row, column), digit);
        dealt[column] &= ~(1U << digit.index());
      }
    }
    for (int column = 0; column < size; ++column)
      grid.set(shape.cell(last_row, column), Digit(std::countr_zero(dealt[column])));
  }
  // Matching alone leaves a 9x9 with 10.4 swappable rectangles where the true mean is 11.6; trades close the
  // gap. Dealing skews the columns most. In a 4x4 few turns would show, and so would a fixed number of
  // trades.
  constexpr int kFewestTurns = 3;
  constexpr int kUsualTrades = 32;
  for (int turn = 0; turn < std::max(kFewestTurns, kUsualTrades / size); ++turn)
    trade_cycles(grid, turn % 2 == 0 ? HouseKind::column : HouseKind::row, size + random.below(2), random);
  return grid;
}

}  // namespace nonet::generation
