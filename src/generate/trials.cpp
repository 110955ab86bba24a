// The solution is known, so there is nothing to count: a digit is a hidden single where its house has no
// wrong candidate of it left, and a naked single where its cell has none.
#include "generate/trials.hpp"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generate/trials.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "platform/dispatch.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::generation::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint16_t, Trials::kLanes>;
using Vec = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag kTag;

HWY_INLINE Mask is_empty(Vec digits) { return digits == hn::Zero(kTag); }
HWY_INLINE Vec without(Vec digits, Vec others) { return hn::AndNot(others, digits); }

struct ByHouse {
  Vec& operator[](House house) { return sets[Layout::slot_of(house)]; }
  Vec& box(int index) { return (*this)[{HouseKind::box, index}]; }
  Vec& row(int index) { return (*this)[{HouseKind::row, index}]; }
  Vec& column(int index) { return (*this)[{HouseKind::column, index}]; }

  Vec sets[Layout::kHouseSlots];
};

// What the cells hold where a line crosses a box.
struct Segment {
  Vec missing;
  Vec wrong;
};

// One vector's worth of lanes.
class Solver {
 public:
  Solver(Trials::State& state, int first_lane, Score ceiling)
      : state_(state), first_lane_(first_lane), shape_(state.shape), ceiling_(ceiling) {}

  Mask run(bool direct) {
    if (hn::AllFalse(kTag, any_row([&](int row) { return load(state_.wanted[row]); })))
      return hn::FirstN(kTag, 0);
    start();
    while (true) {
      const Mask waiting = any_row([&](int row) { return lacking_.row(row) & load(state_.wanted[row]); });
      if (hn::AllFalse(kTag, waiting)) return waiting;
      find_rivals();
      if (!hn::AllFalse(kTag, hn::And(waiting, place()))) continue;
      if (!direct || ceiling_ < kDirectPointing) return waiting;
      // The dearer techniques wait until every lane is stuck.
      discount_locked_rivals(HouseKind::row);
      discount_locked_rivals(HouseKind::column);
      if (ceiling_ >= kDirectPair) {
        for (const House house : Layout::of(shape_).houses()) discount_rivals_in_pairs(house);
      }
      if (hn::AllFalse(kTag, hn::And(waiting, place()))) return waiting;
    }
  }

 private:
  HWY_INLINE Vec load(const Trials::Sets& sets) const { return hn::Load(kTag, sets.data() + first_lane_); }

  template <class DigitsOfRow>
  HWY_INLINE Mask any_row(const DigitsOfRow& digits_of) const {
    Vec any = hn::Zero(kTag);
    for (int row = 0; row < shape_.size(); ++row) any |= digits_of(row);
    return hn::Not(is_empty(any));
  }

  // Calls `visit(offset, common)` for each cell, with what its three houses have in common in `in`, and
  // unites the answers by house in `out`. The offset locates this vector's part of an array by cell.
  template <class Visit>
  HWY_INLINE void sweep(ByHouse& in, ByHouse& out, const Visit& visit) const {
    const int size = shape_.size();
    const int box_rows = shape_.box_rows();
    const int box_columns = shape_.box_columns();
    for (int at = 0; at < size; ++at) out.box(at) = out.column(at) = hn::Zero(kTag);
    int offset = first_lane_;
    for (int row = 0, first_box = 0; row < size; ++row) {
      if (row == first_box + box_rows) first_box = row;
      Vec of_row = hn::Zero(kTag);
      for (int box = first_box, column = 0; column < size; ++box) {
        const Vec common = in.row(row) & in.box(box);
        Vec of_segment = hn::Zero(kTag);
        for (const int end = column + box_columns; column < end; ++column, offset += Trials::kLanes) {
          const Vec digits = visit(offset, common & in.column(column));
          out.column(column) |= digits;
          of_segment |= digits;
        }
        out.box(box) |= of_segment;
        of_row |= of_segment;
      }
      out.row(row) = of_row;
    }
  }

  void start() {
    for (Vec& digits : rivals_.sets) digits = hn::Zero(kTag);
    sweep(rivals_, lacking_,
          [hidden = state_.hidden[0].data(), missing = state_.missing[0].data()](int at, Vec) {
            const Vec digit = hn::Load(kTag, hidden + at);
            hn::Store(digit, kTag, missing + at);
            return digit;
          });
  }

