// Counts the solutions of a classic puzzle without visiting them.
#pragma once

#include <cstdint>
#include <optional>

#include "nonet/solve.hpp"

namespace nonet {

/// Of all tables together, at four bytes each. A larger count is done in parts.
inline constexpr double kMostTableEntries = 1 << 23;

/// For a root of which a search has found `found` solutions, and has not ended. Nothing if going on with that
/// search looks faster; the more it has found, the more trouble is taken to tell.
std::optional<Count> count_by_bands(Candidates root, std::uint64_t found, std::uint64_t limit,
                                    const Budget& budget, double most_entries = kMostTableEntries);

}  // namespace nonet
