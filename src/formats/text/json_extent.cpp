#include "formats/text/json_extent.hpp"

#include <string>

namespace nonet::formats {

std::optional<std::size_t> json_extent(Lines& lines, std::size_t offset) {
  int depth = 0;
  bool in_string = false;
  bool is_escaped = false;
  std::string_view text = lines.buffered().substr(offset);
  for (std::size_t at = 0; at < Lines::kLongestRecord; ++at) {
    if (at == text.size()) {
      if (!lines.read_more()) return at;
      text = lines.buffered().substr(offset);
    }
    const char symbol = text[at];
    if (in_string) {
      if (symbol == '\n') return at;
      in_string = is_escaped || symbol != '"';
      is_escaped = !is_escaped && symbol == '\\';
      if (!in_string && depth == 0) return at + 1;
    } else if (symbol == '"') {
      in_string = true;
    } else if (symbol == '[' || symbol == '{') {
      if (symbol == '{' && text.starts_with("{\"") && at > 0 && text[at - 1] == '\n' && text[at - 2] != '[' &&
          text[at - 2] != ',')
        return at - 1;
      if (++depth > kDeepestJson) {
        throw FatalError("the JSON nests more than " + std::to_string(kDeepestJson) +
                         " deep; the rest is not read");
      }
    } else if (symbol == ']' || symbol == '}') {
      if (--depth <= 0) return depth == 0 || at == 0 ? at + 1 : at;
    } else if (symbol == ',' && depth == 0) {
      return at;
    }
  }
  return std::nullopt;
}

}  // namespace nonet::formats
