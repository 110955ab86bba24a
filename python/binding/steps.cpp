// Explanations and diagnoses. They stay C++ objects, as Python's would take longer to make than to find.
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <vector>

#include "call.hpp"
#include "nonet/json.hpp"
#include "nonet/picture.hpp"

namespace nonet::python {
namespace {

using Names = std::vector<std::string>;
using NamedCandidate = std::pair<std::string, int>;

struct PlacedStep {
  Position before;
  Step step;
};

struct FoundSteps {
  Position start;
  /// Whether each step follows the one before, rather than being another choice at the start.
  bool in_sequence;
  Explanation explanation;
};

struct FoundDiagnosis {
  Grid puzzle;
  Diagnosis diagnosis;
};

TechniqueSet all_named(const Names& names) {
  TechniqueSet named;
  for (const std::string& name : names) named |= techniques_named(name);
  return named;
}

// The code of the status, and the steps.
template <auto kFind>
std::pair<int, FoundSteps> find_steps(const Puzzle& puzzle, const std::optional<Names>& only,
                                      const Names& without, std::string_view order, std::uint32_t work_limit,
                                      Seconds timeout) {
  const ExplainOptions options{.allowed = (only ? all_named(*only) : techniques()) - all_named(without),
                               .order = parse_order(order),
                               .work_limit = work_limit};
  Explanation found =
      released(timeout, [&](const Budget& budget) { return kFind(puzzle.position, options, budget); });
  const auto code = static_cast<int>(found.status);
  return {code, {puzzle.position, kFind != all_steps, std::move(found)}};
}

std::vector<PlacedStep> placed_steps(const FoundSteps& found) {
  std::vector<PlacedStep> placed;
  Position position = found.start;
  for (const Step& step : found.explanation.steps) {
    placed.push_back({position, step});
    if (found.in_sequence) apply(step, position);
  }
  return placed;
}

NamedCandidate named(Candidate candidate, Shape shape) {
  return {shape.name_of(candidate.cell), candidate.digit.value()};
}

template <std::vector<Candidate> Step::* kList>
std::vector<NamedCandidate> candidates_of(const PlacedStep& placed) {
  std::vector<NamedCandidate> all;
  for (const Candidate candidate : placed.step.*kList) all.push_back(named(candidate, placed.before.shape()));
  return all;
}

std::vector<std::pair<NamedCandidate, std::string>> mistakes_of(const FoundSteps& found) {
  std::vector<std::pair<NamedCandidate, std::string>> all;
  all.reserve(found.explanation.mistakes.size());
  for (const Mistake& mistake : found.explanation.mistakes)
    all.emplace_back(named(mistake.candidate, found.start.shape()), mistake.text);
  return all;
}

Puzzle apply_step(const PlacedStep& placed, const Puzzle& before) {
  if (before.position.shape() != placed.before.shape())
    throw Error("the step belongs to a grid of another shape");
  Puzzle after = before;
  apply(placed.step, after.position);
  return after;
}

// Nothing if the time ran out.
std::optional<FoundDiagnosis> diagnose_one(const Puzzle& puzzle, Seconds timeout) {
  const Grid& grid = puzzle.position.filled;
  Diagnosis found = released(timeout, [&](const Budget& budget) { return diagnose(grid, budget); });
  if (found.status == Status::timeout) return std::nullopt;
  return FoundDiagnosis{grid, std::move(found)};
}

std::vector<std::string> list_techniques() {
  std::vector<std::string> all;
  for (const Technique technique : techniques()) all.push_back(to_json(technique));
  return all;
}

void bind_step(nb::module_& module) {
  using Self = const PlacedStep&;
  nb::class_<PlacedStep>(module, "Step")
      .def("__init__",
           [](PlacedStep* self, const Puzzle& before, std::string_view json) {
             new (self) PlacedStep{before.position, step_from_json(json, before.position.shape())};
           })
      .def("before", [](Self self) { return Puzzle{self.before}; })
      .def("technique", [](Self self) { return self.step.technique.id(); })
      .def("name", [](Self self) { return self.step.technique.name(); })
      .def("where", [](Self self) { return self.step.where; })
      .def("text", [](Self self) { return self.step.text; })
      .def("score", [](Self self) { return self.step.score.value(); })
      .def("placements", candidates_of<&Step::placements>)
      .def("eliminations", candidates_of<&Step::eliminations>)
      .def("apply", apply_step)
      .def("json", [](Self self) { return to_json(self.step, self.before.shape()); })
      .def("svg", [](Self self) { return picture::to_svg(picture::draw(self.before, self.step)); });
}

}  // namespace

void bind_steps(nb::module_& module) {
  bind_step(module);
  nb::class_<FoundSteps>(module, "Explanation")
      .def("steps", placed_steps)
      .def("end", [](const FoundSteps& self) { return Puzzle{self.explanation.end}; })
      .def("solved", [](const FoundSteps& self) { return self.explanation.solved(); })
      .def("stuck", [](const FoundSteps& self) { return self.explanation.stuck; })
      .def("out_of_work", [](const FoundSteps& self) { return self.explanation.out_of_work; })
      .def("mistakes", mistakes_of);
  for (const auto& [name, find] :
       {std::pair("explain", &find_steps<explain>), std::pair("hint", &find_steps<hint>),
        std::pair("all_steps", &find_steps<all_steps>)}) {
    module.def(name, find, "position"_a, "only"_a.none(), "without"_a, "order"_a, "work_limit"_a,
               "timeout"_a.none());
  }
  nb::class_<FoundDiagnosis>(module, "Diagnosis").def("json", [](const FoundDiagnosis& self) {
    return to_json(self.diagnosis, self.puzzle);
  });
  module.def("diagnose", diagnose_one, "position"_a, "timeout"_a.none());
  module.def("techniques", list_techniques);
}

}  // namespace nonet::python