  // A digit's rivals in a house are its wrong candidates there.
  void find_rivals() {
    sweep(lacking_, rivals_,
          [missing = state_.missing[0].data(), wrong = state_.wrong[0].data()](int at, Vec lacking) {
            const Vec digit = hn::Load(kTag, missing + at);
            const Vec others = hn::IfThenZeroElse(is_empty(digit), without(lacking, digit));
            hn::Store(others, kTag, wrong + at);
            return others;
          });
    if (ceiling_ >= kLineSingle) return;
    // Where hidden singles are too hard, any other empty cell is a rival.
    for (int slot = ceiling_ < kBoxSingle ? 0 : kMaxDigits; slot < Layout::kHouseSlots; slot += kMaxDigits) {
      for (int at = slot; at < slot + shape_.size(); ++at) {
        const Vec digits = lacking_.sets[at];
        rivals_.sets[at] = hn::IfThenZeroElse(is_empty(digits & (digits - hn::Set(kTag, 1))), digits);
      }
    }
  }

  // Finds every digit that has no rival in one of its houses. Returns the lanes that gained any.
  Mask place() {
    Vec before[kMaxDigits];
    for (int row = 0; row < shape_.size(); ++row) before[row] = lacking_.row(row);
    const Vec too_hard = hn::Set(kTag, ceiling_ < kNakedSingle ? 1 : 0);
    sweep(rivals_, lacking_,
          [=, missing = state_.missing[0].data(), wrong = state_.wrong[0].data()](int at, Vec rivalled) {
            const Mask naked = is_empty(hn::Load(kTag, wrong + at) | too_hard);
            const Vec digit = hn::IfThenZeroElse(naked, hn::Load(kTag, missing + at) & rivalled);
            hn::Store(digit, kTag, missing + at);
            return digit;
          });
    return any_row([&](int row) { return before[row] ^ lacking_.row(row); });
  }

  // Direct pointing and claiming, band by band or stack by stack.
  void discount_locked_rivals(HouseKind lines) {
    const bool in_rows = lines == HouseKind::row;
    const int size = shape_.size();
    const int width = in_rows ? shape_.box_rows() : shape_.box_columns();
    const int length = size / width;
    const int along = in_rows ? 1 : size;
    const int across = in_rows ? size : 1;
    for (int first = 0; first < size; first += width) {
      Segment segments[kMaxDigits * kMaxDigits / 4];  // Line by line, and box by box within.
      for (int line = 0; line < width; ++line) {
        for (int box = 0, cell = (first + line) * across; box < width; ++box) {
          Segment segment = {hn::Zero(kTag), hn::Zero(kTag)};
          for (int at = 0; at < length; ++at, cell += along) {
            segment.missing |= load(state_.missing[cell]);
            segment.wrong |= load(state_.wrong[cell]);
          }
          segments[line * width + box] = segment;
        }
      }
      if (in_rows) {
        discount_locked(segments, width, width, 1, &rivals_.box(first), 1);
      } else {
        discount_locked(segments, width, width, 1, &rivals_.box(first / width), length);
      }
      if (ceiling_ >= kDirectClaiming)
        discount_locked(segments, width, 1, width, &rivals_[{lines, first}], 1);
    }
  }

  // Lines and boxes play either part: a digit that one `base` house has only where it crosses a `cover`
  // house is no rival in the rest of the cover, which may leave it unrivalled in another base.
  static void discount_locked(const Segment* segments, int width, int cover_step, int base_step, Vec* rivals,
                              int rivals_step) {
    for (int cover = 0; cover < width; ++cover) {
      const Segment* const crossings = segments + cover * cover_step;
      Vec outside[kMaxDigits / 2];
      Vec locked = hn::Zero(kTag);
      for (int base = 0; base < width; ++base) {
        outside[base] = hn::Zero(kTag);
        for (int other = 0; other < width; ++other) {
          if (other != cover) outside[base] |= segments[other * cover_step + base * base_step].wrong;
        }
        locked |= without(crossings[base * base_step].missing, outside[base]);
      }
      for (int base = 0; base < width; ++base) {
        const Vec freed = without(locked, outside[base] | crossings[base * base_step].missing);
        rivals[base * rivals_step] = without(rivals[base * rivals_step], freed);
      }
    }
  }

