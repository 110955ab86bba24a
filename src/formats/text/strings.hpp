// Small operations on ASCII text. None depends on the locale.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/symbol_set.hpp"
#include "grid/quote.hpp"

namespace nonet::formats {

inline constexpr SymbolSet kNoSymbols = "";
inline constexpr SymbolSet kSpaces = " \t\r\n";
inline constexpr SymbolSet kDecimals = "0123456789";
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
inline constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_decimal(char symbol) { return symbol >= '0' && symbol <= '9'; }
constexpr char lower(char symbol) {
  return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}
constexpr bool is_letter(char symbol) { return lower(symbol) >= 'a' && lower(symbol) <= 'z'; }

constexpr bool is_any(char symbol, const SymbolSet& symbols) { return symbols.contains(symbol); }

/// Where the first of these symbols stands, or the first other one. The size of the text if there is none.
constexpr std::size_t find_any(std::string_view text, const SymbolSet& symbols) {
  return std::ranges::find_if(text, [&](char symbol) { return symbols.contains(symbol); }) - text.begin();
}
constexpr std::size_t find_other(std::string_view text, const SymbolSet& symbols) {
  return std::ranges::find_if(text, [&](char symbol) { return !symbols.contains(symbol); }) - text.begin();
}
constexpr std::size_t count_any(std::string_view text, const SymbolSet& symbols) {
  return std::ranges::count_if(text, [&](char symbol) { return symbols.contains(symbol); });
}

constexpr bool has(std::string_view text, char symbol) { return text.find(symbol) != kNowhere; }
constexpr bool has(std::string_view text, std::string_view part) { return text.find(part) != kNowhere; }
constexpr bool has_any(std::string_view text, const SymbolSet& symbols) {
  return find_any(text, symbols) < text.size();
}
constexpr bool has_only(std::string_view text, const SymbolSet& symbols) {
  return find_other(text, symbols) == text.size();
}

constexpr bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const char symbol : text) bits |= symbol;
  return bits < 0x80;
}

/// Whether `word` is one of the space-separated `list`.
constexpr bool is_among(std::string_view word, std::string_view list) {
  if (word.empty() || has(word, ' ')) return false;
  for (std::size_t at = list.find(word); at != kNowhere; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

inline std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& symbol : lowered) symbol = lower(symbol);
  return lowered;
}

constexpr std::string_view trim(std::string_view text, const SymbolSet& symbols = kSpaces) {
  text.remove_prefix(find_other(text, symbols));
  while (!text.empty() && symbols.contains(text.back())) text.remove_suffix(1);
  return text;
}

/// From the start of one part of a text to the end of a later one.
constexpr std::string_view span_of(std::string_view first, std::string_view last) {
  return {first.data(), last.data() + last.size()};
}

/// The parts between separators, empty ones too.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  parts.reserve(std::ranges::count(text, separator) + 1);
  // Most parts are too short for memchr to pay.
  std::size_t first = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != separator) continue;
    parts.push_back(text.substr(first, at - first));
    first = at + 1;
  }
  parts.push_back(text.substr(first));
  return parts;
}

/// The parts between runs of separators.
inline std::vector<std::string_view> words(std::string_view text, const SymbolSet& separators = kSpaces) {
  std::vector<std::string_view> parts;
  parts.reserve(std::min<std::size_t>((text.size() + 1) / 2, 16));
  for (text = trim(text, separators); !text.empty(); text.remove_prefix(find_other(text, separators))) {
    parts.push_back(text.substr(0, find_any(text, separators)));
    text.remove_prefix(parts.back().size());
  }
  return parts;
}

/// Adds each character of `text` to `parts`.
inline void append_each(std::vector<std::string_view>& parts, std::string_view text) {
  for (const char& symbol : text) parts.emplace_back(&symbol, 1);
}

/// The number that is the whole of `text`.
inline std::optional<int> to_int(std::string_view text, int base = 10) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// "1 cell", "80 cells".
inline std::string counted(std::size_t count, std::string_view thing) {
  return std::to_string(count) + ' ' + std::string(thing) + (count == 1 ? "" : "s");
}

}  // namespace nonet::formats
