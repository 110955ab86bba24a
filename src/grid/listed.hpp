// Lists in sentences: "a, b and c".
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace nonet {

/// For lists that only give examples.
inline constexpr std::size_t kMostListed = 12;

/// `name_of` gives an item as text. Past `most` items the list ends in "and N more", unless N would be 1.
template <class Items, class Name = std::identity>
void append_list(std::string& text, const Items& items, std::string_view last_joint, const Name& name_of = {},
                 std::size_t most = SIZE_MAX) {
  std::size_t left = items.size();
  for (const auto& item : items) {
    if (most-- == 0 && left > 1) {
      text += std::to_string(left) + " more";
      return;
    }
    text += name_of(item);
    if (--left > 0) text += left == 1 || most == 0 ? last_joint : ", ";
  }
}

template <class Items, class Name = std::identity>
std::string listed(const Items& items, std::string_view last_joint, const Name& name_of = {},
                   std::size_t most = SIZE_MAX) {
  std::string text;
  append_list(text, items, last_joint, name_of, most);
  return text;
}

}  // namespace nonet
