// The direct techniques in a trial. Each strikes out rivals, so that a digit may count as a hidden single.
#if defined(NONET_GENERATE_DIRECT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_GENERATE_DIRECT_INL
#undef NONET_GENERATE_DIRECT_INL
#else
#define NONET_GENERATE_DIRECT_INL
#endif

#include "generate/singles-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::generation::HWY_NAMESPACE {

/// A digit that one house has only where it crosses the cover is no rival in the rest of the cover. That may
/// leave it unrivalled in another of the houses.
inline void discount_locked_rivals(Slice& slice, const Frame::Crossings& crossings) {
  const int size = slice.geometry.shape().size();
  Vector kept[kMaxDigits];
  Vector locked = hn::Zero(kTag);
  for (int at = 0; const auto& [house, cells, in_cover] : crossings) {
    Vector inside = hn::Zero(kTag);
    Vector outside = hn::Zero(kTag);
    for (int place = 0; place < in_cover; ++place) inside |= slice.missing[cells[place]];
    for (int place = in_cover; place < size; ++place) outside |= slice.wrong[cells[place]];
    locked |= without(inside, outside);
    kept[at++] = inside | outside;
  }
  for (int at = 0; const Frame::Crossing& crossing : crossings)
    slice.rivals[crossing.house] = without(slice.rivals[crossing.house], without(locked, kept[at++]));
}

/// Two cells are a hidden pair if each holds the only rival of the other's digit. Their other candidates
/// are then no rivals.
inline void discount_rivals_in_pairs(Slice& slice, House house) {
  const std::span<const Cell> cells = slice.geometry.cells_in(house);
  Vector candidates[kMaxDigits];
  Vector once = hn::Zero(kTag);
  Vector twice = once;
  Vector thrice = once;
  for (int at = 0; const Cell cell : cells) {
    const Vector wrong = slice.wrong[cell];
    candidates[at++] = wrong | slice.missing[cell];
    thrice |= twice & wrong;
    twice |= once & wrong;
    once |= wrong;
  }
  // The digits that just one cell of some pair has, and those that both have.
  Vector in_one = hn::Zero(kTag);
  Vector in_both = in_one;
  for (std::size_t first = 1; first < cells.size(); ++first) {
    const Vector lone_digit = without(slice.missing[cells[first]], twice);
    const Vector lone_rivals = without(slice.wrong[cells[first]], twice);
    // At most one cell holds that only rival.
    Vector other = hn::Zero(kTag);
    for (const Vector earlier : std::span(candidates).first(first))
      other = hn::IfThenElse(is_empty(earlier & lone_digit), other, earlier);
    in_one |= hn::IfThenZeroElse(is_empty(other & lone_rivals), candidates[first] ^ other);
    in_both |= hn::IfThenZeroElse(is_empty(other & lone_rivals), candidates[first] & other);
  }
  const Vector freed = without(in_one, twice) | (in_both & without(twice, thrice));
  slice.rivals[house] = without(slice.rivals[house], freed);
}

}  // namespace nonet::generation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
