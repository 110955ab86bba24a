#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "nonet/shape.hpp"

namespace nonet {

/// How digits are spelt. It matters from 10x10 up.
enum class Alphabet : std::uint8_t {
  standard,  ///< 1-9A-G
  hex,       ///< 0-9A-F: `0` is the first digit, not a blank
  letters,   ///< A-P
  numbers,   ///< 1-16, with spaces between the cells
};

/// The digit as the alphabet writes it.
std::string spell(Digit digit, Alphabet alphabet);

/// "1-G", "0-F", "A-P" or "1-16".
std::string_view name_of(Alphabet alphabet);

/// Reads such a name, also written out ("1-9A-G") or without the dash, in either case. Throws Error.
Alphabet parse_alphabet(std::string_view name);

}  // namespace nonet
