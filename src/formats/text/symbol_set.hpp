#pragma once

#include <array>
#include <cstdint>

namespace nonet::formats {

/// A set of characters, made from a literal at compile time. Testing one is a look-up, where the searches of
/// std::string_view call memchr for each.
class SymbolSet {
 public:
  consteval SymbolSet(const char* symbols) {
    for (; *symbols != '\0'; ++symbols) *this = with(*symbols);
  }

  constexpr bool contains(unsigned char symbol) const {
    return (words_[symbol / 64] >> symbol % 64 & 1) != 0;
  }

  constexpr SymbolSet with(unsigned char symbol) const {
    SymbolSet more = *this;
    more.words_[symbol / 64] |= std::uint64_t{1} << symbol % 64;
    return more;
  }
  friend constexpr SymbolSet operator|(SymbolSet one, const SymbolSet& other) {
    for (std::size_t at = 0; at < one.words_.size(); ++at) one.words_[at] |= other.words_[at];
    return one;
  }

 private:
  std::array<std::uint64_t, 4> words_{};
};

}  // namespace nonet::formats
