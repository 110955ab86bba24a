#include "formats/cells.hpp"

#include "formats/symbols.hpp"

namespace nonet::formats {

std::optional<DigitSet> to_digits(std::string_view list, Shape shape, const SymbolSet& ignored) {
  DigitSet digits;
  for (const char symbol : list) {
    if (ignored.contains(symbol)) continue;
    const int value = value_of(symbol);
    if (value < 1 || value > shape.size() || digits.contains(Digit::from_value(value))) return std::nullopt;
    digits.insert(Digit::from_value(value));
  }
  return digits;
}

std::optional<DigitSet> to_positional_digits(std::string_view places) {
  if (places.size() > kMaxDigits) return std::nullopt;
  unsigned bits = 0;
  for (int at = 0; at < std::ssize(places); ++at) {
    const unsigned is_there = value_of(places[at]) == at + 1;
    if (is_there + is_any(places[at], ".0") == 0) return std::nullopt;
    bits |= is_there << at;
  }
  return DigitSet::from_bits(static_cast<std::uint16_t>(bits));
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
  const Candidates possible = Position(position.filled, position.variant).candidates();
  for (const Cell cell : position.shape().cells() - position.filled.filled_cells()) {
    for (const Digit digit : possible[cell] - (*position.marks)[cell]) ruled_out.push_back({cell, digit});
  }
  return ruled_out;
}

CellSet entries(const Position& position) {
  return position.filled.filled_cells() - position.givens.filled_cells();
}

void place(Position& position, Cell cell, int value, bool is_given) {
  if (value < 0 || value > position.shape().size())
    refuse_cell(position.shape(), cell, std::to_string(value));
  if (value > 0) position.filled.set(cell, Digit::from_value(value));
  if (value > 0 && is_given) position.givens.set(cell, Digit::from_value(value));
}

void set_state(Position& position, const Grid& state) {
  for (const Cell cell : position.givens.filled_cells()) {
    if (!state.is_filled(cell) || state[cell] != position.givens[cell]) {
      throw Error("the saved state has lost the given in " + position.shape().name_of(cell));
    }
  }
  position.filled = state;
}

std::string size_name(std::size_t size) { return std::to_string(size) + "x" + std::to_string(size); }

void refuse_size(std::size_t size) {
  throw Error("this is a " + size_name(size) + " grid, and nonet goes up to 16x16");
}

void refuse_cell(Shape shape, Cell cell, std::string_view text) {
  throw Error(shape.name_of(cell) + " holds a stray " + quote(text) + ", which is no digit of a " +
              size_name(shape.size()) + " puzzle");
}

void refuse_variant(std::string_view name) {
  throw Error("this is a variant (" + std::string(name) +
              "), with its rules in a form that nonet does not read");
}

void require_9x9(const Position& position, std::string_view format) {
  if (position.shape() == Shape()) return;
  throw Error("the " + std::string(format) + " format has only 9x9 puzzles, and this is a " +
              size_name(position.shape().size()));
}

}  // namespace nonet::formats
