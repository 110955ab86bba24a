// What tables and JSON call their columns and keys, in lower case.
#pragma once

#include <optional>
#include <string_view>

#include "formats/text/strings.hpp"

namespace nonet::formats {

/// Best first.
inline constexpr std::string_view kPuzzleNames =
    "puzzle puzzles quizzes quiz question givens board grid sudoku problem mission unsolved";
inline constexpr std::string_view kSolutionNames = "solution solutions answer answers solved";

/// The other rules that a name stands for, if any, as `refuse_variant` calls them.
constexpr std::optional<std::string_view> variant_named(std::string_view name) {
  if (is_among(name, "cages killercage killer")) return "killer";
  if (is_among(name, "regions jigsaw")) return "jigsaw";
  if (is_among(name, "diagonal diagonals diagonal+ diagonal-")) return "X";
  return std::nullopt;
}

}  // namespace nonet::formats
