// Cells of one character each, and which alphabet they are in.
#include <algorithm>
#include <array>
#include <numeric>

#include "formats/cells.hpp"
#include "formats/decoder.hpp"
#include "formats/symbols.hpp"

namespace nonet::formats {
namespace {

bool lacks_only_last_digit(std::string_view symbols, int size) {
  DigitSet seen;
  for (const char symbol : symbols) {
    const int value = value_of(symbol);
    if (value >= 1 && value <= size) seen.insert(Digit::from_value(value));
  }
  return seen == DigitSet::below(size - 1);
}

// A grid has one sign for its blanks, so a second one is more likely a slip than a blank.
void require_one_blank(Shape shape, std::string_view symbols, Alphabet alphabet) {
  if (!has_any(symbols, kRareBlanks)) return;
  const auto kind_of = [&](char symbol) {
    if (symbol == ' ' || value_of(symbol, alphabet) != 0) return '\0';
    return symbol == '0' ? '.' : lower(symbol);
  };
  std::array<int, 128> counts{};
  for (const char symbol : symbols) ++counts[kind_of(symbol)];
  const auto usual = std::max_element(counts.begin() + 1, counts.end()) - counts.begin();
  for (const Cell cell : shape.cells()) {
    const char kind = kind_of(symbols[cell.index()]);
    if (kind != '\0' && kind != usual) {
      throw Error(shape.name_of(cell) + " holds a stray " + quote(symbols.substr(cell.index(), 1)) +
                  ": it is no digit, and the other blanks are written differently");
    }
  }
}

}  // namespace

std::optional<Alphabet> shown_alphabet(std::string_view symbols, int size) {
  if (size <= 9) return Alphabet::standard;
  std::array<int, kMaxDigits + 2> counts{};
  for (const char symbol : symbols) ++counts[value_of(symbol)];
  const auto count_of = [&](int first, int last) {
    return std::accumulate(counts.begin() + first, counts.begin() + last + 1, 0);
  };
  if (count_of(1, 9) == 0 && count_of(size + 1, kMaxDigits + 1) > 0) return Alphabet::letters;
  const auto zeros = std::ranges::count(symbols, '0');
  const bool has_other_blanks = counts[0] > zeros;
  const bool zero_is_digit = has_other_blanks ? zeros > 0 && zeros <= size : zeros == size;
  if (counts[size] == 0) return zero_is_digit ? std::optional(Alphabet::hex) : std::nullopt;
  if (zero_is_digit && has_other_blanks) {
    throw Error(
        std::string("it holds both 0 and ") + symbols_of(Alphabet::standard)[size] +
        " beside its blanks, so 0 is neither a blank nor a digit; if it is a blank, say --alphabet 1-G");
  }
  return Alphabet::standard;
}

Alphabet Decoder::choose_alphabet(const Record& record, std::string_view symbols, const Stated& stated) {
  const int size = record.position.shape().size();
  if (const auto named = options_.alphabet ? options_.alphabet : stated.alphabet) {
    return size <= 9 && named == Alphabet::numbers ? Alphabet::standard : *named;
  }
  if (size <= 9) return Alphabet::standard;
  std::optional<Alphabet>& known = alphabets_[size];
  if (const auto shown = shown_alphabet(symbols, size)) return *(known = shown);
  if (has(symbols, '0') || (known == Alphabet::letters && has_any(symbols, kDecimals)))
    return Alphabet::standard;
  if (!known && lacks_only_last_digit(symbols, size)) {
    doubt(
        Doubt::alphabet, record.line,
        std::string("with neither 0 nor ") + symbols_of(Alphabet::standard)[size] +
            " among the digits, they may count from 1 or from 0; taken as from 1 (else say --alphabet 0-F)");
  }
  return known.value_or(Alphabet::standard);
}

bool Decoder::is_plain(const Record& record, std::string_view cells) const {
  const int size = record.position.shape().size();
  const bool is_settled = size <= 9 || options_.alphabet || alphabets_[size] == Alphabet::standard;
  const auto spells = [](char symbol, int value) { return value_of(symbol) == value; };
  return is_settled && record.alphabet == Alphabet::standard &&
         std::ranges::equal(cells, record.position.givens.values(), spells);
}

void Decoder::symbols(Record& record, std::string_view symbols, const Stated& stated) {
  const std::size_t stray = find_other(symbols, kCellSymbols.with(' '));
  const auto character = [&](std::size_t at) {
    return symbols.substr(at, character_length(symbols.substr(at)));
  };
  // Where the length is wrong, a stray character is the better message.
  if (stray < symbols.size() && !shape_for(symbols.size(), stated))
    throw Error("it has a stray character " + quote(character(stray)) + " after " + counted(stray, "cell"));
  start(record, symbols.size(), stated);
  const Shape shape = record.position.shape();
  const Alphabet alphabet = record.alphabet = choose_alphabet(record, symbols, stated);
  const std::span<std::uint8_t> values = record.position.givens.values();
  for (std::size_t at = 0; at < values.size(); ++at) {
    values[at] = static_cast<std::uint8_t>(value_of(symbols[at], alphabet));
    if (values[at] > shape.size()) refuse_cell(shape, Cell(static_cast<int>(at)), character(at));
  }
  require_one_blank(shape, symbols, alphabet);
  record.position.filled = record.position.givens;
}

}  // namespace nonet::formats
