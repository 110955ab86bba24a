// The kernel's vector type: a set of digits, or a small number, in each 16-bit lane.
// Like every -inl file, this is compiled once for each target, so its guard toggles.
#if defined(NONET_SEARCH_VECTOR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef NONET_SEARCH_VECTOR_INL
#undef NONET_SEARCH_VECTOR_INL
#else
#define NONET_SEARCH_VECTOR_INL
#endif

#include <hwy/highway.h>

#include <cstdint>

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
HWY_INLINE Mask is_empty(Vector set) { return set == hn::Zero(kTag); }
HWY_INLINE Vector without_lowest(Vector set) { return set & (set + splat(0xFFFF)); }

HWY_INLINE Vector size_of(Vector set) {
#if HWY_ARCH_X86 && HWY_TARGET > HWY_AVX3_DL
  // Two instructions fewer than Highway's own emulation for 16 bits.
  return hn::SumsOf2(hn::PopulationCount(hn::BitCast(hn::Repartition<std::uint8_t, Tag>(), set)));
#else
  return hn::PopulationCount(set);
#endif
}

HWY_INLINE std::uint32_t bits_of(Mask mask) {
  std::uint8_t bytes[8] = {};
  hn::StoreMaskBits(kTag, mask, bytes);
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | static_cast<std::uint32_t>(bytes[3]) << 24;
}

}  // namespace nonet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
