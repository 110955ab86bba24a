// Magic-square results as JSON. A sum that needs more than 64 bits is a string of digits.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "nonet/magic.hpp"

namespace nonet::magic {

/// `cell`.
nlohmann::ordered_json to_json(Place place);
/// `size`, `cell`, `sum`.
nlohmann::ordered_json to_json(const Window& window);
/// `magic`, `normal`, `sum` (null unless magic), `pandiagonal`, `associative`, `square`, and `differing`:
/// lines, each with its `line` name, its `sum`, and the `expected` sum that most lines have.
nlohmann::ordered_json to_json(const Verdict& verdict);
/// `grid`: an array of rows.
nlohmann::ordered_json to_json(const Matrix& grid);

}  // namespace nonet::magic
