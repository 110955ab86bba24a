#pragma once

#include <string_view>

#include "nonet/alphabet.hpp"

namespace nonet::formats {

/// The blank and the 16 digits, a character each. Numbers are given as the standard alphabet.
constexpr std::string_view symbols_of(Alphabet alphabet) {
  if (alphabet == Alphabet::hex) return ".0123456789ABCDEF";
  return alphabet == Alphabet::letters ? ".ABCDEFGHIJKLMNOP" : ".123456789ABCDEFG";
}

}  // namespace nonet::formats
