// One call from JavaScript: a JSON object with the method's name and its arguments.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "nonet/budget.hpp"
#include "nonet/grid.hpp"
#include "nonet/read.hpp"

namespace nonet::web {

using Json = nlohmann::ordered_json;

/// A view of it. Every getter throws Error if its argument is of the wrong kind. Null counts as absent.
class Request {
 public:
  explicit Request(const Json& json) : json_(json) {}

  const Json* find(const char* name) const;
  std::optional<std::string_view> text(const char* name) const;
  std::string_view required_text(const char* name) const;
  /// Given as a number or, past 2^53, as a string of digits.
  std::optional<std::uint64_t> whole_number(const char* name) const;
  bool flag(const char* name) const;

  /// From `box`.
  ReadOptions read_options() const;
  /// From `puzzle`: an object as `position_json` makes it, or any text or JSON that the readers know.
  Position position() const;
  /// From `timeout`, in seconds.
  Budget budget() const;

 private:
  const Json& json_;
};

struct Method {
  std::string_view name;
  Json (*call)(const Request&);
};

std::span<const Method> sudoku_methods();
std::span<const Method> text_methods();
std::span<const Method> magic_methods();

/// Throws Error unless the text holds exactly one puzzle.
Position read_one(std::string_view text, const ReadOptions& options);
/// {line, error} of a record that cannot be read.
Json failure_json(const Record& record);
/// For each cell, its digits.
Json candidates_json(const Candidates& candidates);
/// {box, givens, filled}, and `marks` if it has any.
Json position_json(const Position& position);

}  // namespace nonet::web
