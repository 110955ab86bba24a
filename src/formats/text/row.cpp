#include "formats/text/row.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "formats/host/host.hpp"
#include "formats/symbols.hpp"

namespace nonet::formats {
namespace {

enum class Sign : std::uint8_t { cell, filler, border, plus, star };

constexpr auto kSignOf = [] {
  std::array<Sign, 256> signs{};
  for (const char symbol : std::string_view(" \t,;[]{}>\"'")) signs[symbol] = Sign::filler;
  signs['|'] = signs['!'] = signs[':'] = Sign::border;
  signs['+'] = Sign::plus;
  signs['*'] = Sign::star;
  return signs;
}();

// A cell for each run of characters between spaces and borders, or if it `is_packed` for each character.
bool split_cells(std::string_view line, RowStyle style, bool is_packed, Row& row) {
  const auto sign_at = [&](std::size_t at) {
    const Sign sign = kSignOf[static_cast<unsigned char>(line[at])];
    if (sign <= Sign::border) return sign;
    if (sign == Sign::star) return style.stars_are_borders ? Sign::border : Sign::cell;
    // The plus of `+5` is no border.
    return at + 1 < line.size() && is_any(line[at + 1], kDecimals | kDigitLetters) ? Sign::cell
                                                                                   : Sign::border;
  };
  std::size_t size = 0;
  Places borders = 0;
  Places groups = 0;
  row.label = {};
  for (std::size_t at = 0, last_end = 0; at < line.size();) {
    if (const Sign sign = sign_at(at); sign != Sign::cell) {
      borders |= static_cast<Places>(sign == Sign::border) << size;
      ++at;
      continue;
    }
    groups |= static_cast<Places>(is_packed || at > last_end + 1) << size;
    const std::size_t start = at++;
    while (at < line.size() && sign_at(at) == Sign::cell) ++at;
    last_end = at;
    std::string_view token(line.data() + start, at - start);
    if (style.has_label && row.label.empty()) row.label = std::exchange(token, {});
    while (!token.empty()) {
      if (size == kMostRowCells) return false;
      const std::size_t length = !is_packed                     ? token.size()
                                 : token[0] == '+'              ? 2
                                 : is_ascii(token.substr(0, 1)) ? 1
                                                                : character_length(token);
      token.remove_prefix((row.room[size++] = token.substr(0, length)).size());
    }
  }
  // The edges of the row are no places within it.
  row.size = size;
  row.borders = borders & ~(Places{1} << size | 1);
  row.groups = groups & ~Places{1};
  return true;
}

// Whether each character is a cell, as in `..9|7.5|..2`, rather than each token.
bool is_packed(std::span<const std::string_view> tokens) {
  if (tokens.size() < 4) return true;
  const std::size_t length = tokens[0].size();
  if (!is_ascii(span_of(tokens.front(), tokens.back())) && length == character_length(tokens[0]))
    return false;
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
  std::string_view odd;
  bool has_one_odd_sign = true;
  std::size_t capitals = 0;
  std::size_t small_letters = 0;
  for (const std::string_view cell : cells) {
    const std::size_t letters = allows_letters ? count_any(cell, kDigitLetters) : 0;
    const std::size_t symbols = letters + count_any(cell, kDecimalsAndBlanks);
    if (cell != "()" && (symbols == 0 || cell.size() - symbols > 2)) {
      if (faults++ == 0) odd = cell;
      has_one_odd_sign = has_one_odd_sign && cell == odd && cell.size() == character_length(cell);
    } else if (letters > 0 && cell[0] != 'u') {
      ++(lower(cell) == cell ? small_letters : capitals);
    }
  }
  // One unknown sign, however often it comes, may be someone's blank.
  if (has_one_odd_sign && cells.size() > 3) faults = 0;
  const std::size_t allowed = cells.size() > 9 ? 1 : (cells.size() + 1) / 4;
  return faults + std::min(capitals, small_letters) > allowed;
}

}  // namespace

std::string to_plain(std::string_view line) {
  if (is_ascii(line)) return std::string(line);
  static constexpr std::pair<std::string_view, char> kSigns[] = {
      {"│┃║¦┆┊", '|'}, {"·•∙□・", '.'}, {"‐–—−", '-'}, {"“”„", '"'}};
  const std::string text = normalized(line);
  std::string plain;
  for (std::string_view rest = text, symbol; !rest.empty(); rest.remove_prefix(symbol.size())) {
    symbol = rest.substr(0, character_length(rest));
    const auto has_it = [&](const auto& signs) { return has(signs.first, symbol); };
    const auto* sign = symbol.size() == 1 ? std::end(kSigns) : std::ranges::find_if(kSigns, has_it);
    if (sign != std::end(kSigns)) {
      plain += sign->second;
    } else {
      plain += symbol.size() == 3 && symbol >= "\u2500" && symbol <= "\u257F" ? "+" : symbol;
    }
  }
  return plain;
}

bool is_rule(std::string_view line) {
  if (!has_only(line, "|!+-=*:.,;'\"`_~#/\\ \t")) return false;
  return has_any(line, "-=*_~") || (has(line, '+') && !has(line, '.'));
}

bool parse_row(std::string_view line, RowStyle style, Row& row) {
  constexpr std::size_t kFewestCells = 3;
  if (!split_cells(line, style, false, row)) return false;
  if (is_packed(row.cells()) &&
      (has_any(trim(line).substr(0, 1), "#%/") || !split_cells(line, style, true, row)))
    return false;
  return row.size >= kFewestCells && (has_only(line, "0123456789. |()") || !is_prose(row.cells(), style));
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
