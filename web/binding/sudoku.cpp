// Solving, explaining and generating. Results have the fields of the command line's --json.
#include <array>

#include "nonet/canon.hpp"
#include "nonet/json/diagnose.hpp"
#include "nonet/json/generate.hpp"
#include "nonet/json/logic.hpp"
#include "nonet/rules.hpp"
#include "nonet/write.hpp"
#include "request.hpp"

namespace nonet::web {
namespace {

Json clashes_json(const Grid& grid) {
  Json pairs = Json::array();
  for (const auto [first, second] : find_clashes(grid))
    pairs.push_back(Json::array({grid.shape().name_of(first), grid.shape().name_of(second)}));
  return pairs;
}

Json check_one(const Request& request) {
  const Position position = request.position();
  return {{"status", name_of(solve(position, request.budget()).status)},
          {"clashes", clashes_json(position.filled)}};
}

Json solution_json(const Solution& solution, Shape shape) {
  return {{"status", name_of(solution.status)},
          {"box", shape.name()},
          {"solution", solution.grid ? Json(solution.grid->line()) : Json()}};
}

Json solve_one(const Request& request) {
  const Position position = request.position();
  const Budget budget = request.budget();
  return solution_json(request.flag("any") ? solve_any(position, budget) : solve(position, budget),
                       position.shape());
}

void add_solutions(GridSpan puzzles, const Budget& budget, Json& results) {
  std::vector<Status> statuses(puzzles.size());
  std::vector<std::uint8_t> values(puzzles.values().size());
  solve(puzzles, statuses, values, budget);
  const GridSpan solutions(puzzles.shape(), values);
  for (std::size_t at = 0; at < statuses.size(); ++at) {
    Solution solution{statuses[at]};
    if (has_one_solution(solution.status)) solution.grid = solutions[at];
    results.push_back(solution_json(solution, puzzles.shape()));
  }
}

Json solve_many(const Request& request) {
  constexpr std::size_t kBatchSize = 1024;
  const Budget budget = request.budget();
  Reader reader(source_of(request.required_text("text")), request.read_options());
  Json results = Json::array();
  for (Batch batch = reader.next(kBatchSize); !batch.empty(); batch = reader.next(kBatchSize)) {
    if (const auto grids = batch.grids()) {
      add_solutions(*grids, budget, results);
      continue;
    }
    for (std::size_t at = 0; at < batch.size(); ++at) {
      const Record record = batch[at];
      results.push_back(record.error
                            ? failure_json(record)
                            : solution_json(solve(record.position, budget), record.position.shape()));
    }
  }
  return results;
}

std::uint64_t solution_limit(const Request& request, std::uint64_t usual) {
  const std::uint64_t limit = request.whole_number("limit").value_or(usual);
  return limit == 0 ? kNoLimit : limit;
}

Json count_json(Count count) {
  Json json = {{"count", count.solutions}, {"exact", count.ending == Ending::exhausted}};
  if (count.ending == Ending::timeout) json["status"] = name_of(Status::timeout);
  return json;
}

Json count_one(const Request& request) {
  return count_json(
      count_solutions(request.position(), solution_limit(request, 1'000'000), request.budget()));
}

Json list_solutions(const Request& request) {
  Json lines = Json::array();
  const auto visit = [&](const Grid& solution) { lines.push_back(solution.line()); };
  Json json = count_json(
      for_each_solution(request.position(), solution_limit(request, 1000), visit, request.budget()));
  json["solutions"] = std::move(lines);
  return json;
}

template <auto kWalk>
Json explain_one(const Request& request) {
  ExplainOptions options;
  if (const Json* names = request.find("techniques")) {
    options.allowed = {};
    for (const Json& name : *names) options.allowed |= techniques_named(name.get<std::string>());
  }
  const std::string_view order = request.text("order").value_or("teaching");
  if (order != "teaching" && order != "rating") throw Error("'order' must be 'teaching' or 'rating'");
  options.order = order == "rating" ? Order::rating : Order::teaching;
  return to_json(kWalk(request.position(), options, request.budget()));
}

std::vector<Candidate> candidates_in(const Request& request, const char* name, Shape shape) {
  std::vector<Candidate> candidates;
  const Json* list = request.find(name);
  if (list == nullptr) return candidates;
  for (const Json& item : *list) {
    const Request fields(item);
    const std::uint64_t digit = fields.whole_number("digit").value_or(0);
    if (digit == 0 || std::cmp_greater(digit, shape.size()))
      throw Error("'digit' must be from 1 to " + std::to_string(shape.size()));
    candidates.push_back(
        {shape.parse_cell(fields.required_text("cell")), Digit::from_value(static_cast<int>(digit))});
  }
  return candidates;
}

Json apply_step(const Request& request) {
  Position position = request.position();
  apply({.placements = candidates_in(request, "place", position.shape()),
         .eliminations = candidates_in(request, "eliminate", position.shape())},
        position);
  return position_json(position);
}

Json list_techniques(const Request& /*request*/) {
  Json list = Json::array();
  for (const Technique technique : techniques()) list.push_back(to_json(technique));
  return list;
}

GenerateOptions generate_options(const Request& request) {
  GenerateOptions options;
  ReadOptions reading = request.read_options();
  if (const auto pattern = request.text("pattern")) {
    const Grid mask = read_one(*pattern, reading).filled;
    options.pattern = mask.filled_cells();
    reading.shape = mask.shape();
  }
  options.shape = reading.shape.value_or(Shape());
  options.seed = request.whole_number("seed").value_or(0);
  if (const auto level = request.text("level")) options.set_level(*level);
  if (const auto rating = request.text("rating")) options.rating = parse_rating_interval(*rating);
  if (const auto technique = request.text("technique")) options.technique = Technique::parse(*technique);
  if (const auto clues = request.text("clues")) options.clues = parse_clue_interval(*clues);
  if (const auto symmetry = request.text("symmetry")) options.symmetry = parse_symmetry(*symmetry);
  options.sparse = request.flag("sparse");
  options.minimal = request.flag("minimal");
  options.practice = request.flag("practice");
  return options;
}

// {puzzles}, and `advice` if time ran out before all were made.
Json generate_many(const Request& request) {
  const Generator generator(generate_options(request));
  const std::uint64_t count = request.whole_number("count").value_or(1);
  Json result = {{"puzzles", Json::array()}};
  const auto visit = [&](const Generated& generated) {
    Json& json = result["puzzles"].emplace_back(to_json(generated));
    if (generated.practice) json["practice"] = position_json(*generated.practice);
  };
  if (generator.make(request.whole_number("start").value_or(0), count, visit, request.budget()) < count)
    result["advice"] = generator.advice();
  return result;
}

Json minimize_one(const Request& request) {
  const Minimized minimized = minimize(request.position().givens, request.budget());
  if (!minimized.puzzle) return {{"status", name_of(minimized.status)}};
  return {{"puzzle", minimized.puzzle->line()}, {"box", minimized.puzzle->shape().name()}};
}

Json canon_one(const Request& request) {
  std::string line;
  append_line(line, canonical(request.position().givens));
  return line;
}

Json diagnose_one(const Request& request) {
  const Grid grid = request.position().givens;
  return to_json(diagnose(grid, request.budget()), grid);
}

constexpr auto kMethods = std::to_array<Method>({
    {"check", check_one},
    {"clashes", [](const Request& request) { return clashes_json(request.position().filled); }},
    {"candidates", [](const Request& request) { return candidates_json(request.position().candidates()); }},
    {"solve", solve_one},
    {"solveMany", solve_many},
    {"count", count_one},
    {"solutions", list_solutions},
    {"rate", [](const Request& request) { return to_json(rate(request.position(), {}, request.budget())); }},
    {"explain", explain_one<explain>},
    {"hint", explain_one<hint>},
    {"allSteps", explain_one<all_steps>},
    {"apply", apply_step},
    {"techniques", list_techniques},
    {"generate", generate_many},
    {"minimize", minimize_one},
    {"canon", canon_one},
    {"diagnose", diagnose_one},
});

}  // namespace

std::span<const Method> sudoku_methods() { return kMethods; }

}  // namespace nonet::web
