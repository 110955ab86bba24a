#include <algorithm>
#include <cmath>

#include "formats/json/step_names.hpp"
#include "formats/json/writer.hpp"
#include "nonet/json.hpp"
#include "nonet/write.hpp"

namespace nonet {
namespace {

using formats::append_object;
using formats::JsonWriter;

void write_step(JsonWriter& json, const Step& step) {
  json.field("technique", step.technique);
  json.field("name", step.technique.name());
  json.field("rating", step.score == Score() ? std::nullopt : std::optional(step.score));
  json.field("place", step.placements);
  json.field("eliminate", step.eliminations);
  json.field("where", step.where);
  json.field("text", step.text);
  json.field("notation", step.notation);
  json.objects("houses", step.houses, [&](const MarkedHouse& marked) {
    json.field("kind", formats::kHouseKindNames[static_cast<int>(marked.house.kind)]);
    json.field("number", marked.house.index + 1);
    json.field("role", formats::kHouseRoleNames[static_cast<int>(marked.role)]);
  });
  json.field("cells", step.cells);
  json.objects("marks", step.marks, [&](const Mark& mark) {
    json.fields(mark.candidate);
    json.field("role", formats::kRoleNames[static_cast<int>(mark.role)]);
    json.field("group", mark.group);
  });
  json.objects("links", step.links, [&](const Link& link) {
    json.field("from", link.from);
    json.field("to", link.to);
    json.field("strong", link.strong);
    json.field("branch", link.branch);
  });
}

void write_counts(JsonWriter& json, const std::vector<Step>& steps) {
  TechniqueSet used;
  for (const Step& step : steps) used.insert(step.technique);
  for (const Technique technique : used)
    json.field(technique.id(), std::ranges::count(steps, technique, &Step::technique));
}

}  // namespace

void append_json(std::string& out, const Position& puzzle, const Rating& rating,
                 const std::optional<Effort>& effort) {
  const bool is_cut_short = rating.is_cut_short() || (effort && effort->status == Status::timeout);
  append_object(out, puzzle.shape(), [&](JsonWriter& json) {
    json.field("puzzle", sukaku_line(puzzle).value_or(puzzle.filled.line()));
    json.field("box", puzzle.shape().name());
    json.field("status", name_of(is_cut_short ? Status::timeout : rating.status));
    if (!has_one_solution(rating.status)) return;
    json.field("er", rating.er);
    json.field("ep", rating.ep);
    json.field("ed", rating.ed);
    json.field("level", name_of(rating.level()));
    json.field("lower_bound", rating.is_lower_bound());
    json.field("techniques", rating.techniques);
    if (!effort || is_cut_short) return;
    json.field("steps", effort->steps);
    json.field("bottlenecks", effort->bottlenecks);
    json.field("effort", std::round(effort->effort * 10) / 10);
  });
}

void append_json(std::string& out, Technique technique) {
  append_object(out, {}, [&](JsonWriter& json) {
    json.field("id", technique);
    json.field("name", technique.name());
    json.field("family", technique.family());
    json.field("hodoku", technique.hodoku_codes());
    json.field("rating", technique.score());
    json.field("taught", technique.is_taught());
    json.field("uniqueness", technique.needs_uniqueness());
  });
}

void append_json(std::string& out, const Step& step, Shape shape) {
  append_object(out, shape, [&](JsonWriter& json) { write_step(json, step); });
}

void append_json(std::string& out, const Explanation& explanation) {
  append_object(out, explanation.end.shape(), [&](JsonWriter& json) {
    json.field("status", name_of(explanation.status));
    json.field("solved", explanation.solved());
    json.field("stuck", explanation.stuck);
    json.field("out_of_work", explanation.out_of_work);
    json.objects("mistakes", explanation.mistakes, [&](const Mistake& mistake) {
      json.field("kind", mistake.kind == Mistake::Kind::entry ? "entry" : "elimination");
      json.fields(mistake.candidate);
      json.field("text", mistake.text);
    });
    json.objects("steps", explanation.steps, [&](const Step& step) { write_step(json, step); });
    json.field("techniques", [&] { write_counts(json, explanation.steps); });
    json.field("grid", explanation.end.filled);
  });
}

}  // namespace nonet
