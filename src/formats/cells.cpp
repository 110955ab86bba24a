#include "formats/cells.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "formats/symbols.hpp"

namespace nonet::formats {
namespace {

std::string size_name(Shape shape) {
  return std::to_string(shape.size()) + "x" + std::to_string(shape.size());
}

// What each character means in an alphabet: 0 for a blank, and above 16 for nothing.
using Values = std::array<std::uint8_t, 256>;
constexpr Values values_of(Alphabet alphabet) {
  Values values{};
  for (int symbol = 0; symbol < std::ssize(values); ++symbol) {
    const bool blank = symbol == ' ' || symbol == '0' || is_blank(static_cast<char>(symbol));
    values[symbol] = blank ? 0 : kMaxDigits + 1;
  }
  for (std::uint8_t value = 1; value <= kMaxDigits; ++value) {
    const char symbol = symbols_of(alphabet)[value];
    values[symbol] = values[lower(symbol)] = value;
  }
  return values;
}
constexpr std::array kValues = {values_of(Alphabet::standard), values_of(Alphabet::hex),
                                values_of(Alphabet::letters), values_of(Alphabet::standard)};

int value_of(char symbol, Alphabet alphabet) {
  return kValues[static_cast<int>(alphabet)][static_cast<unsigned char>(symbol)];
}

// The alphabet that the symbols of a grid above 9x9 prove, if they prove one.
std::optional<Alphabet> shown_alphabet(std::string_view symbols, int size) {
  std::array<int, kMaxDigits + 2> counts{};
  for (const char symbol : symbols) ++counts[value_of(symbol, Alphabet::standard)];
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

bool lacks_only_last_digit(std::string_view symbols, int size) {
  DigitSet seen;
  for (const char symbol : symbols) {
    const int value = value_of(symbol, Alphabet::standard);
    if (value >= 1 && value <= size) seen.insert(Digit::from_value(value));
  }
  return seen == DigitSet::below(size - 1);
}

Alphabet choose_alphabet(Context& context, const Record& record, std::string_view symbols) {
  const int size = record.position.shape().size();
  if (const auto named = context.options.alphabet) {
    return size <= 9 && named == Alphabet::numbers ? Alphabet::standard : *named;
  }
  if (size <= 9) return Alphabet::standard;
  std::optional<Alphabet>& known = context.alphabets[size];
  if (const auto shown = shown_alphabet(symbols, size)) return *(known = shown);
  if (has(symbols, '0') || (known == Alphabet::letters && has_any(symbols, kDecimals)))
    return Alphabet::standard;
  if (!known && lacks_only_last_digit(symbols, size)) {
    context.doubt(
        Doubt::alphabet, record.line,
        std::string("with neither 0 nor ") + symbols_of(Alphabet::standard)[size] +
            " among the digits, they may count from 1 or from 0; taken as from 1 (else say --alphabet 0-F)");
  }
  return known.value_or(Alphabet::standard);
}

// A grid has one sign for its blanks, so a second one is more likely a slip than a blank.
void require_one_blank(Shape shape, std::string_view symbols, Alphabet alphabet) {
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

void start_position(const Context& context, Record& record, std::size_t cells, std::optional<Shape> stated) {
  const std::optional<Shape> named = context.options.shape ? context.options.shape : stated;
  const std::optional<Shape> shape = named ? named : Shape::for_cell_count(cells);
  if (!shape) {
    const auto side = static_cast<std::size_t>(std::sqrt(cells));
    if (side > kMaxDigits && side * side == cells) {
      throw Error("it has the " + counted(cells, "cell") + " of a " + std::to_string(side) + 'x' +
                  std::to_string(side) + " grid, and nonet goes up to 16x16");
    }
    const auto nearest = std::ranges::min(Shape::all(), {}, [&](Shape other) {
      return std::abs(other.cell_count() - static_cast<std::ptrdiff_t>(cells));
    });
    throw Error("it has " + counted(cells, "cell") + ", where a " + size_name(nearest) + " puzzle has " +
                std::to_string(nearest.cell_count()));
  }
  if (std::cmp_not_equal(cells, shape->cell_count())) {
    throw Error("it has " + counted(cells, "cell") + ", where a puzzle with " + shape->name() +
                " boxes has " + std::to_string(shape->cell_count()));
  }
  record.position = Grid(*shape);
  record.shape_is_assumed = !named;
}

void decode_symbols(Context& context, Record& record, std::string_view symbols, std::optional<Shape> stated) {
  const auto stray =
      std::ranges::find_if(symbols, [](char symbol) { return symbol != ' ' && !is_cell_symbol(symbol); });
  if (stray != symbols.end() && !Shape::for_cell_count(symbols.size())) {
    const bool is_ascii = *stray >= ' ' && *stray <= '~';
    throw Error("it has a stray character " + (is_ascii ? quote({&*stray, 1}) : "outside ASCII") + " after " +
                counted(stray - symbols.begin(), "cell"));
  }
  start_position(context, record, symbols.size(), stated);
  const Shape shape = record.position.shape();
  record.alphabet = choose_alphabet(context, record, symbols);
  const std::span<std::uint8_t> values = record.position.givens.values();
  for (std::size_t at = 0; at < values.size(); ++at) {
    values[at] = static_cast<std::uint8_t>(value_of(symbols[at], record.alphabet));
    if (values[at] > shape.size()) refuse_cell(shape, Cell(static_cast<int>(at)), symbols.substr(at, 1));
  }
  require_one_blank(shape, symbols, record.alphabet);
  record.position.filled = record.position.givens;
}

std::optional<DigitSet> to_digits(std::string_view list, Shape shape) {
  DigitSet digits;
  for (const char symbol : list) {
    const int value = value_of(symbol, Alphabet::standard);
    if (value < 1 || value > shape.size() || digits.contains(Digit::from_value(value))) return std::nullopt;
    digits.insert(Digit::from_value(value));
  }
  return digits;
}

std::optional<DigitSet> to_positional_digits(std::string_view places) {
  if (places.size() > kMaxDigits) return std::nullopt;
  DigitSet digits;
  for (const Digit digit : DigitSet::below(static_cast<int>(places.size()))) {
    const char symbol = places[digit.index()];
    if (symbol == '.' || symbol == '0') continue;
    if (lower(symbol) != lower(digit.symbol())) return std::nullopt;
    digits.insert(digit);
  }
  return digits;
}

std::string to_list(DigitSet digits) {
  std::string list;
  for (const Digit digit : digits) list += digit.symbol();
  return list;
}

Candidates& marks_of(Position& position) {
  if (!position.marks) position.marks.emplace(position.shape());
  return *position.marks;
}

std::vector<Candidate> eliminations(const Position& position) {
  std::vector<Candidate> ruled_out;
  if (!position.marks) return ruled_out;
  const Candidates possible(position.filled);
  for (const Cell cell : position.shape().cells() - position.filled.filled_cells()) {
    for (const Digit digit : possible[cell] - (*position.marks)[cell]) ruled_out.push_back({cell, digit});
  }
  return ruled_out;
}

CellSet entries(const Position& position) {
  return position.filled.filled_cells() - position.givens.filled_cells();
}

void refuse_cell(Shape shape, Cell cell, std::string_view text) {
  throw Error(shape.name_of(cell) + " holds a stray " + quote(text) + ", which is no digit of a " +
              size_name(shape) + " puzzle");
}

void refuse_variant(std::string_view name) {
  throw Error("this is " + std::string(name == "X" ? "an X (diagonal)" : "a " + std::string(name)) +
              " Sudoku, whose extra rules nonet does not know");
}

void require_9x9(const Position& position, std::string_view format) {
  if (position.shape() == Shape()) return;
  throw Error("the " + std::string(format) + " format has only 9x9 puzzles, and this is a " +
              size_name(position.shape()));
}

std::optional<Shape> find_box_tail(std::string_view text) {
  if (!has(text, '=')) return std::nullopt;
  for (const std::string_view word : words(text, " \t,;:#\"")) {
    if (lower(word.substr(0, 4)) == "box=") return Shape::parse(word.substr(4, 8));
  }
  return std::nullopt;
}

}  // namespace nonet::formats
