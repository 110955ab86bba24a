// Killer puzzles in one line. All functions throw Error.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "formats/variants/draft.hpp"

namespace nonet::formats {

/// Reads `3x3::k:...`, 81 totals and pointers, or `SumoCueV1...`. Nothing if the text is none of them.
std::optional<Position> read_killer(std::string_view text);

/// Whether the text starts as the first or the last of those does.
bool is_labelled_killer(std::string_view text);

/// Adds a cage for each label. `totals` has an entry for each cell: a cage's total in one of its cells, or 0.
void add_cages(Draft& draft, std::span<const int> labels, std::span<const int> totals);

}  // namespace nonet::formats
