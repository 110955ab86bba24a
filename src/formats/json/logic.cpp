#include "nonet/json/logic.hpp"

#include <array>
#include <cmath>

#include "formats/json/candidates.hpp"

namespace nonet {
namespace {

constexpr std::array kKindNames = {"box", "row", "column"};
constexpr std::array kRoleNames = {"pattern", "fin", "on", "off", "colour"};

Json score_json(Score score) { return score == Score() ? Json() : Json(score.value()); }

}  // namespace

Json to_json(Technique technique) {
  return {{"id", technique.id()},
          {"name", technique.name()},
          {"family", technique.family()},
          {"hodoku", technique.hodoku_codes()},
          {"rating", score_json(technique.score().value_or(Score()))},
          {"taught", technique.is_taught()},
          {"uniqueness", technique.needs_uniqueness()}};
}

Json to_json(const Step& step, Shape shape) {
  const auto house_json = [](const MarkedHouse& marked) -> Json {
    return {{"kind", kKindNames[static_cast<int>(marked.house.kind)]},
            {"number", marked.house.index + 1},
            {"role", marked.role == HouseRole::base ? "base" : "cover"}};
  };
  const auto mark_json = [&](const Mark& mark) {
    Json json = candidate_json(mark.candidate, shape);
    json["role"] = kRoleNames[static_cast<int>(mark.role)];
    json["group"] = mark.group;
    return json;
  };
  const auto link_json = [&](const Link& link) -> Json {
    return {{"from", candidates_json(link.from, shape)},
            {"to", candidates_json(link.to, shape)},
            {"strong", link.strong},
            {"branch", link.branch}};
  };
  return {{"technique", step.technique.id()},
          {"name", step.technique.name()},
          {"rating", score_json(step.score)},
          {"place", candidates_json(step.placements, shape)},
          {"eliminate", candidates_json(step.eliminations, shape)},
          {"where", step.where},
          {"text", step.text},
          {"notation", step.notation},
          {"houses", array_of(step.houses, house_json)},
          {"cells", array_of(step.cells, [&](Cell cell) { return shape.name_of(cell); })},
          {"marks", array_of(step.marks, mark_json)},
          {"links", array_of(step.links, link_json)}};
}

Json to_json(const Rating& rating) {
  if (!has_one_solution(rating.status)) return {{"status", name_of(rating.status)}};
  return {{"status", name_of(rating.status)},
          {"er", rating.er.value()},
          {"ep", rating.ep.value()},
          {"ed", rating.ed.value()},
          {"level", name_of(rating.level())},
          {"lower_bound", rating.is_lower_bound()},
          {"techniques", array_of(rating.techniques, [](Technique technique) { return technique.id(); })}};
}

Json to_json(const Effort& effort) {
  return {{"steps", effort.steps},
          {"bottlenecks", effort.bottlenecks},
          {"effort", std::round(effort.effort * 10) / 10}};
}

Json to_json(const Explanation& explanation) {
  const Shape shape = explanation.end.shape();
  const auto mistake_json = [&](const Mistake& mistake) {
    Json json = {{"kind", mistake.kind == Mistake::Kind::entry ? "entry" : "elimination"}};
    json.update(candidate_json(mistake.candidate, shape));
    json["text"] = mistake.text;
    return json;
  };
  Json counts = Json::object();
  for (const Step& step : explanation.steps)
    counts[step.technique.id()] = counts.value(step.technique.id(), 0) + 1;
  return {{"status", name_of(explanation.status)},
          {"solved", explanation.solved()},
          {"stuck", explanation.stuck},
          {"mistakes", array_of(explanation.mistakes, mistake_json)},
          {"steps", array_of(explanation.steps, [&](const Step& step) { return to_json(step, shape); })},
          {"techniques", counts},
          {"grid", explanation.end.filled.line()}};
}

}  // namespace nonet