  // Two cells are a hidden pair if each holds the only rival of the other's digit. Their other candidates
  // are then no rivals.
  void discount_rivals_in_pairs(House house) {
    Segment cells[kMaxDigits];
    int size = 0;
    Vec once = hn::Zero(kTag);
    Vec twice = once;
    Vec thrice = once;
    for (const Cell cell : Layout::of(shape_).cells_in(house)) {
      const Vec wrong = load(state_.wrong[cell.index()]);
      cells[size++] = {load(state_.missing[cell.index()]), wrong};
      thrice |= twice & wrong;
      twice |= once & wrong;
      once |= wrong;
    }
    Vec freed = hn::Zero(kTag);
    for (int first = 1; first < size; ++first) {
      const Segment one = cells[first];
      const Vec lone_digit = without(one.missing, twice);
      const Vec lone_rivals = without(one.wrong, twice);
      // At most one cell holds that only rival.
      Segment other = {hn::Zero(kTag), hn::Zero(kTag)};
      for (const Segment& cell : std::span(cells).first(first)) {
        const Mask apart = is_empty(cell.wrong & lone_digit);
        other = {hn::IfThenElse(apart, other.missing, cell.missing),
                 hn::IfThenElse(apart, other.wrong, cell.wrong)};
      }
      const Vec only_here =
          without(one.wrong | other.wrong, twice) | without(one.wrong & other.wrong, thrice);
      freed |= hn::IfThenZeroElse(is_empty(other.missing & lone_rivals),
                                  without(only_here, one.missing | other.missing));
    }
    rivals_[house] = without(rivals_[house], freed);
  }

  Trials::State& state_;
  int first_lane_;
  Shape shape_;
  Score ceiling_;
  ByHouse lacking_;
  ByHouse rivals_;
};

Trials::LaneMask run_trials(Trials::State& state, Score ceiling, bool direct) {
  Trials::LaneMask stuck = 0;
  for (int first = 0; first < Trials::kLanes; first += static_cast<int>(hn::Lanes(kTag))) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(kTag, Solver(state, first, ceiling).run(direct), bytes.data());
    for (int at = 0; first + 8 * at < Trials::kLanes; ++at)
      stuck |= Trials::LaneMask{bytes[at]} << (first + 8 * at);
  }
  return stuck;
}

}  // namespace
}  // namespace nonet::generation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::generation {

HWY_EXPORT(run_trials);

Trials::Trials(Shape shape) : layout_(Layout::of(shape)) {
  state_.shape = shape;
  state_.wanted = {};
  clear();
}

void Trials::clear() { std::fill_n(state_.hidden.begin(), state_.shape.cell_count(), Sets{}); }

void Trials::load(int lane, const Grid& puzzle, const Grid& solution) {
  const auto clues = puzzle.values();
  const auto digits = solution.values();
  for (std::size_t cell = 0; cell < clues.size(); ++cell)
    state_.hidden[cell][lane] = static_cast<std::uint16_t>((1U << (digits[cell] - clues[cell])) >> 1);
}

void Trials::want_all(LaneMask lanes) {
  Sets digits;
  for (int lane = 0; lane < kLanes; ++lane) digits[lane] = (lanes >> lane & 1) != 0 ? 0xFFFF : 0;
  state_.wanted.fill(digits);
}

Trials::LaneMask Trials::run(Score ceiling, bool direct) {
  const LaneMask stuck = NONET_DISPATCH(run_trials)(state_, ceiling, direct);
  std::fill_n(state_.wanted.begin(), state_.shape.size(), Sets{});
  return stuck;
}

Grid Trials::stuck_at(int lane, const Grid& solution) const {
  Grid grid = solution;
  const std::span<std::uint8_t> values = grid.values();
  for (std::size_t cell = 0; cell < values.size(); ++cell)
    values[cell] *= static_cast<int>(state_.missing[cell][lane] == 0);
  return grid;
}

int Trials::wrong_candidates(int lane) const {
  int count = 0;
  for (const Sets& wrong : std::span(state_.wrong).first(state_.shape.cell_count()))
    count += std::popcount(wrong[lane]);
  return count;
}

}  // namespace nonet::generation
#endif
