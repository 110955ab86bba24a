#include "magic/kernels.hpp"

#include "magic/cells.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "magic/kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "platform/dispatch.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::magic::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// The compiler vectorises this for each target once it knows the stride.
template <class T>
HWY_INLINE void narrow(const std::byte* HWY_RESTRICT from, std::ptrdiff_t stride, std::ptrdiff_t count,
                       std::uint8_t* HWY_RESTRICT out) {
  for (std::ptrdiff_t at = 0; at < count; ++at) {
    const T value = load<T>(from + at * stride);
    out[at] = value > 0 && value <= 9 ? static_cast<std::uint8_t>(value) : 0;
  }
}

void narrow_row(const Matrix& grid, std::size_t row, std::uint8_t* out) {
  with_element(grid.element, [&]<class T>(T) HWY_ATTR {
    const auto count = static_cast<std::ptrdiff_t>(grid.columns);
    if (grid.column_stride == sizeof(T)) return narrow<T>(grid.address(row), sizeof(T), count, out);
    narrow<T>(grid.address(row), grid.column_stride, count, out);
  });
}

// A lane holds one window.
//
//     a b c      With 5 in the centre, 10 in each opposite pair, and 15 in the top row and the left
//     d e f      column, the corners a and c fix every other cell, even in bytes that wrap around.
//     g h i      The eight normal squares are those where one of them is 1 away from 5 and the other 3.
template <class D, class Load>
HWY_INLINE auto is_lo_shu(D bytes, const Load& cell) {
  const hn::RebindToSigned<D> signed_bytes;
  const auto five = hn::Set(bytes, 5), ten = hn::Set(bytes, 10), fifteen = hn::Set(bytes, 15);
  const auto d = cell(1, 0), e = cell(1, 1), f = cell(1, 2);
  const auto middle = hn::AndNot(d == five, ((e ^ five) | ((d + f) ^ ten)) == hn::Zero(bytes));
  // Most vectors of most grids end here.
  if (hn::AllFalse(bytes, middle)) return middle;

  const auto a = cell(0, 0), b = cell(0, 1), c = cell(0, 2);
  const auto g = cell(2, 0), h = cell(2, 1), i = cell(2, 2);
  const auto from_five = [&](auto corner) HWY_ATTR {
    return hn::BitCast(bytes, hn::Abs(hn::BitCast(signed_bytes, corner - five)));
  };
  const auto pairs = ((a + i) ^ ten) | ((b + h) ^ ten) | ((c + g) ^ ten);
  const auto lines = ((a + b + c) ^ fifteen) | ((a + d + g) ^ fifteen);
  const auto corners = ((from_five(a) + from_five(c)) ^ hn::Set(bytes, 4)) | (a & hn::Set(bytes, 1));
  return hn::And(middle, hn::Or3(pairs, lines, corners) == hn::Zero(bytes));
}

// The bottom row is new, and the processor's own prefetching does not keep up with it.
constexpr std::size_t kPrefetchBytes = 2048;
constexpr std::size_t kBlockBytes = 16;

std::size_t count_lo_shu(std::array<const std::uint8_t*, 3> rows, std::size_t windows, std::uint8_t* marks) {
  const hn::ScalableTag<std::uint8_t> bytes;
  const std::size_t lanes = hn::Lanes(bytes);
  std::size_t count = 0;
  std::size_t at = 0;
  // Wide loads that straddle cache lines cost most of the time, so a row takes two and not three.
  for (; at + lanes + kBlockBytes <= windows; at += lanes) {
    hwy::Prefetch(rows[2] + at + kPrefetchBytes);
    const auto found = is_lo_shu(bytes, [&](int row, int column) HWY_ATTR {
      const auto here = hn::LoadU(bytes, rows[row] + at),
                 next = hn::LoadU(bytes, rows[row] + at + kBlockBytes);
      if (column == 0) return here;
      return column == 1 ? hn::CombineShiftRightBytes<1>(bytes, next, here)
                         : hn::CombineShiftRightBytes<2>(bytes, next, here);
    });
    count += hn::CountTrue(bytes, found);
    if (marks != nullptr) hn::StoreU(hn::VecFromMask(bytes, found), bytes, marks + at);
  }
  // The lanes past the end hold zeros, which are no square.
  for (; at < windows; at += lanes) {
    const auto found = is_lo_shu(bytes, [&](int row, int column) HWY_ATTR {
      return hn::LoadN(bytes, rows[row] + at + column, windows - at);
    });
    count += hn::CountTrue(bytes, found);
    if (marks != nullptr) hn::StoreN(hn::VecFromMask(bytes, found), bytes, marks + at, windows - at);
  }
  return count;
}

template <class D, class Load>
HWY_INLINE auto is_balanced(D words, const Corners& corners, std::uint32_t modulus, const Load& load) {
  const auto sum = [&](const std::uint32_t* first, const std::uint32_t* second) HWY_ATTR {
    const auto whole = load(first) + load(second);
    return hn::Min(whole, whole - hn::Set(words, modulus));
  };
  return sum(corners.top_left, corners.bottom_right) == sum(corners.top_right, corners.bottom_left);
}

std::size_t find_balance(const Corners& corners, std::uint32_t modulus, std::size_t from, std::size_t to) {
  const hn::ScalableTag<std::uint32_t> words;
  const std::size_t lanes = hn::Lanes(words);
  std::size_t at = from;
  for (; at + lanes <= to; at += lanes) {
    const auto found = is_balanced(words, corners, modulus, [&](const std::uint32_t* row) HWY_ATTR {
      return hn::LoadU(words, row + at);
    });
    if (!hn::AllFalse(words, found)) return at + hn::FindKnownFirstTrue(words, found);
  }
  // The first lane past the end holds zeros, which balance.
  const auto found = is_balanced(words, corners, modulus, [&](const std::uint32_t* row) HWY_ATTR {
    return hn::LoadN(words, row + at, to - at);
  });
  return at + hn::FindKnownFirstTrue(words, found);
}

}  // namespace
}  // namespace nonet::magic::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::magic {

HWY_EXPORT(narrow_row);
HWY_EXPORT(count_lo_shu);
HWY_EXPORT(find_balance);

void narrow_row(const Matrix& grid, std::size_t row, std::uint8_t* out) {
  NONET_DISPATCH(narrow_row)(grid, row, out);
}

std::size_t count_lo_shu(const std::array<const std::uint8_t*, 3>& rows, std::size_t windows,
                         std::uint8_t* marks) {
  return NONET_DISPATCH(count_lo_shu)(rows, windows, marks);
}

std::size_t find_balance(const Corners& corners, std::uint32_t modulus, std::size_t from, std::size_t to) {
  return NONET_DISPATCH(find_balance)(corners, modulus, from, to);
}

}  // namespace nonet::magic
#endif
