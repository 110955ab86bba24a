// Between grids, a byte a cell, and lanes. Moving single cells would take a fifth of an easy puzzle's time,
// so a grid moves in chunks of 16 cells, each of which fills a block of 8 lanes with pairs of values:
//
//     vector r, block q:   the chunk of lane 8q + r      <- transpose ->      vector r:  pair r of every lane
#if defined(NONET_SEARCH_VALUES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SEARCH_VALUES_INL
#undef NONET_SEARCH_VALUES_INL
#else
#define NONET_SEARCH_VALUES_INL
#endif

#include <algorithm>
#include <cstring>
#include <span>

#include "nonet/shape.hpp"
#include "search/vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

/// The values of a grid for each lane.
class LaneValues {
 public:
  explicit LaneValues(int cells) : cells_(cells) {}

  /// From grids that lie end to end, one for each of the first lanes.
  void set_grids(std::span<const std::uint8_t> values) {
    int lane = 0;
    for (std::size_t start = 0; start < values.size(); start += cells_, ++lane) {
      for_each_chunk([&](int first, Slot* chunk) {
        std::memcpy(block_of(chunk, lane), &values[start + first], kChunk);
      });
    }
  }

  void get_grid(int lane, std::uint8_t* values) {
    for_each_chunk(
        [&](int first, Slot* chunk) { std::memcpy(values + first, block_of(chunk, lane), kChunk); });
  }

  /// From nodes. Only those with one digit in each cell give a grid.
  void set_nodes(const Slot* nodes) {
    // Shifted by 0 to 15 places, this de Bruijn sequence has other top four bits each time.
    const Vector sequence = splat(0x0F65);
    const auto values = byte_table(1, 2, 12, 3, 15, 13, 9, 4, 16, 11, 14, 8, 10, 7, 6, 5);
    for_each_chunk([&](int first, Slot* chunk) HWY_ATTR {
      Vector pairs[kBlock];
      for (int pair = 0; pair < kBlock; ++pair) {
        const Vector low = hn::ShiftRight<12>(nodes[first + 2 * pair].load() * sequence);
        const Vector high = hn::ShiftRight<4>(nodes[first + 2 * pair + 1].load() * sequence) & splat(0x0F00);
        pairs[pair] = hn::TableLookupBytes(values, low | high);
      }
      transpose(pairs);
      for (int row = 0; row < kBlock; ++row) chunk[row].store(pairs[row]);
    });
  }

  /// Calls `visit(cell, values)` for every cell, and for some twice.
  template <class Visit>
  HWY_INLINE void for_each_cell(const Visit& visit) {
    for_each_chunk([&](int first, Slot* chunk) HWY_ATTR {
      Vector pairs[kBlock];
      for (int row = 0; row < kBlock; ++row) pairs[row] = chunk[row].load();
      transpose(pairs);
      for (int pair = 0; pair < kBlock; ++pair) {
        visit(first + 2 * pair, pairs[pair] & splat(0xFF));
        visit(first + 2 * pair + 1, hn::ShiftRight<8>(pairs[pair]));
      }
    });
  }

 private:
  static constexpr int kBlock = 8;
  static constexpr int kChunk = 2 * kBlock;

  // The last chunk ends with the grid, and so may overlap the one before.
  template <class Visit>
  HWY_INLINE void for_each_chunk(const Visit& visit) {
    const int last = cells_ - kChunk;
    Slot* chunk = slots_;
    for (int first = 0; first < last; first += kChunk, chunk += kBlock) visit(first, chunk);
    visit(last, chunk);
  }

  static Lane* block_of(Slot* chunk, unsigned lane) {
    return &chunk[lane % kBlock].lanes[lane / kBlock * kBlock];
  }

  // Three perfect shuffles transpose 8 x 8.
  static HWY_INLINE void transpose(Vector (&rows)[kBlock]) {
    HWY_UNROLL(3)
    for (int shuffle = 0; shuffle < 3; ++shuffle) {
      Vector mixed[kBlock];
      for (int row = 0; row < kBlock / 2; ++row) {
        mixed[2 * row] = hn::InterleaveLower(kTag, rows[row], rows[row + kBlock / 2]);
        mixed[2 * row + 1] = hn::InterleaveUpper(kTag, rows[row], rows[row + kBlock / 2]);
      }
      for (int row = 0; row < kBlock; ++row) rows[row] = mixed[row];
    }
  }

  Slot slots_[kMaxCells / 2];
  int cells_;
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
