#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "nonet/read.hpp"

namespace nonet::formats {

/// What tables and JSON call their puzzles, in lower case, and best first.
inline constexpr std::string_view kPuzzleNames =
    "puzzle puzzles quizzes quiz question givens initialboard board grid sudoku problem mission unsolved";
/// Of grids that go with a puzzle, and are none themselves.
inline constexpr std::string_view kSolutionNames =
    "solution solutions answer answers solved solvedboard currentboard";

/// What the input says of a puzzle beside its cells.
struct Stated {
  /// Takes in the tails `box=`, `rules=` and `alphabet=` within `text`. Throws Error.
  void read_tails(std::string_view text);
  /// Takes in a column or key, by its name in lower case. Throws Error on rules that are spelt otherwise.
  void read_field(std::string_view name, std::string_view value);

  std::optional<Shape> shape = {};
  std::optional<Alphabet> alphabet = {};
  std::string rules = {};
};

/// Whether `Stated::read_field` heeds a field for its name, or for its value whatever its name.
bool bears_on_rules(std::string_view name);
bool spells_rules(std::string_view value);
/// Throws Error if a label or an address speaks of a common variant.
void refuse_named_variant(std::string_view text);

/// Where the first such tail starts, or else the size of the text.
std::size_t find_tails(std::string_view text);

/// What a field of a table or of JSON holds, by rising claim to be the puzzle.
enum class Holds : std::uint8_t { nothing, full_grid, damaged_puzzle, puzzle };

enum class Doubt : std::uint8_t { alphabet, solution, column, margin, rule, notes, link, layout, count };

/// Turns the cells that a format has found into a position, under the options of one input. What fills in a
/// record throws Error.
class Decoder {
 public:
  explicit Decoder(ReadOptions options) : options_(std::move(options)) {}

  const ReadOptions& options() const { return options_; }
  /// Whether the options let one of these formats be read. The names have spaces between them.
  bool allows(std::string_view formats) const;
  /// Tells the user, once for each kind.
  void doubt(Doubt kind, std::uint64_t line, const std::string& message);

  /// The usual shape of so many cells. Only variants have sizes without boxes.
  std::optional<Shape> shape_for(std::size_t cells, const Stated& stated) const;
  /// Gives the record a blank grid of so many cells, and its rules.
  void start(Record& record, std::size_t cells, const Stated& stated = {});
  /// Adds the stated rules and those of the options, unless the position has just had them.
  void add_rules(Position& position, std::string_view stated = {});

  /// One character a cell, in any alphabet. A space is a blank.
  void symbols(Record& record, std::string_view symbols, const Stated& stated = {});
  /// One token a cell: symbols, numbers or lists of candidates. An empty token is a blank.
  void tokens(Record& record, std::span<const std::string_view> tokens, const Stated& stated = {});
  /// A character for each digit of each cell.
  void sukaku(Record& record, std::string_view text, const Stated& stated = {});
  bool is_sukaku(std::string_view text, const Stated& stated) const;
  /// Packed cells or a Sukaku.
  void word(Record& record, std::string_view word, const Stated& stated);
  /// Cells that are set apart at the start of a line. False if it has none.
  bool cells_apart(Record& record, std::string_view line, const Stated& stated);
  /// A whole puzzle in any form that fits in a field of a table or a string of JSON, with its tails.
  void field(Record& record, std::string_view field, Stated stated = {});

  /// Whether a word is long and made mostly of cells, and so a whole puzzle or meant as one.
  bool resembles_puzzle(std::string_view word, const Stated& stated = {}) const;
  Holds holds(std::string_view field) const;

  /// Whether the record is just these cells, and others like them would be decoded as the vector path does.
  bool is_plain(const Record& record, std::string_view cells) const;

  /// Takes another program's notes as the candidates, if every empty cell has some. Otherwise they are only
  /// as far as its player got, and claim nothing. `dead` cells are known to have no candidate.
  void notes(Record& record, const Candidates& notes, CellSet dead = {});

  /// The rules that a format last gave in its own spelling, for the next record to share.
  std::shared_ptr<const Rules> last_variant;
  /// Likewise the last layout of a jigsaw, and its blank puzzle.
  std::pair<std::string, Position> last_jigsaw;

 private:
  Alphabet choose_alphabet(const Record& record, std::string_view symbols, const Stated& stated);

  ReadOptions options_;
  /// By the size of the grid: what the last one showed.
  std::array<std::optional<Alphabet>, kMaxDigits + 1> alphabets_;
  std::array<bool, static_cast<int>(Doubt::count)> doubted_{};
  /// The last rules that were made, and their spelling. Records share them.
  std::shared_ptr<const Rules> rules_;
  std::string spelt_rules_;
};

/// The alphabet that the symbols of a grid prove, if they prove one. Throws Error if they fit none.
std::optional<Alphabet> shown_alphabet(std::string_view symbols, int size);

}  // namespace nonet::formats
