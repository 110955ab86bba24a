// Singles in a trial. The solution is known, so there is nothing to count: a digit is a hidden single where
// its house has no wrong candidate of it left, and a naked single where its cell has none.
#if defined(NONET_GENERATE_SINGLES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_GENERATE_SINGLES_INL
#undef NONET_GENERATE_SINGLES_INL
#else
#define NONET_GENERATE_SINGLES_INL
#endif

#include "generate/trials.hpp"
#include "search/vector-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::generation::HWY_NAMESPACE {

using namespace nonet::HWY_NAMESPACE;
static_assert(Trials::kLanes % kLanes == 0);

HWY_INLINE Vector without(Vector digits, Vector others) { return hn::AndNot(others, digits); }

struct ByHouse {
  Vector& operator[](House house) { return sets[logic::slot_of(house)]; }
  Vector& row(int index) { return (*this)[{HouseKind::row, index}]; }
  Vector& column(int index) { return (*this)[{HouseKind::column, index}]; }

  Vector sets[logic::kHouseSlots];
};

/// One vector's worth of the lanes of an array by cell.
class ByCell {
 public:
  ByCell(std::span<Trials::Sets> sets, int first_lane) : first_(sets[0].data() + first_lane) {}

  HWY_INLINE Vector operator[](std::ptrdiff_t cell) const { return hn::Load(kTag, at(cell)); }
  HWY_INLINE Vector operator[](Cell cell) const { return (*this)[cell.index()]; }
  HWY_INLINE Vector set(std::ptrdiff_t cell, Vector digits) const {
    hn::Store(digits, kTag, at(cell));
    return digits;
  }
  HWY_INLINE void keep(Cell cell, Vector digits) const { set(cell.index(), (*this)[cell] & digits); }

 private:
  std::uint16_t* at(std::ptrdiff_t cell) const { return first_ + cell * Trials::kLanes; }

  std::uint16_t* first_;
};

/// One vector's worth of the lanes of a trial.
struct Slice {
  Slice(Trials::State& state, const Frame& its_frame, int first_lane)
      : frame(its_frame),
        geometry(*frame.geometry),
        solution(state.solution, first_lane),
        hidden(state.hidden, first_lane),
        missing(state.missing, first_lane),
        wrong(state.wrong, first_lane) {}

  const Frame& frame;
  const logic::Geometry& geometry;
  ByCell solution;
  ByCell hidden;
  ByCell missing;
  ByCell wrong;
  /// The digits that a house still lacks.
  ByHouse lacking;
  /// Those that have a wrong candidate in it.
  ByHouse rivals;
};

// Calls `visit(cell, common)` for each cell, with what its row, column and rectangular box have in common in
// `in`, and unites the answers by house in `out`. It goes down a stack of `kWidth` columns at a time, which
// stay in registers.
template <int kWidth, class Visit>
HWY_INLINE void sweep(Shape shape, bool has_boxes, ByHouse& in, ByHouse& out, const Visit& visit) {
  const std::ptrdiff_t size = shape.size();
  const std::ptrdiff_t height = shape.box_rows();
  for (int row = 0; row < size; ++row) out.row(row) = hn::Zero(kTag);
  for (int left = 0; left < size; left += kWidth) {
    Vector in_columns[kWidth], out_columns[kWidth];
    for (int at = 0; at < kWidth; ++at) {
      in_columns[at] = in.column(left + at);
      out_columns[at] = hn::Zero(kTag);
    }
    const Vector* const in_rows = &in.row(0);
    Vector* const out_rows = &out.row(0);
    for (std::ptrdiff_t top = 0; top < size; top += height) {
      const House box = {HouseKind::box, static_cast<int>(top) + left / kWidth};
      const Vector in_box = has_boxes ? in[box] : splat(0xFFFF);
      Vector of_box = hn::Zero(kTag);
      HWY_UNROLL(1)
      for (std::ptrdiff_t row = top; row < top + height; ++row) {
        const Vector common = in_rows[row] & in_box;
        Vector of_segment = hn::Zero(kTag);
        HWY_UNROLL(8)
        for (int at = 0; at < kWidth; ++at) {
          const Vector digits = visit(row * size + left + at, common & in_columns[at]);
          out_columns[at] |= digits;
          of_segment |= digits;
        }
        out_rows[row] |= of_segment;
        of_box |= of_segment;
      }
      if (has_boxes) out[box] = of_box;
    }
    for (int at = 0; at < kWidth; ++at) out.column(left + at) = out_columns[at];
  }
}

