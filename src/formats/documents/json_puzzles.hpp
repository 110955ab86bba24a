// What one JSON value says about puzzles.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "formats/decoder.hpp"

namespace nonet::formats {

enum class JsonRole : std::uint8_t {
  record,  ///< A puzzle, or meant as one: a string, a board, or an object with one of those.
  holder,  ///< A list or object with records somewhere within.
  other,
};

/// `key` is its name in lower case, if it is the member of an object.
JsonRole role_of(const nlohmann::json& value, const std::optional<std::string>& key, const Decoder& decoder);

/// The one puzzle of a list that is a row of a table, such as `[7, puzzle, solution]`. Otherwise null.
const nlohmann::json* find_in_row(const nlohmann::json& row, const Decoder& decoder);

/// Throws Error, also for a value that is no record.
void read_json_record(const nlohmann::json& value, Stated stated, Decoder& decoder, Record& record);

/// Takes in the keys of an object that bear on the rules, and any rules that stand beside its `puzzle`.
/// Throws Error.
void read_json_rules(const nlohmann::json& object, Stated& stated, const nlohmann::json* puzzle = nullptr);

}  // namespace nonet::formats
