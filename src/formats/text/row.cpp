#include "formats/text/row.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <utility>

#include "formats/symbols.hpp"

namespace nonet::formats {
namespace {

constexpr std::size_t kFewestCells = 3;

// The plus of `+5` is no border.
bool marks_entry(std::string_view plus) { return has_any(plus.substr(1, 1), kDecimals | kDigitLetters); }

// The runs of characters between spaces and borders.
class Tokens {
 public:
  Tokens(std::string_view line, RowStyle style) : line_(line) {
    constexpr SymbolSet kFillers = " \t,;[]{}>\"'";
    constexpr SymbolSet kBorders = "|!:";
    const SymbolSet borders = style.stars_are_borders ? kBorders.with('*') : kBorders;
    // Lists of candidates differ in length, so a branch at each edge would be mispredicted.
    bool was_inside = false;
    std::size_t count = 0;
    for (std::size_t at = 0; at < line.size() && count + 1 < edges_.size(); ++at) {
      const bool is_border = line[at] == '+' ? !marks_entry(line.substr(at)) : borders.contains(line[at]);
      const bool is_filler = kFillers.contains(line[at]);
      const bool is_inside = !is_border && !is_filler;
      edges_[count] = static_cast<std::uint32_t>(at);
      count += is_inside != std::exchange(was_inside, is_inside);
      borders_ |= Places{is_border} << count / 2;
    }
    edges_[count] = static_cast<std::uint32_t>(line.size());
    size_ = (count + 1) / 2;
  }

  std::size_t size() const { return size_; }
  std::string_view operator[](std::size_t at) const {
    return line_.substr(edges_[2 * at], edges_[2 * at + 1] - edges_[2 * at]);
  }
  bool follows_border(std::size_t at) const { return (borders_ >> at & 1) != 0; }
  bool follows_wide_space(std::size_t at) const { return edges_[2 * at] - edges_[2 * at - 1] > 1; }

