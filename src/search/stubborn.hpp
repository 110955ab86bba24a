// What happens to a root on which depth-first search stalls.
#pragma once

#include "search/search.hpp"

namespace nonet {

/// How many barren rounds a search gets before another method is likely to be faster.
inline constexpr std::int32_t kPatience = 1500;

/// As `find_solutions`, for a small limit. The plain search races methods that a wrong early guess does not
/// trap.
std::optional<std::vector<Grid>> find_stubborn(Candidates candidates, std::size_t limit,
                                               const Budget& budget);

}  // namespace nonet
