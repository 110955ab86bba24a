// Link `nonet::formats`.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "nonet/generate.hpp"

namespace nonet {

/// `puzzle`, `solution`, `box`, `er` and `level` (null if unrated), `clues`, `seed`, `index`, `generator`
/// and, where there is one, `practice`.
nlohmann::ordered_json to_json(const Generated& generated);

}  // namespace nonet
