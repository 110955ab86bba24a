// One pass of vectors checks a row and finds the last digit of each number. Numbers that fit a byte are
// worked out in the same pass; if there are others, a second pass takes each eight digits at a time.
#include "formats/magic/plain_rows.hpp"

#include <bit>
#include <charconv>
#include <cstring>

#include "formats/text/strings.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "formats/magic/plain_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "platform/dispatch.hpp"

HWY_BEFORE_NAMESPACE();
namespace nonet::magic::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// The text has spaces before it, and after it a separator and spaces. `last_digits` gets a bit a character.
PlainRows::Scan scan_row(const char* text, std::size_t length, char separator, std::uint8_t* last_digits,
                         std::uint8_t* out) {
  const hn::ScalableTag<std::uint8_t> d;
  const auto set = [&](int value) HWY_ATTR { return hn::Set(d, static_cast<std::uint8_t>(value)); };
  const auto times_ten = [](auto v) HWY_ATTR { return hn::ShiftLeft<3>(v) + v + v; };
  auto wrong = hn::MaskFalse(d), wide = hn::MaskFalse(d);
  std::size_t count = 0;
  for (std::size_t at = 0; at < length; at += hn::Lanes(d)) {
    const auto symbols = [&](int offset) HWY_ATTR {
      return hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(text + at) + offset);
    };
    const auto digits = [&](int offset) HWY_ATTR { return symbols(offset) - set('0'); };
    const auto is_digit = [&](int offset) HWY_ATTR { return digits(offset) < set(10); };
    const auto one = is_digit(0), two = hn::And(one, is_digit(-1)), three = hn::And(two, is_digit(-2));
    const auto minus = symbols(0) == set('-');
    const auto separates = hn::And(symbols(0) == set(separator), is_digit(-1));
    const auto leads = hn::AndNot(is_digit(-1), hn::Or(symbols(0) == set(' '), hn::And(minus, is_digit(1))));
    wrong = hn::Or(wrong, hn::Not(hn::Or(one, hn::Or(separates, leads))));

    const auto hundreds = hn::IfThenElseZero(three, digits(-2));
    const auto below_hundred = times_ten(hn::IfThenElseZero(two, digits(-1))) + digits(0);
    const auto value = times_ten(times_ten(hundreds)) + below_hundred;
    const auto overflows =
        hn::Or(hundreds > set(2), hn::Or(value < below_hundred, hn::And(three, is_digit(-3))));
    wide = hn::Or(wide, hn::Or(minus, overflows));

    const auto last = hn::AndNot(is_digit(1), one);
    hn::StoreMaskBits(d, last, last_digits + at / 8);
    count += hn::CompressStore(value, last, d, out + count);
  }
  return {hn::AllFalse(d, wrong), hn::AllFalse(d, wide), count};
}

}  // namespace
}  // namespace nonet::magic::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nonet::magic {
namespace {

HWY_EXPORT(scan_row);

// More than a vector.
constexpr std::size_t kPadding = 128;

// Reads the number that ends before `end`. False if it does not fit.
bool read_backwards(const char* end, std::int64_t& number) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  std::uint64_t digits = 0;
  std::memcpy(&digits, end - 8, 8);
  digits ^= '0' * kEachByte;
  const std::uint64_t others = (digits + (0x80 - 10) * kEachByte) & (0x80 * kEachByte);
  if (others == 0) {
    const char* start = end - 8;
    while (formats::is_decimal(start[-1]) || start[-1] == '-') --start;
    return std::from_chars(start, end, number).ec == std::errc();
  }
  const int length_in_bits = std::countl_zero(others);
  digits &= ~(UINT64_MAX >> length_in_bits);
  // Neighbouring digits join into pairs, fours and one eight.
  digits = (digits * 10 + (digits >> 8)) & 0x00FF00FF00FF00FF;
  digits = (digits * 100 + (digits >> 16)) & 0x0000FFFF0000FFFF;
  digits = (digits * 10000 + (digits >> 32)) & 0xFFFFFFFF;
  number = static_cast<std::int64_t>(digits) * (1 - 2 * (end[-1 - length_in_bits / 8] == '-'));
  return true;
}

}  // namespace

std::optional<Matrix> PlainRows::read(std::string_view text, char separator) {
  text = formats::trim(text, " ");
  padded_.assign(kPadding, ' ').append(text);
  if (!text.ends_with(separator)) padded_ += separator;
  const std::size_t length = padded_.size() - kPadding;
  padded_.append(kPadding, ' ');
  last_digits_.assign(length / 64 + 2, 0);
  bytes_.resize(std::max(bytes_.size(), length / 2 + kPadding));
  const Scan scan =
      NONET_DISPATCH(scan_row)(padded_.data() + kPadding, length, separator,
                               reinterpret_cast<std::uint8_t*>(last_digits_.data()), bytes_.data());
  if (!scan.is_plain) return std::nullopt;
  if (!scan.fits_bytes) return read_wide(scan.count);
  return Matrix::of(std::span<const std::uint8_t>(bytes_).first(scan.count), scan.count);
}

std::optional<Matrix> PlainRows::read_wide(std::size_t count) {
  numbers_.resize(count);
  std::int64_t* out = numbers_.data();
  const char* block = padded_.data() + kPadding;
  for (const std::uint64_t word : last_digits_) {
    for (std::uint64_t rest = word; rest != 0; rest &= rest - 1) {
      if (!read_backwards(block + std::countr_zero(rest) + 1, *out++)) return std::nullopt;
    }
    block += 64;
  }
  return Matrix::of(numbers_, count);
}

}  // namespace nonet::magic
#endif
