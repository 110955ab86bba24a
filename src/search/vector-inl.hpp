// The vectors of the search and of the generator's trials: a set of digits, or a small number, in each 16-bit
// lane. Like every -inl file, this is compiled once for each target, so its guard toggles.
#if defined(NONET_SEARCH_VECTOR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SEARCH_VECTOR_INL
#undef NONET_SEARCH_VECTOR_INL
#else
#define NONET_SEARCH_VECTOR_INL
#endif

#include <hwy/highway.h>

#include <cstdint>

// HWY_UNROLL, in a kernel that is compiled for every shape. A browser downloads them all, so there only the
// one for 9x9 is unrolled.
#if HWY_ARCH_WASM
#define NONET_UNROLL_SHAPE(size, factor) HWY_UNROLL(((size) == 9 ? (factor) : 1))
#else
#define NONET_UNROLL_SHAPE(size, factor) HWY_UNROLL(factor)
#endif

HWY_BEFORE_NAMESPACE();
namespace nonet::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Lane = std::uint16_t;
using Tag = hn::CappedTag<Lane, 32>;
using Vector = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;

inline constexpr Tag kTag;
inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(kTag));

/// A vector in memory, where single lanes can be reached too.
struct alignas(kLanes * sizeof(Lane)) Slot {
  HWY_INLINE Vector load() const { return hn::Load(kTag, lanes); }
  HWY_INLINE void store(Vector vector) { hn::Store(vector, kTag, lanes); }

  Lane lanes[kLanes];
};

HWY_INLINE Vector splat(unsigned value) { return hn::Set(kTag, static_cast<Lane>(value)); }
/// For `TableLookupBytes`.
template <class... Bytes>
HWY_INLINE auto byte_table(Bytes... bytes) {
  return hn::Dup128VecFromValues(hn::Repartition<std::uint8_t, Tag>(), bytes...);
}
inline constexpr auto add = [](Vector a, Vector b) HWY_ATTR { return a + b; };
inline constexpr auto unite = [](Vector a, Vector b) HWY_ATTR { return a | b; };
HWY_INLINE Mask is_empty(Vector set) { return set == hn::Zero(kTag); }
HWY_INLINE Vector without_lowest(Vector set) { return set & (set + splat(0xFFFF)); }

/// The set if it has one digit, and else nothing. With lowest bit b this is (2b - 1) - (set - 1), and a set
/// with another bit is at least 3b.
HWY_INLINE Vector if_single(Vector set) {
  const Vector less = set + splat(0xFFFF);
  return hn::SaturatedSub(set ^ less, less);
}

/// Before AVX-512, x86 takes seven instructions and four registers to count the bits of a lane.
inline constexpr bool kCountingIsSlow = HWY_ARCH_X86 && HWY_TARGET > HWY_AVX3_DL;

HWY_INLINE Vector size_of(Vector set) {
  if constexpr (kCountingIsSlow) {
    // Two instructions fewer than Highway's own emulation for 16 bits.
    return hn::SumsOf2(hn::PopulationCount(hn::BitCast(hn::Repartition<std::uint8_t, Tag>(), set)));
  } else {
    return hn::PopulationCount(set);
  }
}

template <int kMost>
HWY_INLINE Mask has_at_most(Vector set) {
  if constexpr (kCountingIsSlow && kMost <= 4) {
    for (int digit = 0; digit < kMost; ++digit) set = without_lowest(set);
    return is_empty(set);
  } else {
    return size_of(set) < splat(kMost + 1);
  }
}

/// Moves lanes about. Working the permutation out once makes it one instruction a slot, or a few.
class Permutation {
 public:
  explicit Permutation(Vector sources) : indices_(hn::IndicesFromVec(kTag, sources & splat(kLanes - 1))) {}
  HWY_INLINE Vector operator()(Vector vector) const { return hn::TableLookupLanes(vector, indices_); }

 private:
  decltype(hn::IndicesFromVec(kTag, Vector())) indices_;
};

HWY_INLINE std::uint32_t bits_of(Mask mask) {
  std::uint8_t bytes[8] = {};
  hn::StoreMaskBits(kTag, mask, bytes);
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | static_cast<std::uint32_t>(bytes[3]) << 24;
}

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
