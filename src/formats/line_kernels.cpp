#include "formats/line_kernels.hpp"

#include <algorithm>
#include <cstring>

#include "formats/text/strings.hpp"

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

enum class Cells { unreadable, full, with_blanks };

HWY_INLINE Cells decode_cells(const char* text, Shape shape, std::uint8_t* values) {
  const std::size_t count = shape.cell_count();
  auto stray = hn::FirstN(kBytes, 0);
  auto blank = stray;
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
    blank = hn::Or(blank, hn::And(inside, hn::Eq(value, splat(0))));
  }
  if (!hn::AllFalse(kBytes, stray)) return Cells::unreadable;
  return hn::AllFalse(kBytes, blank) ? Cells::full : Cells::with_blanks;
}

// The first of two symbols or of a control character other than TAB, or else something from `end` on.
HWY_INLINE const char* find_stop(const char* text, const char* end, char one, char other) {
  for (; text < end; text += hn::Lanes(kBytes)) {
    const auto symbol = load(text);
    const auto control = hn::AndNot(hn::Eq(symbol, splat('\t')), hn::Lt(symbol, splat(' ')));
    const auto wanted = hn::Or(hn::Eq(symbol, splat(one)), hn::Eq(symbol, splat(other)));
    const std::intptr_t lane = hn::FindFirstTrue(kBytes, hn::Or(control, wanted));
    if (lane >= 0) return text + lane;
  }
  return text;
}

// Where the first `stop` stands that no quotes hide, or a line's end. It gives `end` for a quote in the
// middle of a field, which hides nothing.
HWY_INLINE const char* skip_fields(const char* start, const char* end, char separator, char stop) {
  bool quoted = false;
  for (const char* text = start;; quoted = !quoted, ++text) {
    text = find_stop(text, end, '"', quoted ? '"' : stop);
    if (text >= end || *text != '"') return quoted ? end : text;
    if (!quoted && text > start && text[-1] != separator && text[-1] != '"') return end;
  }
}

HWY_INLINE const char* find_cells(const char* line, const char* end, const LinePattern& pattern) {
  if (*line == '#' || *line == '%' || *line == '/' || *line == kByteOrderMark[0]) return nullptr;
  for (std::size_t column = 0; column < pattern.column; ++column) {
    const char* const stop = skip_fields(line, end, pattern.separator, pattern.separator);
    if (stop >= end || *stop != pattern.separator) return nullptr;
    // Without a header, an earlier field of a puzzle's length would be the puzzle.
    if (!pattern.is_table && stop - line >= Shape(2, 2).cell_count()) return nullptr;
    line = stop + 1;
  }
  return line;
}

// Where a tail ends that says nothing new about the puzzle; `end` for any other.
HWY_INLINE const char* skip_tail(const char* tail, const char* end, const LinePattern& pattern) {
  if (*tail == '\n' || *tail == '\r') return pattern.needs_tail ? end : tail;
  if (pattern.is_table)
    return *tail == pattern.separator ? skip_fields(tail, end, pattern.separator, '\n') : end;
  if (*tail != ' ' && *tail != '\t' && *tail != ',' && *tail != ';' && *tail != ':') return end;
  for (;; ++tail) {
    tail = find_stop(tail, end, '=', '=');
    if (tail >= end || *tail != '=') return tail;
    if (lower(tail[-1]) == 'x') return end;
  }
}

}  // namespace

std::size_t decode(std::string_view text, const LinePattern& pattern, bool last_was_full,
                   std::uint8_t* values, std::span<LineBounds> bounds) {
  const Shape shape = pattern.shape;  // The byte stores below could alias the original.
  const std::string_view box_tail = pattern.box_tail;
  const std::size_t cell_count = shape.cell_count();
  const char* const end = text.data() + text.size();
  const char* line = text.data();
  std::size_t count = 0;
  for (; count < bounds.size() && line < end; ++count, values += cell_count) {
    const char* first = find_cells(line, end, pattern);
    if (first == nullptr) break;
    const bool quoted = pattern.is_table && *first == '"';
    if (quoted) ++first;
    const Cells cells = decode_cells(first, shape, values);
    if (cells == Cells::unreadable || (cells == Cells::full && !last_was_full)) break;
    last_was_full = cells == Cells::full;

    const char* tail = first + cell_count;
    if (quoted && *tail++ != '"') break;
    if (!box_tail.empty() && std::memcmp(tail, box_tail.data(), box_tail.size()) != 0) break;
    const char* stop = skip_tail(tail + box_tail.size(), end, pattern);
    if (stop < end && *stop == '\r') ++stop;
    if (stop >= end || *stop != '\n' || stop - line > kLongestVectorLine) break;
    line = stop + 1;
    bounds[count] = {static_cast<std::uint32_t>(tail - text.data()),
                     static_cast<std::uint32_t>(line - text.data())};
  }
  return count;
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
HWY_EXPORT(encode);

std::size_t decode_lines(std::string_view text, const LinePattern& pattern, bool last_was_full,
                         std::uint8_t* values, std::span<LineBounds> bounds) {
  return NONET_DISPATCH(decode)(text, pattern, last_was_full, values, bounds);
}

void encode_lines(GridSpan grids, std::string_view symbols, std::string_view ending, char* text) {
  NONET_DISPATCH(encode)(grids, symbols, ending, text);
}

}  // namespace nonet::formats
#endif
