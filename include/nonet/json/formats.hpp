#pragma once

#include <nlohmann/json_fwd.hpp>

#include "nonet/grid.hpp"

namespace nonet {

/// `puzzle` (the givens as a line), `box`, and `nonet` (the version of this layout). Where there are any,
/// also `entries` and `eliminated`: lists of {"cell": "r4c7", "digit": 3}. The readers take it back.
nlohmann::ordered_json position_to_json(const Position& position);

}  // namespace nonet
