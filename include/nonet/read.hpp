// Reading puzzles from text and files, in any format, recognised by content. Link `nonet::formats`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nonet/alphabet.hpp"
#include "nonet/grid.hpp"

namespace nonet {

/// The names that `ReadOptions::format` takes.
std::vector<std::string_view> input_formats();

struct ReadOptions {
  /// Without it the shape follows from the input.
  std::optional<Shape> shape;
  /// Without it the alphabet follows from the input.
  std::optional<Alphabet> alphabet;
  /// One of `input_formats()`. Without it each record's format follows from its content.
  std::string format;
  /// Fills in `Record::tail`, `Record::row` and `Record::table`.
  bool keep_text = false;
  /// Is told where the input could mean something else than it was taken for: once for each kind of doubt.
  std::function<void(std::uint64_t line, const std::string& message)> on_doubt;
  /// Clues that every record gets beside its own, as `parse_clues` reads them: "x,anti-knight".
  std::string rules;
};

/// A table with a puzzle in each row, such as a CSV file.
struct Table {
  char separator = ',';
  /// As it stands in the input; empty if there is none.
  std::string header;
  /// The header's fields, in lower case.
  std::vector<std::string> names;
  /// Which of those holds the puzzles.
  std::size_t puzzle_column = 0;
  /// The file starts with one, which tells a spreadsheet that it is UTF-8.
  bool byte_order_mark = false;
  /// The line of dashes under a Markdown table's header.
  std::string rule;
};

/// One puzzle of the input, or what stands in its place.
struct Record {
  /// The Sudoku Explainer rating that the tail gives, as `rate` writes it or as `ED=7.2/1.2/1.2`.
  std::optional<double> rating() const;
  /// The level that the tail names, from "easy" to "extreme".
  std::optional<std::string_view> level() const;

  Position position;
  Alphabet alphabet = Alphabet::standard;
  /// Where it starts, counted from 1.
  std::uint64_t line = 0;
  /// Why it cannot be read, if so. The position then means nothing.
  std::optional<std::string> error;
  /// Neither the input nor the options gave the shape of the boxes, so it is the usual one for the size.
  bool shape_is_assumed = false;
  /// What the input says about the puzzle: the rest of its line, or the like in other formats.
  std::string tail;
  /// The table that it comes from, if any.
  std::shared_ptr<const Table> table;
  /// As it was given: its row of that table, its line, or its JSON value on one line. Empty for the rest.
  std::string row;
  /// Why the puzzle may have other rules than were read, such as drawings. Worth showing if it lacks a single
  /// solution.
  std::string caveat;
};

/// Consecutive records. It owns them, so another thread can work on it while the reader goes on.
class Batch {
 public:
  std::size_t size() const { return lines_.size() + others_.size(); }
  bool empty() const { return size() == 0; }
  Record operator[](std::size_t index) const;

  /// All records as plain grids, where they are sound, classic, of one shape and alphabet, and without marks
  /// or entries. A reader ends a batch rather than mix such records with others.
  std::optional<GridSpan> grids() const;
  /// That of `grids()`.
  Alphabet alphabet() const { return kind_.alphabet; }
  /// `Record::table` and `Record::row`, without the cost of the whole record.
  const Table* table(std::size_t index) const {
    return (others_.empty() ? kind_.table : others_[index].table).get();
  }
  std::string_view row(std::size_t index) const;

 private:
  friend class BatchBuilder;

  struct Kind {
    Shape shape;
    Alphabet alphabet = Alphabet::standard;
    bool shape_is_assumed = false;
    std::shared_ptr<const Table> table;
    friend bool operator==(const Kind&, const Kind&) = default;
  };

  std::string_view text(std::size_t index) const;

  // Plain records are kept by column. Their tails and rows alternate in `texts_`.
  Kind kind_;
  std::vector<std::uint8_t> values_;
  std::vector<std::uint64_t> lines_;
  std::string texts_;
  std::vector<std::size_t> text_ends_;
  std::vector<Record> others_;
};

/// Fills the front of the buffer with the next bytes and says how many: 0 at the end of the input.
/// Like read(2), it should return what is at hand rather than wait to fill the buffer.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// Waits a moment, and says whether the source is still silent. The lines after a grid may belong to it,
/// so a reader that converses with someone needs to know when to stop waiting for them.
using SilenceProbe = std::function<bool()>;

/// Streams records in bounded memory.
class Reader {
 public:
  /// Throws Error on an unknown format. An Error from the source ends the input with an error record.
  explicit Reader(ByteSource source, const ReadOptions& options = {}, SilenceProbe is_silent = {});
  Reader(Reader&&) noexcept;
  Reader& operator=(Reader&&) noexcept;
  ~Reader();

  /// Up to `most` records; an empty batch at the end. It never waits for a new record while it holds one.
  Batch next(std::size_t most);

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// Serves `text`, which must outlive the source.
ByteSource source_of(std::string_view text);

std::vector<Record> read_all(std::string_view text, const ReadOptions& options = {});

/// Throws Error unless the text holds one puzzle, which can be read.
Record read_one(std::string_view text, std::optional<Shape> shape = {});

/// `read_one` for many texts in turn. Lines with the same rules share them, which is several times faster.
class OneByOne {
 public:
  explicit OneByOne(std::optional<Shape> shape = {}) : shape_(shape) {}
  Record read(std::string_view text);

 private:
  std::optional<Shape> shape_;
  /// The last line that had nothing but rules after its cells.
  std::string rules_;
  std::optional<Record> last_;
};

/// The first `most` puzzles of a text. Throws Error if there is none, or if one cannot be read.
std::vector<Position> read_puzzles(std::string_view text, std::optional<Shape> shape = {},
                                   std::size_t most = SIZE_MAX);

/// A grid that is filled where a pattern has its clues. The text is a puzzle, or a mask in which any
/// character but `.`, `0`, `-` and `_` marks a clue. Throws Error.
Grid read_pattern(std::string_view text, std::optional<Shape> shape = {});

}  // namespace nonet
