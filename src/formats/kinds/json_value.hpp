// What one JSON value says about a puzzle. All of these throw Error.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "formats/context.hpp"

namespace nonet::formats {

/// Whether an array is the rows or cells of one grid, rather than a list of puzzles.
bool is_board(const nlohmann::json& array);

/// Reads a string, a board, or an object with one of those, and returns null. For a list of puzzles, or an
/// object around one, it returns what to read next.
nlohmann::json* decode_json(Context& context, nlohmann::json& value, Record& record);

}  // namespace nonet::formats
