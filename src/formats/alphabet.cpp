#include "nonet/alphabet.hpp"

#include <array>
#include <string>

#include "formats/symbols.hpp"
#include "formats/text/strings.hpp"
#include "nonet/error.hpp"

namespace nonet {
namespace {

// In the order of the enum: the name, then what else it may be called, in lower case and without dashes.
constexpr std::array<std::array<std::string_view, 4>, 4> kNames = {{{"1-G", "1g", "19ag", "standard"},
                                                                    {"0-F", "0f", "09af", "hex"},
                                                                    {"A-P", "ap", "ap", "letters"},
                                                                    {"1-16", "116", "116", "numbers"}}};

}  // namespace

std::string spell(Digit digit, Alphabet alphabet) {
  if (alphabet == Alphabet::numbers) return std::to_string(digit.value());
  return {formats::symbols_of(alphabet)[digit.value()]};
}

std::string_view name_of(Alphabet alphabet) { return kNames[static_cast<int>(alphabet)][0]; }

Alphabet parse_alphabet(std::string_view name) {
  std::string key = formats::lower(name);
  std::erase(key, '-');
  for (std::size_t index = 0; index < kNames.size(); ++index) {
    if (std::ranges::count(kNames[index], key) > 0) return static_cast<Alphabet>(index);
  }
  throw Error(quote(name) + " is not an alphabet: choose 1-G, 0-F, A-P or 1-16");
}

}  // namespace nonet