template <int kWidth = 2, class Visit>
HWY_INLINE void sweep_any(Shape shape, bool has_boxes, ByHouse& in, ByHouse& out, const Visit& visit) {
  if constexpr (kWidth > kMaxDigits / 2) {
    sweep<1>(shape, false, in, out, visit);
  } else if (shape.box_columns() == kWidth) {
    sweep<kWidth>(shape, has_boxes, in, out, visit);
  } else {
    sweep_any<kWidth + 1>(shape, has_boxes, in, out, visit);
  }
}

// The same for all houses. `visit` narrows the cell's entry in `cells`, and returns it.
template <class Visit>
HWY_INLINE void narrow_cells(const Slice& slice, ByCell cells, ByHouse& in, ByHouse& out,
                             const Visit& visit) {
  for (const House house : slice.frame.irregular_houses) {
    const Vector common = in[house];
    for (const Cell cell : slice.geometry.cells_in(house)) cells.keep(cell, common);
  }
  sweep_any(slice.geometry.shape(), slice.geometry.rules().has_boxes(), in, out, visit);
  for (const House house : slice.frame.irregular_houses) {
    Vector any = hn::Zero(kTag);
    for (const Cell cell : slice.geometry.cells_in(house)) any |= cells[cell];
    out[house] = any;
  }
}

/// Makes every hidden digit missing and every other digit a wrong candidate, and finds what the houses lack.
inline HWY_NOINLINE void start_afresh(Slice& slice) {
  const auto visit = [hidden = slice.hidden, missing = slice.missing, wrong = slice.wrong](
                         std::ptrdiff_t cell, Vector /*rivalled*/) HWY_ATTR {
    const Vector digit = hidden[cell];
    wrong.set(cell, hn::Not(digit));
    return missing.set(cell, digit);
  };
  narrow_cells(slice, slice.missing, slice.rivals, slice.lacking, visit);
}

/// Drops the wrong candidates that see a found digit, and finds the rivals.
inline HWY_NOINLINE void find_rivals(Slice& slice) {
  const ByCell solution = slice.solution;
  const ByCell missing = slice.missing;
  const ByCell wrong = slice.wrong;
  for (const auto [one, other] : slice.frame.distant_peers) {
    wrong.keep(one, hn::Not(solution[other] ^ missing[other]));
    wrong.keep(other, hn::Not(solution[one] ^ missing[one]));
  }
  narrow_cells(slice, wrong, slice.lacking, slice.rivals, [=](std::ptrdiff_t cell, Vector lacking) HWY_ATTR {
    return wrong.set(cell, hn::IfThenZeroElse(is_empty(missing[cell]), wrong[cell] & lacking));
  });
}

/// Leaves missing the digits that are no singles, and finds what the houses then lack.
template <bool kNakedToo>
HWY_NOINLINE void place_singles(Slice& slice) {
  const ByCell missing = slice.missing;
  const ByCell wrong = slice.wrong;
  narrow_cells(
      slice, missing, slice.rivals, slice.lacking, [=](std::ptrdiff_t cell, Vector rivalled) HWY_ATTR {
        const Vector digit = missing[cell] & rivalled;
        return missing.set(cell, kNakedToo ? hn::IfThenZeroElse(is_empty(wrong[cell]), digit) : digit);
      });
}

}  // namespace nonet::generation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
