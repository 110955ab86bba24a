#pragma once

#include <optional>
#include <string_view>

#include "formats/context.hpp"

namespace nonet::formats {

/// Finds records one at a time, by offering each line to the formats in turn.
class Scanner {
 public:
  /// Throws Error on an unknown format.
  explicit Scanner(Context its_context);

  /// Takes a line, or all those of a record. Nothing if they hold none.
  std::optional<Record> step();

  bool has_ended() const { return has_ended_; }
  /// Whether `step` has something to start on without waiting for input.
  bool is_ready() const { return context.resume || context.lines.has_line(); }

  Context context;

 private:
  bool serves(std::string_view names) const;
  Outcome offer(Record& record);
  bool is_solution_of_last(const Record& record);

  bool has_ended_ = false;
};

}  // namespace nonet::formats
