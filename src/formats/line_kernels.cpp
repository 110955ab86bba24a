#include "formats/line_kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "formats/line_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "platform/dispatch.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::formats::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, kKernelSlack>;
constexpr Bytes kBytes;

HWY_INLINE hn::Vec<Bytes> splat(int byte) { return hn::Set(kBytes, static_cast<std::uint8_t>(byte)); }
HWY_INLINE hn::Vec<Bytes> load(const char* text) {
  return hn::LoadU(kBytes, reinterpret_cast<const std::uint8_t*>(text));
}

// By the size of a grid: the number of each cell's column.
constexpr auto kColumns = [] {
  std::array<std::array<std::uint8_t, kMaxCells + kKernelSlack>, kMaxDigits + 1> columns{};
  for (int size = 1; size <= kMaxDigits; ++size) {
    for (int at = 0; at < size * size; ++at) columns[size][at] = static_cast<std::uint8_t>(at % size + 1);
  }
  return columns;
}();

}  // namespace

HWY_INLINE Cells decode(const char* text, Shape shape, std::uint8_t* values) {
  const std::size_t count = shape.cell_count();
  auto stray = hn::FirstN(kBytes, 0);
  auto out_of_column = stray;
  std::size_t digits = 0;
  for (std::size_t at = 0; at < count; at += hn::Lanes(kBytes)) {
    const auto symbol = load(text + at);
    auto value = hn::Sub(symbol, splat('0'));
    if (shape.size() > 9) {
      // Here a `0` may be a digit, so it counts as stray.
      const auto letter = hn::SaturatedAdd(hn::Sub(symbol, splat('A')), splat(10));
      value = hn::IfThenElse(hn::Lt(hn::Sub(symbol, splat('1')), splat(9)), value, letter);
    }
    value = hn::IfThenZeroElse(hn::Eq(symbol, splat('.')), value);
    hn::StoreU(value, kBytes, values + at);
    const auto inside = hn::FirstN(kBytes, std::min(count - at, hn::Lanes(kBytes)));
    stray = hn::Or(stray, hn::And(inside, hn::Gt(value, splat(shape.size()))));
    const auto is_digit = hn::And(inside, hn::Ne(value, splat(0)));
    const auto column = hn::LoadU(kBytes, kColumns[shape.size()].data() + at);
    out_of_column = hn::Or(out_of_column, hn::And(is_digit, hn::Ne(value, column)));
    digits += hn::CountTrue(kBytes, is_digit);
  }
  if (!hn::AllFalse(kBytes, stray)) return Cells::unreadable;
  const bool has_few_blanks = 2 * static_cast<int>(count - digits) <= 3 * shape.size();
  if (hn::AllFalse(kBytes, out_of_column)) return Cells::unusual;
  return digits == count ? Cells::full : has_few_blanks ? Cells::unusual : Cells::puzzle;
}

std::size_t decode_run(std::string_view text, std::string_view gap, Shape shape, std::size_t most,
                       std::uint8_t* values) {
  const std::size_t cells = shape.cell_count();
  most = std::min(most, text.size() / (cells + gap.size()));
  const auto wanted = load(gap.data());
  const auto in_gap = hn::FirstN(kBytes, gap.size());
  std::size_t count = 0;
  for (const char* next = text.data(); count < most; ++count, next += cells + gap.size()) {
    if (!hn::AllFalse(kBytes, hn::And(in_gap, hn::Ne(load(next + cells), wanted)))) break;
    if (decode(next, shape, values + count * cells) != Cells::puzzle) break;
  }
  return count;
}

std::optional<std::size_t> split(std::string_view text, char separator, std::span<std::string_view> fields) {
  std::size_t count = 0;
  for (std::size_t start = 0, block = 0; block < text.size(); block += hn::Lanes(kBytes)) {
    const auto symbol = load(text.data() + block);
    const auto is_control = hn::Lt(symbol, splat(' '));
    const auto marks =
        hn::Or(is_control, hn::Or(hn::Eq(symbol, splat(separator)), hn::Eq(symbol, splat('"'))));
    std::uint64_t bits = 0;
    hn::StoreMaskBits(kBytes, marks, reinterpret_cast<std::uint8_t*>(&bits));
    for (; bits != 0; bits &= bits - 1) {
      const std::size_t at = block + std::countr_zero(bits);
      const char mark = text.data()[at];
      if (count == fields.size() || (mark != separator && mark != '\n' && mark != '\r')) return std::nullopt;
      fields[count++] = {text.data() + start, at - start};
      if (mark != separator) return count == fields.size() ? std::optional(at) : std::nullopt;
      start = at + 1;
    }
  }
  return std::nullopt;
}

std::size_t find(std::string_view text, char one, char two, char three) {
  for (std::size_t at = 0; at < text.size(); at += hn::Lanes(kBytes)) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data() + at);
    const std::size_t left = text.size() - at;
    const auto symbol = left >= hn::Lanes(kBytes) ? hn::LoadU(kBytes, bytes) : hn::LoadN(kBytes, bytes, left);
    const auto wanted =
        hn::Or(hn::Or(hn::Eq(symbol, splat(one)), hn::Eq(symbol, splat(two))), hn::Eq(symbol, splat(three)));
    const std::intptr_t lane = hn::FindFirstTrue(kBytes, wanted);
    if (lane >= 0) return std::min(at + lane, text.size());
  }
  return text.size();
}

void encode(GridSpan grids, std::string_view symbols, std::string_view ending, char* text) {
  const std::size_t cell_count = grids.shape().cell_count();
  const auto blank = splat(symbols[0]);
  const auto digits = hn::LoadDup128(kBytes, reinterpret_cast<const std::uint8_t*>(symbols.data()) + 1);
  const std::uint8_t* const end = grids.values().data() + grids.values().size();
  for (const std::uint8_t* values = grids.values().data(); values < end; values += cell_count) {
    for (std::size_t at = 0; at < cell_count; at += hn::Lanes(kBytes)) {
      const std::size_t left = end - (values + at);
      const auto value =
          left >= hn::Lanes(kBytes) ? hn::LoadU(kBytes, values + at) : hn::LoadN(kBytes, values + at, left);
      const auto digit =
          hn::TableLookupBytes(digits, hn::And(hn::Sub(value, splat(1)), splat(kMaxDigits - 1)));
      hn::StoreU(hn::IfThenElse(hn::Eq(value, splat(0)), blank, digit), kBytes,
                 reinterpret_cast<std::uint8_t*>(text + at));
    }
    text += cell_count;
    if (ending.size() == 1) {
      *text++ = ending[0];
    } else {
      text = std::ranges::copy(ending, text).out;
    }
  }
}

}  // namespace nonet::formats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::formats {

HWY_EXPORT(decode);
HWY_EXPORT(decode_run);
HWY_EXPORT(split);
HWY_EXPORT(find);
HWY_EXPORT(encode);

DecodeCells* cell_decoder() { return NONET_DISPATCH(decode); }
SplitLine* line_splitter() { return NONET_DISPATCH(split); }

std::size_t decode_cell_run(std::string_view text, std::string_view gap, Shape shape, std::size_t most,
                            std::uint8_t* values) {
  return NONET_DISPATCH(decode_run)(text, gap, shape, most, values);
}

std::size_t find_first(std::string_view text, char one, char two, char three) {
  static auto* const kernel = NONET_DISPATCH(find);
  return kernel(text, one, two, three);
}

void encode_lines(GridSpan grids, std::string_view symbols, std::string_view ending, char* text) {
  NONET_DISPATCH(encode)(grids, symbols, ending, text);
}

}  // namespace nonet::formats
#endif
