#include "nonet/json/magic.hpp"

#include <nlohmann/json.hpp>

namespace nonet::magic {
namespace {

using Json = nlohmann::ordered_json;

Json number(Integer value) {
  if (value == static_cast<std::int64_t>(value)) return static_cast<std::int64_t>(value);
  if (value == static_cast<std::uint64_t>(value)) return static_cast<std::uint64_t>(value);
  return to_string(value);
}

}  // namespace

Json to_json(Place place) { return {{"cell", name_of(place)}}; }

Json to_json(const Window& window) {
  return {{"size", window.size}, {"cell", name_of(window.top_left)}, {"sum", number(window.sum)}};
}

Json to_json(const Verdict& verdict) {
  Json differing = Json::array();
  for (const Line& line : verdict.differing) {
    differing.push_back(
        {{"line", name_of(line)}, {"sum", number(line.sum)}, {"expected", number(verdict.sum)}});
  }
  return {{"magic", verdict.magic},
          {"normal", verdict.normal},
          {"sum", verdict.magic ? number(verdict.sum) : Json()},
          {"pandiagonal", verdict.pandiagonal},
          {"associative", verdict.associative},
          {"square", verdict.square},
          {"differing", std::move(differing)}};
}

Json to_json(const Matrix& grid) {
  Json rows = Json::array();
  for (std::size_t row = 0; row < grid.rows; ++row) {
    Json& cells = rows.emplace_back(Json::array());
    for (std::size_t column = 0; column < grid.columns; ++column)
      cells.push_back(number(grid.at(row, column)));
  }
  return {{"grid", std::move(rows)}};
}

}  // namespace nonet::magic
