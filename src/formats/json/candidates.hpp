// What the JSON views have in common.
#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "nonet/shape.hpp"

namespace nonet {

using Json = nlohmann::ordered_json;

inline Json candidate_json(Candidate candidate, Shape shape) {
  return {{"cell", shape.name_of(candidate.cell)}, {"digit", candidate.digit.value()}};
}

template <class Items, class View>
Json array_of(const Items& items, const View& view) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(view(item));
  return array;
}

inline Json candidates_json(const std::vector<Candidate>& candidates, Shape shape) {
  return array_of(candidates, [&](Candidate candidate) { return candidate_json(candidate, shape); });
}

}  // namespace nonet
