#include "nonet/json/generate.hpp"

#include "formats/json/candidates.hpp"
#include "nonet/json/diagnose.hpp"
#include "nonet/json/formats.hpp"

namespace nonet {

Json to_json(const Generated& generated) {
  Json json;
  json["puzzle"] = generated.puzzle.line();
  json["solution"] = generated.solution.line();
  json["box"] = generated.puzzle.shape().name();
  json["er"] = generated.er ? Json(generated.er->value()) : Json();
  json["level"] = generated.er ? Json(name_of(level_of(*generated.er))) : Json();
  json["clues"] = generated.puzzle.filled_count();
  json["seed"] = generated.seed;
  json["index"] = generated.index;
  json["generator"] = kGeneratorVersion;
  if (generated.practice) json["practice"] = position_to_json(*generated.practice);
  return json;
}

Json to_json(const Diagnosis& diagnosis, const Grid& puzzle) {
  const Shape shape = puzzle.shape();
  Json json = {{"status", name_of(diagnosis.status)},
               {"remove", candidates_json(diagnosis.remove, shape)},
               {"change", candidates_json(diagnosis.change, shape)},
               {"add", candidates_json(diagnosis.add, shape)}};
  if (diagnosis.status == Status::multiple) {
    json["count"] = diagnosis.solutions.solutions;
    json["exact"] = diagnosis.solutions.ending == Ending::exhausted;
    json["differ"] = array_of(diagnosis.open_cells(), [&](Cell cell) { return shape.name_of(cell); });
  } else if (diagnosis.status == Status::clash || diagnosis.status == Status::unsolvable) {
    json["clashes"] = array_of(diagnosis.clashes, [&](Clash clash) {
      return Json::array({shape.name_of(clash.first), shape.name_of(clash.second)});
    });
    json["conflict"] = candidates_json(diagnosis.conflict, shape);
    json["smallest"] = diagnosis.conflict_is_smallest;
  }
  json["text"] = describe(diagnosis, puzzle);
  return json;
}

}  // namespace nonet
