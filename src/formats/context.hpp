// What the readers of all formats share while they go through one input.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "formats/line_kernels.hpp"
#include "formats/text/lines.hpp"
#include "nonet/read.hpp"

namespace nonet::formats {

enum class Outcome : std::uint8_t {
  foreign,  ///< The line is not of this format. Whatever was taken after it is put back.
  skipped,  ///< What was taken holds no puzzle.
  read,     ///< The record is filled in.
};

enum class Doubt : std::uint8_t { alphabet, solution, column, margin, rule, count };

/// Where a table keeps what.
struct Columns {
  std::shared_ptr<const Table> table;
  std::size_t puzzle = 0;
  std::optional<std::size_t> box;
  std::optional<std::size_t> rating;
  std::optional<std::size_t> level;
  /// The other rules that a column is about, if any.
  std::optional<std::string_view> variant;
};

struct Context {
  Context(Lines its_lines, ReadOptions its_options)
      : lines(std::move(its_lines)), options(std::move(its_options)) {}

  void doubt(Doubt kind, std::uint64_t line, const std::string& message) {
    const bool is_new = !std::exchange(doubted[static_cast<int>(kind)], true);
    if (is_new && options.on_doubt) options.on_doubt(line, message);
  }

  bool follows_record() const { return last && line_after_last == start.number; }
  bool follows_one_line_record() const { return follows_record() && last->line + 1 == start.number; }

  Lines lines;
  ReadOptions options;
  /// Before the line that is on offer.
  Lines::Mark start;

  /// While set, it reads in place of all formats: a document with many puzzles is open.
  std::function<Outcome(Context&, Record&)> resume;
  /// Set by a reader whose record had a line to itself, of a kind that the vector path knows.
  std::optional<LinePattern> pattern;
  /// Of the table that is being read.
  std::optional<Columns> columns;
  /// Shared by rows that have separators but no header.
  std::shared_ptr<const Table> bare_table;

  /// The record before, and the number of the line after it.
  std::optional<Record> last;
  std::uint64_t line_after_last = 0;
  /// Of the last one-line puzzle that was not left to the vector path.
  std::string last_cells;
  /// The comment or title since the last record, and the level that a header gave.
  std::string title;
  std::string level;
  bool is_qqwing = false;
  /// By the size of the grid: what the last one showed.
  std::array<std::optional<Alphabet>, kMaxDigits + 1> alphabets;
  std::array<bool, static_cast<int>(Doubt::count)> doubted{};
};

}  // namespace nonet::formats
