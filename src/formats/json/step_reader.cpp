#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/json/step_names.hpp"
#include "nonet/json.hpp"

namespace nonet {
namespace {

using Json = nlohmann::json;

template <class Enum>
Enum named(const Json& name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name.get<std::string_view>());
  if (found == names.end()) throw Error("a step has no part called " + name.dump());
  return static_cast<Enum>(found - names.begin());
}

class StepReader {
 public:
  explicit StepReader(Shape shape) : shape_(shape) {}

  Step read(const Json& json) const {
    Step step{.placements = candidates(json, "place"),
              .eliminations = candidates(json, "eliminate"),
              .where = json.value("where", ""),
              .text = json.value("text", ""),
              .notation = json.value("notation", "")};
    if (json.contains("technique"))
      step.technique = Technique::parse(json["technique"].get<std::string_view>());
    if (const Json rating = json.value("rating", Json()); !rating.is_null())
      step.score = Score::at_most(rating);
    for (const Json& house : list(json, "houses")) {
      step.houses.push_back(
          {{named<HouseKind>(house.at("kind"), formats::kHouseKindNames), index(house, "number")},
           named<HouseRole>(house.at("role"), formats::kHouseRoleNames)});
    }
    for (const Json& name : list(json, "cells")) step.cells.push_back(cell(name));
    for (const Json& mark : list(json, "marks"))
      step.marks.push_back(
          {candidate(mark), named<Role>(mark.at("role"), formats::kRoleNames), mark.at("group")});
    for (const Json& link : list(json, "links"))
      step.links.push_back(
          {candidates(link, "from"), candidates(link, "to"), link.at("strong"), link.at("branch")});
    return step;
  }

 private:
  static Json list(const Json& object, const char* key) { return object.value(key, Json::array()); }

  // Of a digit or a house, which JSON counts from 1.
  int index(const Json& object, const std::string& key) const {
    const Json& number = object.at(key);
    if (!number.is_number_integer() || number < 1 || number > shape_.size())
      throw Error("'" + key + "' must be from 1 to " + std::to_string(shape_.size()));
    return number.get<int>() - 1;
  }

  Cell cell(const Json& name) const { return shape_.parse_cell(name.get<std::string_view>()); }

  Candidate candidate(const Json& object) const {
    return {cell(object.at("cell")), Digit(index(object, "digit"))};
  }

  std::vector<Candidate> candidates(const Json& object, const char* key) const {
    std::vector<Candidate> all;
    for (const Json& item : list(object, key)) all.push_back(candidate(item));
    return all;
  }

  Shape shape_;
};

}  // namespace

Step step_from_json(std::string_view text, Shape shape) try {
  return StepReader(shape).read(Json::parse(text));
} catch (const Json::exception& error) {
  throw Error(std::string("this is not a step: ") + error.what());
}

}  // namespace nonet
