// A line is a permutation of at most 16 bytes, so one byte shuffle composes two of them. That finds a cycle
// without following it step by step, which would take half the time of making an easy puzzle.
#include "generate/trades.hpp"

#include <hwy/highway.h>

#include <array>

#include "grid/chute.hpp"

namespace nonet::generation {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::FixedTag<std::uint8_t, kMaxDigits> kTag;
using Bytes = hn::Vec<decltype(kTag)>;
using Table = std::array<std::uint8_t, kMaxDigits>;

struct Line {
  Table digit_at{};
  Table place_of{};
};

Bytes load(const Table& table) { return hn::LoadU(kTag, table.data()); }

void swap_where(Bytes mask, Table& one, Table& other) {
  const Bytes difference = mask & (load(one) ^ load(other));
  hn::StoreU(load(one) ^ difference, kTag, one.data());
  hn::StoreU(load(other) ^ difference, kTag, other.data());
}

void trade(Line& one, Line& other, int start) {
  Bytes next = hn::TableLookupBytes(load(one.place_of), load(other.digit_at));
  Bytes in_cycle =
      hn::VecFromMask(kTag, hn::Iota(kTag, 0) == hn::Set(kTag, static_cast<std::uint8_t>(start)));
  for (int length = 1; length < kMaxDigits; length *= 2) {
    in_cycle |= hn::TableLookupBytes(in_cycle, next);
    next = hn::TableLookupBytes(next, next);
  }
  swap_where(hn::TableLookupBytes(in_cycle, load(one.place_of)), one.place_of, other.place_of);
  swap_where(in_cycle, one.digit_at, other.digit_at);
}

}  // namespace

void trade_cycles(Grid& grid, HouseKind lines, int count, Random& random) {
  const Shape shape = grid.shape();
  const int size = shape.size();
  const bool in_rows = lines == HouseKind::row;
  const int along = in_rows ? 1 : size;
  const int across = in_rows ? size : 1;
  std::uint8_t* const values = grid.values().data();

  std::array<Line, kMaxDigits> all;
  for (int line = 0; line < size; ++line) {
    for (int place = 0; place < size; ++place) {
      const int digit = values[line * across + place * along] - 1;
      all[line].digit_at[place] = static_cast<std::uint8_t>(digit);
      all[line].place_of[digit] = static_cast<std::uint8_t>(place);
    }
  }
  const int width = chute_width(shape, lines);
  const int chutes = size / width;
  for (; count > 0; --count) {
    Dice dice(random);
    const int first = dice.below(chutes) * width;
    const int one = dice.below(width);
    const int other = dice.below(width - 1);
    trade(all[first + one], all[first + other + static_cast<int>(other >= one)], dice.below(size));
  }
  for (int line = 0; line < size; ++line) {
    for (int place = 0; place < size; ++place)
      values[line * across + place * along] = all[line].digit_at[place] + 1;
  }
}

}  // namespace nonet::generation
