#include "analysis/colouring.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "platform/mix.hpp"

namespace nonet::analysis {
namespace {

// Sums make hashes blind to order. Where the role of a term matters, a rotation of its own marks it.
constexpr int kDigitRole = 17;
constexpr int kChuteRole = 29;
constexpr int kDirectionRole = 43;

Colour hash_of_set(std::span<const Colour> colours) {
  return mix(std::accumulate(colours.begin(), colours.end(), Colour{0}));
}

struct Classes {
  int count = 0;
  /// Of several as large, the one with the lowest colour. None if all have one member.
  LineMask largest = 0;
};

Classes classes_of(std::span<const Colour> colours, LineMask members) {
  Classes classes;
  for (; members != 0; ++classes.count) {
    const int first = std::countr_zero(members);
    LineMask alike = 0;
    for (std::size_t at = first; at < colours.size(); ++at)
      alike |= LineMask{colours[at] == colours[first]} << at;
    members &= ~alike;
    if (std::has_single_bit(alike)) continue;
    const int lead = std::popcount(alike) - std::popcount(classes.largest);
    if (lead > 0 || (lead == 0 && colours[first] < colours[std::countr_zero(classes.largest)]))
      classes.largest = alike;
  }
  return classes;
}

}  // namespace

Refiner::Refiner(const Grid& grid) : grid_(grid), size_(grid.shape().size()) {
  const std::uint8_t* value = grid.values().data();
  for (int row = 0; row < size_; ++row) {
    for (int column = size_; column < 2 * size_; ++column, ++value) {
      // Written whether or not it is kept: a branch here would mispredict.
      clues_[clue_count_] = {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(column),
                             static_cast<std::uint8_t>(*value - 1), 0};
      clue_count_ += *value != 0 ? 1 : 0;
    }
  }
  for (const Clue clue : clues()) used_lines_ |= LineMask{1} << clue.row | LineMask{1} << clue.column;
}

Refined Refiner::start(Colouring& colouring) {
  colouring = {};
  if (grid_.shape() != grid_.shape().transposed()) std::fill_n(colouring.lines.begin(), size_, mix(1));
  if (2 * clue_count_ > size_ * size_) count_rectangles();
  return refine(colouring);
}

Refined Refiner::refine(Colouring& colouring) const {
  const auto lines = std::span(colouring.lines).first(2 * size_);
  const auto digits = std::span(colouring.digits).first(size_);
  for (int known = 0;;) {
    // One round seldom tells all lines apart, and looking costs as much as another.
    spread(colouring);
    spread(colouring);
    const Classes classes = classes_of(lines, used_lines_);
    if (classes.largest != 0) {
      const int count = classes.count + classes_of(digits, grid_.shape().digits().bits()).count;
      if (std::exchange(known, count) < count) continue;
    }
    return {classes.largest, hash_of_set(lines)};
  }
}

void Refiner::spread(Colouring& colouring) const {
  Colouring next = colouring;
  for (const Clue clue : clues()) {
    const Colour colour = mix(colouring.lines[clue.row] + colouring.lines[clue.column] +
                              std::rotl(colouring.digits[clue.digit], kDigitRole) + clue.rectangles);
    next.lines[clue.row] += colour;
    next.lines[clue.column] += colour;
    next.digits[clue.digit] += colour;
  }
  for (int line = 0; line < 2 * size_; ++line) next.lines[line] = mix(next.lines[line]);
  for (int digit = 0; digit < size_; ++digit) colouring.digits[digit] = mix(next.digits[digit]);

  for (const int first : {0, size_}) {
    const int width = first == 0 ? grid_.shape().box_rows() : grid_.shape().box_columns();
    const Colour direction = hash_of_set(std::span(next.lines).subspan(first, size_));
    for (int start = first; start < first + size_; start += width) {
      const Colour chute = hash_of_set(std::span(next.lines).subspan(start, width));
      for (int line = start; line < start + width; ++line) {
        colouring.lines[line] =
            next.lines[line] + std::rotl(chute, kChuteRole) + std::rotl(direction, kDirectionRole);
      }
    }
  }
}

// In a full grid every line holds every digit, so counting clues tells nothing apart. What does is how
// many rectangles  a b / b a  each cell lies in.
void Refiner::count_rectangles() {
  std::array<std::array<std::uint16_t, kMaxDigits + 1>, kMaxDigits> columns_with{};
  for (const Clue clue : clues()) columns_with[clue.row][clue.digit + 1] |= 1U << (clue.column - size_);
  for (Clue& clue : std::span(clues_).first(clue_count_)) {
    const int column = clue.column - size_;
    for (int row = 0; row < size_; ++row) {
      if (row == clue.row) continue;
      const int across = grid_.values()[row * size_ + column];
      clue.rectangles +=
          std::popcount(columns_with[row][clue.digit + 1] & columns_with[clue.row][across] & ~(1U << column));
    }
  }
}

}  // namespace nonet::analysis
