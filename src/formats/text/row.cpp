#include "formats/text/row.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "formats/symbols.hpp"

namespace nonet::formats {
namespace {

constexpr std::size_t kFewestCells = 3;
constexpr std::size_t kMostCells = kMaxDigits + 2;

struct Token {
  std::string_view text;
  bool follows_border = false;
  bool follows_wide_space = false;
};

std::vector<Token> tokenize(std::string_view line, RowStyle style) {
  std::vector<Token> tokens;
  Token next;
  int spaces = 0;
  bool is_open = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char symbol = line[at];
    const bool marks_digit = at + 1 < line.size() && is_cell_symbol(line[at + 1]) && !is_blank(line[at + 1]);
    const bool is_border = symbol == '|' || symbol == '!' || symbol == ':' ||
                           (symbol == '+' && !marks_digit) || (symbol == '*' && style.stars_are_borders);
    if (is_border || has(" \t,;[]{}\"'", symbol)) {
      next.follows_border = next.follows_border || is_border;
      next.follows_wide_space = ++spaces > 1;
      is_open = false;
    } else if (is_open) {
      tokens.back().text = {tokens.back().text.data(), tokens.back().text.size() + 1};
    } else {
      next.text = line.substr(at, 1);
      tokens.push_back(std::exchange(next, {}));
      spaces = 0;
      is_open = true;
    }
  }
  return tokens;
}

// Whether each character is a cell, as in `..9|7.5|..2`, rather than each token.
bool is_packed(std::span<const Token> tokens) {
  if (tokens.size() < 4) return true;
  const auto has_inner_dot = [](const Token& token) { return token.text.size() > 1 && has(token.text, '.'); };
  const std::size_t length = tokens[0].text.size();
  if (std::ranges::any_of(tokens, [&](const Token& token) { return token.text.size() != length; })) {
    return std::ranges::any_of(tokens, has_inner_dot);
  }
  const auto is_list = [&](const Token& token) {
    const std::string_view list = trim(token.text, "u+()");
    const auto is_digit = [&](char symbol) {
      return symbol >= '1' && std::cmp_less_equal(symbol - '0', tokens.size());
    };
    return std::ranges::all_of(list, is_digit) &&
           std::ranges::adjacent_find(list, std::greater_equal()) == list.end();
  };
  const auto is_minus_one = [](const Token& token) { return token.text == "-1"; };
  return length > 1 && length * tokens.size() <= kMaxDigits && !std::ranges::all_of(tokens, is_list) &&
         !std::ranges::all_of(tokens, is_minus_one);
}

// Words are made of the same letters as large grids, but they mix cases and go past P.
bool is_prose(std::span<const std::string> cells, RowStyle style) {
  const auto is_name = [](std::string_view cell) {
    return cell.size() > 1 && cell[0] != 'u' && is_letter(cell[0]);
  };
  if (cells.size() <= 9 && std::ranges::all_of(cells, is_name)) return true;
  const bool allows_letters = cells.size() > 9 || style.has_letters;
  std::size_t faults = 0;
  std::size_t capitals = 0;
  std::size_t small_letters = 0;
  for (const std::string& cell : cells) {
    const auto letters =
        std::ranges::count_if(cell, [](char symbol) { return is_letter(symbol) && !is_blank(symbol); });
    const auto symbols = std::ranges::count_if(cell, allows_letters ? is_cell_symbol : is_decimal_or_blank);
    if (cell != "()" && (symbols == 0 || std::ssize(cell) - symbols > 2)) {
      ++faults;
    } else if (letters > 0 && allows_letters && cell[0] != 'u') {
      ++(lower(cell) == cell ? small_letters : capitals);
    }
  }
  const std::size_t allowed = cells.size() > 9 ? 1 : (cells.size() + 1) / 4;
  return faults + std::min(capitals, small_letters) > allowed;
}

}  // namespace

std::string to_ascii(std::string_view line) {
  constexpr std::array<std::pair<std::string_view, char>, 12> kPlain = {{{"│", '|'},
                                                                         {"┃", '|'},
                                                                         {"║", '|'},
                                                                         {"¦", '|'},
                                                                         {"┆", '|'},
                                                                         {"┊", '|'},
                                                                         {"·", '.'},
                                                                         {"•", '.'},
                                                                         {"□", '.'},
                                                                         {"–", '-'},
                                                                         {"—", '-'},
                                                                         {"\u00A0", ' '}}};
  std::string ascii;
  while (!line.empty()) {
    std::pair step(line.substr(0, 1), line[0]);
    if (static_cast<unsigned char>(line[0]) > '~') {
      if (line.starts_with("\xE2\x94") || line.starts_with("\xE2\x95")) step = {line.substr(0, 3), '+'};
      for (const auto& plain : kPlain) step = line.starts_with(plain.first) ? plain : step;
    }
    ascii += step.second;
    line.remove_prefix(step.first.size());
  }
  return ascii;
}

bool is_rule(std::string_view line) {
  if (!has_only(line, "|!+-=*:.,'`_~#/\\ \t")) return false;
  return has_any(line, "-=*_~") || (has(line, '+') && !has(line, '.'));
}

std::optional<Row> parse_row(std::string_view line, RowStyle style) {
  const std::vector<Token> all = tokenize(line, style);
  std::span<const Token> tokens = all;
  Row row;
  if (style.has_label && !tokens.empty()) {
    row.label = tokens[0].text;
    tokens = tokens.subspan(1);
  }
  const bool packed = is_packed(tokens);
  if (packed && has_any(trim(line).substr(0, 1), "#%/")) return std::nullopt;
  for (const Token& token : tokens) {
    const int before = static_cast<int>(row.cells.size());
    if (before > 0 && token.follows_border) row.borders.push_back(before);
    if (before > 0 && (packed || token.follows_wide_space)) row.groups.push_back(before);
    if (row.cells.size() + (packed ? token.text.size() : 1) > kMostCells) return std::nullopt;
    if (!packed) row.cells.emplace_back(token.text);
    for (const char symbol : packed ? token.text : "") row.cells.emplace_back(1, symbol);
  }
  if (row.cells.size() < kFewestCells || is_prose(row.cells, style)) return std::nullopt;
  return row;
}

bool counts_up(std::span<const std::string> names) {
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
