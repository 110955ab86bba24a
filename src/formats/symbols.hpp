// The characters that stand for cells.
#pragma once

#include <string_view>

#include "formats/text/strings.hpp"
#include "nonet/alphabet.hpp"

namespace nonet::formats {

/// The blank and the 16 digits, a character each. Numbers are given as the standard alphabet.
constexpr std::string_view symbols_of(Alphabet alphabet) {
  if (alphabet == Alphabet::hex) return ".0123456789ABCDEF";
  return alphabet == Alphabet::letters ? ".ABCDEFGHIJKLMNOP" : ".123456789ABCDEFG";
}

/// `0` is not among these: whether it is a blank depends on the alphabet.
constexpr bool is_blank(char symbol) {
  return symbol == '.' || symbol == '_' || symbol == '*' || symbol == '-' || symbol == '?' ||
         lower(symbol) == 'x';
}
constexpr bool is_decimal_or_blank(char symbol) { return is_decimal(symbol) || is_blank(symbol); }
constexpr bool is_digit_letter(char symbol) { return lower(symbol) >= 'a' && lower(symbol) <= 'p'; }
/// In some alphabet.
constexpr bool is_cell_symbol(char symbol) { return is_decimal_or_blank(symbol) || is_digit_letter(symbol); }

}  // namespace nonet::formats
