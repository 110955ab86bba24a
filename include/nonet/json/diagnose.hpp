// Link `nonet::formats`.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "nonet/diagnose.hpp"

namespace nonet {

/// `status`, `remove`, `change`, `add` and `text` always; `clashes`, `conflict` and `smallest` for a puzzle
/// with no solution; `count`, `exact` and `differ` for one with several.
nlohmann::ordered_json to_json(const Diagnosis& diagnosis, const Grid& puzzle);

}  // namespace nonet
