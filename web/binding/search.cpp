// The rules, and solving by search.
#include <array>

#include "many.hpp"
#include "nonet/json.hpp"

namespace nonet::web {
namespace {

std::string check_json(Status status, const Grid& grid) {
  return to_json(name_of(status), status == Status::clash ? find_clashes(grid) : std::vector<Clash>(),
                 grid.shape());
}

std::string check_position(const Position& position, const Budget& budget) {
  return check_json(solve(position, budget).status, position.filled);
}

void check_grids(GridSpan puzzles, const Budget& budget, std::string& lines) {
  std::vector<Status> statuses(puzzles.size());
  solve(puzzles, statuses, {}, budget);
  for (std::size_t at = 0; at < puzzles.size(); ++at) lines += check_json(statuses[at], puzzles[at]) + '\n';
}

std::string check_rules(const Request& request) {
  const Grid grid = request.position().filled;
  const std::vector<Clash> clashes = find_clashes(grid);
  return to_json(clashes.empty() ? "valid" : name_of(Status::clash), clashes, grid.shape());
}

std::string solve_position(const Position& position, const Budget& budget) {
  return to_json(solve(position, budget), position.shape());
}

std::string solve_one(const Request& request) {
  const Position position = request.position();
  if (request.flag("any")) return to_json(solve_any(position, request.budget()), position.shape());
  return solve_position(position, request.budget());
}

void solve_grids(GridSpan puzzles, const Budget& budget, std::string& lines) {
  std::vector<Status> statuses(puzzles.size());
  std::vector<std::uint8_t> values(puzzles.values().size());
  solve(puzzles, statuses, values, budget);
  append_json_lines(lines, statuses, {puzzles.shape(), values});
}

std::uint64_t solution_limit(const Request& request, std::uint64_t usual) {
  const std::uint64_t limit = request.whole_number("limit").value_or(usual);
  return limit == 0 ? kNoLimit : limit;
}

std::string count_one(const Request& request) {
  return to_json(
      count_solutions(request.position(), solution_limit(request, kUsualCountLimit), request.budget()));
}

std::string count_many(const Request& request) {
  const std::uint64_t limit = solution_limit(request, kUsualCountLimit);
  const auto grids = [&](GridSpan puzzles, const Budget& budget, std::string& lines) {
    std::vector<Count> counts(puzzles.size());
    count_solutions(puzzles, limit, counts, budget);
    for (const Count count : counts) lines += to_json(count) + '\n';
  };
  return answer_many(request, grids, [&](const Position& position, const Budget& budget) {
    return to_json(count_solutions(position, limit, budget));
  });
}

// [count, [grid]]
std::string list_solutions(const Request& request) {
  constexpr std::uint64_t kUsualLimit = 1000;
  std::string lines;
  const auto visit = [&](const Grid& solution) { lines += '"' + solution.line() + "\"\n"; };
  const Count count =
      for_each_solution(request.position(), solution_limit(request, kUsualLimit), visit, request.budget());
  return list_of(to_json(count) + '\n' + list_of(std::move(lines)));
}

constexpr auto kMethods = std::to_array<Method>({
    {"check", [](const Request& request) { return check_position(request.position(), request.budget()); }},
    {"checkMany", [](const Request& request) { return answer_many(request, check_grids, check_position); }},
    {"checkRules", check_rules},
    {"candidates",
     [](const Request& request) { return dump(candidates_json(request.position().candidates())); }},
    {"solve", solve_one},
    {"solveMany", [](const Request& request) { return answer_many(request, solve_grids, solve_position); }},
    {"count", count_one},
    {"countMany", count_many},
    {"solutions", list_solutions},
});

}  // namespace

std::span<const Method> search_methods() { return kMethods; }

}  // namespace nonet::web
