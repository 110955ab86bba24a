// What the fuzzers share.
#pragma once

#include <utf8proc.h>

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
  while (!message.empty()) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(message.data()),
                                         std::ssize(message), &code);
    if (length < 0 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC) return false;
    message.remove_prefix(length);
  }
  return true;
}

/// Serves `bytes` a few at a time.
inline ByteSource in_pieces(std::string_view bytes) {
  return [whole = source_of(bytes)](std::span<char> buffer) {
    constexpr std::size_t kPiece = 7;
    return whole(buffer.first(std::min(kPiece, buffer.size())));
  };
}

}  // namespace nonet::fuzz
