#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace nonet {

/// Someone's text for a message: in quotes, short, and with nothing that a terminal would obey.
inline std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 24;
  std::string shown(text.substr(0, kLongest));
  std::ranges::replace_if(shown, [](char symbol) { return symbol < ' ' || symbol > '~'; }, '?');
  return "'" + shown + (text.size() > kLongest ? "...'" : "'");
}

}  // namespace nonet
