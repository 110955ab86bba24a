// What the fuzzers share.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "nonet/read.hpp"

namespace nonet::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// Whether a message has nothing that a terminal would obey, or that is not UTF-8.
inline bool is_printable(std::string_view message) {
  return std::ranges::all_of(message, [](char symbol) { return symbol >= ' ' && symbol <= '~'; });
}

/// Serves `bytes` a few at a time, so that the vector paths never have a whole line.
inline ByteSource in_pieces(std::string_view bytes) {
  return [whole = source_of(bytes)](std::span<char> buffer) {
    constexpr std::size_t kPiece = 7;
    return whole(buffer.first(std::min(kPiece, buffer.size())));
  };
}

}  // namespace nonet::fuzz
