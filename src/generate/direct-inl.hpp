// The direct techniques in a trial. Each strikes out rivals, so that a digit may count as a hidden single.
#if defined(NONET_GENERATE_DIRECT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_GENERATE_DIRECT_INL
#undef NONET_GENERATE_DIRECT_INL
#else
#define NONET_GENERATE_DIRECT_INL
#endif

#include "generate/singles-inl.hpp"
#include "grid/chute.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::generation::HWY_NAMESPACE {

// What the cells hold where a line crosses a box.
struct Segment {
  Vector missing;
  Vector wrong;
};

// Lines and boxes play either part: a digit that one `base` house has only where it crosses a `cover`
// house is no rival in the rest of the cover, which may leave it unrivalled in another base.
HWY_INLINE void discount_locked(const Segment* segments, int width, int cover_step, int base_step,
                                Vector* rivals, int rivals_step) {
  for (int cover = 0; cover < width; ++cover) {
    const Segment* const crossings = segments + cover * cover_step;
    Vector outside[kMaxDigits / 2];
    Vector locked = hn::Zero(kTag);
    for (int base = 0; base < width; ++base) {
      outside[base] = hn::Zero(kTag);
      for (int other = 0; other < width; ++other) {
        if (other != cover) outside[base] |= segments[other * cover_step + base * base_step].wrong;
      }
      locked |= without(crossings[base * base_step].missing, outside[base]);
    }
    for (int base = 0; base < width; ++base) {
      const Vector freed = without(locked, outside[base] | crossings[base * base_step].missing);
      rivals[base * rivals_step] = without(rivals[base * rivals_step], freed);
    }
  }
}

/// Direct pointing and, if asked, claiming, band by band or stack by stack.
inline void discount_locked_rivals(Slice& slice, HouseKind lines, bool claiming_too) {
  const Shape shape = slice.state.shape;
  const bool in_rows = lines == HouseKind::row;
  const int size = shape.size();
  const int width = chute_width(shape, lines);
  const int length = size / width;
  const int along = in_rows ? 1 : size;
  const int across = in_rows ? size : 1;
  for (int first = 0; first < size; first += width) {
    Segment segments[kMaxDigits * kMaxDigits / 4];  // Line by line, and box by box within.
    for (int line = 0; line < width; ++line) {
      for (int box = 0, cell = (first + line) * across; box < width; ++box) {
        Segment segment = {hn::Zero(kTag), hn::Zero(kTag)};
        for (int at = 0; at < length; ++at, cell += along) {
          segment.missing |= slice.load(slice.state.missing[cell]);
          segment.wrong |= slice.load(slice.state.wrong[cell]);
        }
        segments[line * width + box] = segment;
      }
    }
    if (in_rows) {
      discount_locked(segments, width, width, 1, &slice.rivals.box(first), 1);
    } else {
      discount_locked(segments, width, width, 1, &slice.rivals.box(first / width), length);
    }
    if (claiming_too) discount_locked(segments, width, 1, width, &slice.rivals[{lines, first}], 1);
  }
}

/// Two cells are a hidden pair if each holds the only rival of the other's digit. Their other candidates
/// are then no rivals.
inline void discount_rivals_in_pairs(Slice& slice, House house) {
  Segment cells[kMaxDigits];
  int size = 0;
  Vector once = hn::Zero(kTag);
  Vector twice = once;
  Vector thrice = once;
  for (const Cell cell : Layout::of(slice.state.shape).cells_in(house)) {
    const Vector wrong = slice.load(slice.state.wrong[cell.index()]);
    cells[size++] = {slice.load(slice.state.missing[cell.index()]), wrong};
    thrice |= twice & wrong;
    twice |= once & wrong;
    once |= wrong;
  }
  Vector freed = hn::Zero(kTag);
  for (int first = 1; first < size; ++first) {
    const Segment one = cells[first];
    const Vector lone_digit = without(one.missing, twice);
    const Vector lone_rivals = without(one.wrong, twice);
    // At most one cell holds that only rival.
    Segment other = {hn::Zero(kTag), hn::Zero(kTag)};
    for (const Segment& cell : std::span(cells).first(first)) {
      const Mask apart = is_empty(cell.wrong & lone_digit);
      other = {hn::IfThenElse(apart, other.missing, cell.missing),
               hn::IfThenElse(apart, other.wrong, cell.wrong)};
    }
    const Vector only_here =
        without(one.wrong | other.wrong, twice) | without(one.wrong & other.wrong, thrice);
    freed |= hn::IfThenZeroElse(is_empty(other.missing & lone_rivals),
                                without(only_here, one.missing | other.missing));
  }
  slice.rivals[house] = without(slice.rivals[house], freed);
}

}  // namespace nonet::generation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
