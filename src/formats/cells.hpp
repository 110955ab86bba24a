// From the cells that a reader has found to a position. All of these throw Error.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/context.hpp"
#include "formats/text/strings.hpp"

namespace nonet::formats {

/// Gives the record a blank grid of `cells` cells. `stated` is the shape that the input gives, if any.
void start_position(const Context& context, Record& record, std::size_t cells, std::optional<Shape> stated);

/// One character a cell, in any alphabet. A space is a blank.
void decode_symbols(Context& context, Record& record, std::string_view symbols,
                    std::optional<Shape> stated = {});

/// One token a cell: symbols, numbers or lists of candidates. An empty token is a blank.
void decode_tokens(Context& context, Record& record, std::span<const std::string_view> tokens,
                   std::optional<Shape> stated = {});

/// The digits of a list of candidates in the standard alphabet, or nothing if it is no such list.
std::optional<DigitSet> to_digits(std::string_view list, Shape shape, const SymbolSet& ignored = kNoSymbols);
/// The same for a list with a place for each digit, such as `.2..5...9`.
std::optional<DigitSet> to_positional_digits(std::string_view places);
std::string to_list(DigitSet digits);

/// The marks of the position, made with nothing ruled out if it has none.
Candidates& marks_of(Position& position);
/// What the marks rule out that the filled cells do not.
std::vector<Candidate> eliminations(const Position& position);
CellSet entries(const Position& position);
/// Takes the givens and entries of a saved game, which must keep the givens.
void set_state(Position& position, const Grid& state);

[[noreturn]] void refuse_cell(Shape shape, Cell cell, std::string_view text);
/// For rules that nonet does not know, such as "killer".
[[noreturn]] void refuse_variant(std::string_view name);
/// For formats that have no other shape.
void require_9x9(const Position& position, std::string_view format);

/// The shape in a `box=3x2` within `text`.
std::optional<Shape> find_box_tail(std::string_view text);
/// The shape in a column or key called `box`, unless that holds something else, such as a number.
std::optional<Shape> parse_box_field(std::string_view field);

}  // namespace nonet::formats
