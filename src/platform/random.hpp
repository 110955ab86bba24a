// The standard library's shuffles and distributions differ between vendors, so seeded puzzles use these.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

#include "platform/mix.hpp"

namespace nonet {

/// SplitMix64. Never draw twice in one expression: compilers order operands differently.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

  std::uint64_t next() { return mix(std::exchange(state_, state_ + kGoldenStep)); }

  /// From 0 to `bound` - 1. Bounds are small, so the bias is about one in 2^24.
  int below(int bound) { return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32); }

  /// The index of one of the bits that are set.
  int bit_of(std::uint16_t bits) {
    const int rank = below(std::popcount(bits));
    const int in_low_byte = std::popcount(static_cast<std::uint8_t>(bits));
    const int high = rank >= in_low_byte ? 1 : 0;
    return 8 * high + kBitsOfByte[bits >> (8 * high) & 0xFF][rank - high * in_low_byte];
  }

  /// One of the elements of a Set, which must not be empty.
  template <class Set>
  auto element_of(const Set& set) {
    auto element = set.begin();
    for (int skip = below(set.size()); skip > 0; --skip) ++element;
    return *element;
  }

  template <class Range>
  void shuffle(Range&& range) {
    for (int last = static_cast<int>(std::size(range)) - 1; last > 0; --last)
      std::swap(range[last], range[below(last + 1)]);
  }

 private:
  static constexpr auto kBitsOfByte = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
      int rank = 0;
      for (unsigned rest = byte; rest != 0; rest &= rest - 1)
        table[byte][rank++] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
    return table;
  }();

  std::uint64_t state_;
};

/// A few small numbers out of one draw. The product of their bounds must stay far below 2^32.
class Dice {
 public:
  explicit Dice(Random& random) : rest_(random.next()) {}

  int below(int bound) {
    rest_ = (rest_ & UINT32_MAX) * static_cast<std::uint64_t>(bound);
    return static_cast<int>(rest_ >> 32);
  }

 private:
  std::uint64_t rest_;
};

}  // namespace nonet
