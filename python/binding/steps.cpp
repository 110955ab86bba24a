// Explanations and diagnoses, which cross to Python in the JSON of the command line.
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <vector>

#include "call.hpp"
#include "nonet/json/diagnose.hpp"
#include "nonet/json/logic.hpp"
#include "nonet/picture.hpp"

namespace nonet::python {
namespace {

using Json = nlohmann::ordered_json;
using Names = std::vector<std::string>;

TechniqueSet all_named(const Names& names) {
  TechniqueSet named;
  for (const std::string& name : names) named |= techniques_named(name);
  return named;
}

// The explanation as JSON, and the position before each step and after the last.
std::pair<std::string, std::vector<Puzzle>> find_steps(const Puzzle& puzzle, std::string_view goal,
                                                       const std::optional<Names>& only, const Names& without,
                                                       bool by_rating, Seconds timeout) {
  const ExplainOptions options{.allowed = (only ? all_named(*only) : techniques()) - all_named(without),
                               .order = by_rating ? Order::rating : Order::teaching};
  const auto find = goal == "solution" ? explain : goal == "next" ? hint : all_steps;
  const Explanation explanation =
      released(timeout, [&](const Budget& budget) { return find(puzzle.position, options, budget); });
  std::vector<Puzzle> positions(explanation.steps.size() + 1, {puzzle.position});
  for (std::size_t at = 0; find != all_steps && at < explanation.steps.size(); ++at) {
    positions[at + 1] = positions[at];
    apply(explanation.steps[at], positions[at + 1].position);
  }
  return {to_json(explanation).dump(), std::move(positions)};
}

// Reads back what `to_json` wrote of a step, as far as applying and drawing need it.
class StepReader {
 public:
  explicit StepReader(Shape shape) : shape_(shape) {}

  Step read(std::string_view text) const {
    const Json json = Json::parse(text);
    Step step{.technique = Technique::parse(json.at("technique").get<std::string>()),
              .placements = candidates(json.at("place")),
              .eliminations = candidates(json.at("eliminate"))};
    for (const Json& name : json.at("cells")) step.cells.push_back(cell(name));
    for (const Json& house : json.at("houses")) {
      const auto kind = named<HouseKind>(house.at("kind"), {"box", "row", "column"});
      step.houses.push_back(
          {{kind, numbered(house.at("number")) - 1}, named<HouseRole>(house.at("role"), {"base", "cover"})});
    }
    for (const Json& mark : json.at("marks")) {
      const auto role = named<Role>(mark.at("role"), {"pattern", "fin", "on", "off", "colour"});
      step.marks.push_back({candidate(mark), role, mark.at("group")});
    }
    for (const Json& link : json.at("links")) {
      step.links.push_back(
          {candidates(link.at("from")), candidates(link.at("to")), link.at("strong"), link.at("branch")});
    }
    return step;
  }

 private:
  template <class Enum>
  static Enum named(const Json& name, std::initializer_list<std::string_view> names) {
    const auto* found = std::ranges::find(names, name.get<std::string_view>());
    if (found == names.end()) throw Error("a step has no part called " + name.dump());
    return static_cast<Enum>(found - names.begin());
  }

  int numbered(const Json& json) const {
    const int number = json;
    if (number < 1 || number > shape_.size()) throw Error("the step belongs to a grid of another size");
    return number;
  }

  Cell cell(const Json& name) const { return shape_.parse_cell(name.get<std::string_view>()); }

  Candidate candidate(const Json& json) const {
    return {cell(json.at("cell")), Digit::from_value(numbered(json.at("digit")))};
  }

  std::vector<Candidate> candidates(const Json& list) const {
    std::vector<Candidate> all;
    for (const Json& item : list) all.push_back(candidate(item));
    return all;
  }

  Shape shape_;
};

Puzzle apply_step(const Puzzle& before, std::string_view step) {
  Puzzle after = before;
  apply(StepReader(before.position.shape()).read(step), after.position);
  return after;
}

std::string draw_step(const Puzzle& before, std::string_view step) {
  return picture::to_svg(picture::draw(before.position, StepReader(before.position.shape()).read(step)));
}

std::string diagnose_one(const Puzzle& puzzle, Seconds timeout) {
  const Grid& grid = puzzle.position.filled;
  return to_json(released(timeout, [&](const Budget& budget) { return diagnose(grid, budget); }), grid)
      .dump();
}

std::string list_techniques() {
  Json list = Json::array();
  for (const Technique technique : techniques()) list.push_back(to_json(technique));
  return list.dump();
}

}  // namespace

void bind_steps(nb::module_& module) {
  module.def("steps", find_steps, "position"_a, "goal"_a, "only"_a.none(), "without"_a, "by_rating"_a,
             "timeout"_a.none());
  module.def("apply", apply_step);
  module.def("draw_step", draw_step);
  module.def("diagnose", diagnose_one, "position"_a, "timeout"_a.none());
  module.def("techniques", list_techniques);
}

}  // namespace nonet::python
