#include "formats/cells.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "formats/symbols.hpp"

namespace nonet::formats {
namespace {

std::string size_name(Shape shape) {
  return std::to_string(shape.size()) + "x" + std::to_string(shape.size());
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
  const Candidates possible(position.filled);
  for (const Cell cell : position.shape().cells() - position.filled.filled_cells()) {
    for (const Digit digit : possible[cell] - (*position.marks)[cell]) ruled_out.push_back({cell, digit});
  }
  return ruled_out;
}

CellSet entries(const Position& position) {
  return position.filled.filled_cells() - position.givens.filled_cells();
}

void set_state(Position& position, const Grid& state) {
  for (const Cell cell : position.givens.filled_cells()) {
    if (!state.is_filled(cell) || state[cell] != position.givens[cell]) {
      throw Error("the saved state has lost the given in " + position.shape().name_of(cell));
    }
  }
  position.filled = state;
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
    if (lower(word.substr(0, 4)) == "box=") return Shape::parse(word.substr(4));
  }
  return std::nullopt;
}

std::optional<Shape> parse_box_field(std::string_view field) {
  return has_any(field, "xX") ? std::optional(Shape::parse(field)) : std::nullopt;
}

}  // namespace nonet::formats
