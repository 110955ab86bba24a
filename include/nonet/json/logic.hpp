// JSON views of techniques, steps, ratings and explanations. Cells are named "r4c7", digits count from 1,
// and a candidate is {"cell": "r4c7", "digit": 3}.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "nonet/explain.hpp"
#include "nonet/rate.hpp"

namespace nonet {

/// {id, name, family, hodoku: ["0200"], rating: 3.0 or null, taught, uniqueness}
nlohmann::ordered_json to_json(Technique technique);

/// {technique, name, rating: 3.0 or null, place: [candidate], eliminate: [candidate], where, text, notation,
///  houses: [{kind: "box"|"row"|"column", number, role: "base"|"cover"}], cells: ["r4c7"],
///  marks: [{cell, digit, role: "pattern"|"fin"|"on"|"off"|"colour", group}],
///  links: [{from: [candidate], to: [candidate], strong, branch}]}
nlohmann::ordered_json to_json(const Step& step, Shape shape);

/// {status}, and with one solution also {er, ep, ed, level, lower_bound, techniques: [id]}
nlohmann::ordered_json to_json(const Rating& rating);

/// {steps, bottlenecks, effort}
nlohmann::ordered_json to_json(const Effort& effort);

/// {status, solved, stuck, mistakes: [{kind: "entry"|"elimination", cell, digit, text}], steps: [step],
///  techniques: {id: count}, grid: the line of digits after the steps}
nlohmann::ordered_json to_json(const Explanation& explanation);

}  // namespace nonet
