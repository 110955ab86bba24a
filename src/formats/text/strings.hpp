// Small operations on ASCII text. None depends on the locale.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nonet::formats {

inline constexpr std::string_view kSpaces = " \t\r\n";
inline constexpr std::string_view kDecimals = "0123456789";
inline constexpr std::size_t kNowhere = std::string_view::npos;

constexpr bool is_decimal(char symbol) { return symbol >= '0' && symbol <= '9'; }
constexpr char lower(char symbol) {
  return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}
constexpr bool is_letter(char symbol) { return lower(symbol) >= 'a' && lower(symbol) <= 'z'; }

constexpr bool has(std::string_view text, char symbol) { return text.find(symbol) != kNowhere; }
constexpr bool has(std::string_view text, std::string_view part) { return text.find(part) != kNowhere; }
constexpr bool has_any(std::string_view text, std::string_view symbols) {
  return text.find_first_of(symbols) != kNowhere;
}
constexpr bool has_only(std::string_view text, std::string_view symbols) {
  return text.find_first_not_of(symbols) == kNowhere;
}

/// Whether `word` is one of the space-separated `list`.
constexpr bool is_among(std::string_view word, std::string_view list) {
  for (std::size_t at = 0, end = 0; at < list.size(); at = end + 1) {
    end = std::min(list.find(' ', at), list.size());
    if (list.substr(at, end - at) == word) return true;
  }
  return false;
}

inline std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& symbol : lowered) symbol = lower(symbol);
  return lowered;
}

constexpr std::string_view trim(std::string_view text, std::string_view symbols = kSpaces) {
  const std::size_t first = text.find_first_not_of(symbols);
  if (first == kNowhere) return text.substr(text.size());
  return text.substr(first, text.find_last_not_of(symbols) - first + 1);
}

/// The parts between separators, empty ones too.
inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != kNowhere; text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

/// The parts between runs of separators.
inline std::vector<std::string_view> words(std::string_view text, std::string_view separators = kSpaces) {
  std::array<bool, 256> separates{};
  for (const unsigned char symbol : separators) separates[symbol] = true;
  std::vector<std::string_view> parts;
  for (std::size_t at = 0, first = 0; at <= text.size(); ++at) {
    if (at < text.size() && !separates[static_cast<unsigned char>(text[at])]) continue;
    if (at > first) parts.push_back(text.substr(first, at - first));
    first = at + 1;
  }
  return parts;
}

/// The number that is the whole of `text`.
inline std::optional<int> to_int(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// "1 cell", "80 cells".
inline std::string counted(std::size_t count, std::string_view thing) {
  return std::to_string(count) + ' ' + std::string(thing) + (count == 1 ? "" : "s");
}

/// Someone's text for a message: in quotes, short, and with nothing that a terminal would obey.
inline std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 24;
  std::string shown(text.substr(0, kLongest));
  std::ranges::replace_if(shown, [](char symbol) { return symbol < ' ' || symbol > '~'; }, '?');
  return "'" + shown + (text.size() > kLongest ? "...'" : "'");
}

}  // namespace nonet::formats
