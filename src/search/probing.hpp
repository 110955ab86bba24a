#pragma once

#include "search/search.hpp"

namespace nonet {

/// As `find_solutions`, for a small limit, by many short searches in place of one long one.
std::optional<std::vector<Grid>> find_by_probing(const Candidates& candidates, std::size_t limit,
                                                 const Budget& budget);

}  // namespace nonet