 private:
  std::string_view line_;
  // Where each starts and ends. There is room for a label, and to see that a line has too many.
  std::array<std::uint32_t, 2 * (kMostRowCells + 2)> edges_;
  std::size_t size_ = 0;
  Places borders_ = 0;
};

// With a cell for each token, or if it is packed for each character.
std::optional<Row> to_row(const Tokens& tokens, RowStyle style, bool is_packed, RowRoom& room) {
  Row row;
  std::size_t size = 0;
  if (style.has_label && tokens.size() > 0) row.label = tokens[0];
  for (std::size_t at = style.has_label ? 1 : 0; at < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    if (size + (is_packed ? token.size() : 1) > room.size()) return std::nullopt;
    if (size > 0) {
      row.borders |= Places{tokens.follows_border(at)} << size;
      row.groups |= Places{is_packed || tokens.follows_wide_space(at)} << size;
    }
    if (!is_packed) room[size++] = token;
    for (const char& symbol : is_packed ? token : "") room[size++] = {&symbol, 1};
  }
  row.cells = std::span(room).first(size);
  return row;
}

// Whether each character is a cell, as in `..9|7.5|..2`, rather than each token.
bool is_packed(std::span<const std::string_view> tokens) {
  if (tokens.size() < 4) return true;
  const std::size_t length = tokens[0].size();
  if (std::ranges::any_of(tokens, [&](std::string_view token) { return token.size() != length; })) {
    // Most rows of candidates have no dot at all.
    const auto has_inner_dot = [](std::string_view token) { return token.size() > 1 && has(token, '.'); };
    return has(span_of(tokens.front(), tokens.back()), '.') && std::ranges::any_of(tokens, has_inner_dot);
  }
  const auto is_list = [&](std::string_view token) {
    const std::string_view list = trim(token, "u+()");
    const auto is_digit = [&](char symbol) {
      return symbol >= '1' && std::cmp_less_equal(symbol - '0', tokens.size());
    };
    return std::ranges::all_of(list, is_digit) &&
           std::ranges::adjacent_find(list, std::greater_equal()) == list.end();
  };
  return length > 1 && length * tokens.size() <= kMaxDigits && !std::ranges::all_of(tokens, is_list) &&
         std::cmp_not_equal(std::ranges::count(tokens, "-1"), tokens.size());
}

// Words are made of the same letters as large grids, but they mix cases and go past P.
bool is_prose(std::span<const std::string_view> cells, RowStyle style) {
  const auto is_name = [](std::string_view cell) {
    return cell.size() > 1 && cell[0] != 'u' && is_letter(cell[0]);
  };
  if (cells.size() <= 9 && std::ranges::all_of(cells, is_name)) return true;
  const bool allows_letters = cells.size() > 9 || style.has_letters;
  std::size_t faults = 0;
  std::size_t capitals = 0;
  std::size_t small_letters = 0;
  for (const std::string_view cell : cells) {
    const std::size_t letters = allows_letters ? count_any(cell, kDigitLetters) : 0;
    const std::size_t symbols = letters + count_any(cell, kDecimalsAndBlanks);
    if (cell != "()" && (symbols == 0 || cell.size() - symbols > 2)) {
      ++faults;
    } else if (letters > 0 && cell[0] != 'u') {
      ++(lower(cell) == cell ? small_letters : capitals);
    }
  }
  const std::size_t allowed = cells.size() > 9 ? 1 : (cells.size() + 1) / 4;
  return faults + std::min(capitals, small_letters) > allowed;
}

// The first character or byte of a line, and what stands for it.
std::pair<std::string_view, char> first_symbol(std::string_view line) {
  static constexpr std::pair<std::string_view, char> kPlain[] = {
      {"─", '+'}, {"│", '|'}, {"┃", '|'}, {"║", '|'}, {"¦", '|'}, {"┆", '|'},     {"┊", '|'},
      {"·", '.'}, {"•", '.'}, {"□", '.'}, {"–", '-'}, {"—", '-'}, {"\u00A0", ' '}};
  if (is_ascii(line.substr(0, 1))) return {line.substr(0, 1), line[0]};
  for (const auto& plain : kPlain) {
    if (line.starts_with(plain.first)) return plain;
  }
  const bool draws_box = line.starts_with("\xE2\x94") || line.starts_with("\xE2\x95");
  return draws_box ? std::pair(line.substr(0, 3), '+') : std::pair(line.substr(0, 1), line[0]);
}

}  // namespace

bool is_ascii(std::string_view line) {
  return std::accumulate(line.begin(), line.end(), std::uint8_t{0}, std::bit_or<std::uint8_t>()) < 0x80;
}

std::string to_ascii(std::string_view line) {
  if (is_ascii(line)) return std::string(line);
  std::string ascii;
  while (!line.empty()) {
    const auto [symbol, plain] = first_symbol(line);
    ascii += plain;
    line.remove_prefix(symbol.size());
  }
  return ascii;
}

bool is_rule(std::string_view line) {
  if (!has_only(line, "|!+-=*:.,'`_~#/\\ \t")) return false;
  return has_any(line, "-=*_~") || (has(line, '+') && !has(line, '.'));
}

std::optional<Row> parse_row(std::string_view line, RowStyle style, RowRoom& room) {
  const Tokens tokens(line, style);
  std::optional<Row> row = to_row(tokens, style, false, room);
  if (row && is_packed(row->cells)) {
    if (has_any(trim(line).substr(0, 1), "#%/")) return std::nullopt;
    row = to_row(tokens, style, true, room);
  }
  if (!row || row->size() < kFewestCells) return std::nullopt;
  return has_only(line, "0123456789. |()") || !is_prose(row->cells, style) ? row : std::nullopt;
}

bool counts_up(std::span<const std::string_view> names) {
  if (names.size() < 4) return false;
  const auto counts_in = [&](Alphabet alphabet, int first) {
    for (int at = 0; at < std::ssize(names); ++at) {
      const std::string name = lower(names[at]);
      // Rows are often lettered without an I.
      if (alphabet == Alphabet::letters && at == 8 && name == "j") continue;
      if (to_int(name) == at + first && alphabet != Alphabet::letters) continue;
      if (at >= kMaxDigits || name != lower(symbols_of(alphabet).substr(at + 1, 1))) return false;
    }
    return true;
  };
  return counts_in(Alphabet::standard, 1) || counts_in(Alphabet::hex, 0) || counts_in(Alphabet::letters, 1);
}

}  // namespace nonet::formats
