// When to tell a user that a puzzle may have rules that were not read.
#pragma once

#include <string>
#include <string_view>

#include "nonet/budget.hpp"
#include "nonet/grid.hpp"

namespace nonet {

/// A warning that ends in the `caveat` of the position's record. It is empty unless a search of a second at
/// most finds several solutions, or none.
std::string explain_caveat(const Position& position, std::string_view caveat, const Budget& budget = {});

}  // namespace nonet
