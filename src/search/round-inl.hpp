// One round of the search under classic rules, for one shape: propagate, judge each lane, and choose where it
// branches.
#if defined(NONET_SEARCH_ROUND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SEARCH_ROUND_INL
#undef NONET_SEARCH_ROUND_INL
#else
#define NONET_SEARCH_ROUND_INL
#endif

#include "search/nodes-inl.hpp"
#include "search/sweep-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

/// What a cell of this size is worth to a branch beside it. One with two candidates passes the choice on at
/// once, and a large one has much to lose. Against the plain size, this saves 7-12% of rounds.
template <int kSize>
HWY_INLINE Vector promise_of(Vector size) {
  const auto by_size = byte_table(0, 0, 2, 0, 1, 2, 3, 4, 5, 5, 5, 5, 5, 5, 5, 5);
  return hn::TableLookupBytes(by_size, kSize < 16 ? size : hn::Min(size, splat(15)));
}

template <int kRows, int kColumns>
struct BothSweeps {
  static Vector run(Slot* HWY_RESTRICT nodes, Slot* HWY_RESTRICT scratch) {
    const Vector broken = sweep<kRows, kColumns>(nodes, scratch);
    return broken | sweep<kColumns, kRows>(scratch, nodes);
  }
};

template <int kRows, int kColumns>
class Round {
  static constexpr int kSize = kRows * kColumns;
  static constexpr int kCells = kSize * kSize;

  // A sum or union over each house.
  struct Houses {
    Vector rows[kSize];
    Vector columns[kSize];
    Vector boxes[kSize];
  };

 public:
  static void run(Slot* HWY_RESTRICT nodes, Slot* HWY_RESTRICT scratch, int live, Pace pace,
                  RoundResult& result) {
    Vector broken = hn::Zero(kTag);
    for (int pass = 0; pass < pace.passes; ++pass) broken |= BothSweeps<kRows, kColumns>::run(nodes, scratch);

    Houses promise;
    Vector total = hn::Zero(kTag);
    Vector smallest = splat(kSize);
    const auto measure = [&](int cell) HWY_ATTR {
      const Vector size = size_of(nodes[cell].load());
      smallest = hn::Min(smallest, size);
      scratch[cell].store(size);
      total += size;
      return promise_of<kSize>(size);
    };
    gather(promise, measure, add);
    Slot& last_total = nodes[Nodes::total_slot(kCells)];
    const Mask is_slow = is_empty(hn::SaturatedSub(last_total.load() - total, splat(pace.slow)));
    last_total.store(total);

    const Mask alive = hn::And(hn::FirstN(kTag, live), hn::AndNot(is_empty(smallest), is_empty(broken)));
    const Mask full = hn::And(alive, total == splat(kCells));
    result.solved = hn::AllFalse(kTag, full) ? full : hn::And(full, has_every_digit(nodes));
    result.open = hn::AndNot(full, alive);
    result.splitting = hn::And(result.open, is_slow);
    if (!hn::AllFalse(kTag, result.splitting)) result.branch_cell.store(choose_cell(scratch, promise));
  }

 private:
  template <class ValueOf, class Combine>
  static HWY_INLINE void gather(Houses& houses, const ValueOf& value_of, const Combine& combine) {
    Vector columns[kSize];
    for (Vector& column : columns) column = hn::Zero(kTag);
    HWY_UNROLL(1)
    for (int band = 0; band < kColumns; ++band) {
      Vector boxes[kRows];
      NONET_UNROLL_SHAPE(kSize, 8)
      for (int line = 0; line < kRows; ++line) {
        const int row = band * kRows + line;
        Vector whole_row = hn::Zero(kTag);
        NONET_UNROLL_SHAPE(kSize, 8)
        for (int stack = 0; stack < kRows; ++stack) {
          Vector segment = hn::Zero(kTag);
          NONET_UNROLL_SHAPE(kSize, 8)
          for (int at = 0; at < kColumns; ++at) {
            const int column = stack * kColumns + at;
            const Vector value = value_of(row * kSize + column);
            segment = combine(segment, value);
            columns[column] = combine(columns[column], value);
          }
          whole_row = combine(whole_row, segment);
          boxes[stack] = line == 0 ? segment : combine(boxes[stack], segment);
        }
        houses.rows[row] = whole_row;
      }
      for (int stack = 0; stack < kRows; ++stack) houses.boxes[band * kRows + stack] = boxes[stack];
    }
    for (int column = 0; column < kSize; ++column) houses.columns[column] = columns[column];
  }

  // A full grid whose every house has every digit is a solution. This is far cheaper than another round.
  static HWY_NOINLINE Mask has_every_digit(const Slot* nodes) {
    Houses digits;
    gather(digits, [&](int cell) HWY_ATTR { return nodes[cell].load(); }, unite);
    const Vector all_digits = splat((1U << kSize) - 1);
    Vector everywhere = all_digits;
    for (int house = 0; house < kSize; ++house)
      everywhere &= digits.rows[house] & digits.columns[house] & digits.boxes[house];
    return everywhere == all_digits;
  }

  // The smallest open cell; among those, the one whose houses promise the most. It is the least key:
  //
  //     bits 15-12  size - 2, so that a placed cell wraps to the top
  //     bits 11-4   255 - the houses' promise
  //     bits 3-0    column
  static HWY_INLINE Vector choose_cell(const Slot* cell_sizes, const Houses& promise) {
    const auto weight = [](Vector sum) HWY_ATTR { return hn::ShiftLeft<4>(sum); };
    Vector column_keys[kSize];
    for (int column = 0; column < kSize; ++column)
      column_keys[column] = splat(0xEFF0 + column) - weight(promise.columns[column]);
    Vector best = splat(0xFFFF);
    Vector best_row_start = hn::Zero(kTag);
    HWY_UNROLL(1)
    for (int row = 0; row < kSize; ++row) {
      Vector in_row = splat(0xFFFF);
      NONET_UNROLL_SHAPE(kSize, 8)
      for (int stack = 0; stack < kRows; ++stack) {
        Vector in_segment = splat(0xFFFF);
        NONET_UNROLL_SHAPE(kSize, 8)
        for (int at = 0; at < kColumns; ++at) {
          const int column = stack * kColumns + at;
          const Vector key = hn::ShiftLeft<12>(cell_sizes[row * kSize + column].load()) + column_keys[column];
          in_segment = at == 0 ? key : hn::Min(in_segment, key);
        }
        in_segment -= weight(promise.boxes[row / kRows * kRows + stack]);
        in_row = stack == 0 ? in_segment : hn::Min(in_row, in_segment);
      }
      const Vector lower = hn::Min(best, in_row - weight(promise.rows[row]));
      best_row_start = hn::IfThenElse(lower == best, best_row_start, splat(row * kSize));
      best = lower;
    }
    return best_row_start + (best & splat(0xF));
  }
};

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
