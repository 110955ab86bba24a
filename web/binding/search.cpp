// The rules, and solving by search.
#include <array>

#include "many.hpp"
#include "nonet/json.hpp"

namespace nonet::web {
namespace {

std::string check_one(const Request& request) {
  const Position position = request.position();
  const Status status = solve(position, request.budget()).status;
  const auto clashes = status == Status::clash ? find_clashes(position.filled) : std::vector<Clash>();
  return to_json(name_of(status), clashes, position.shape());
}

std::string check_rules(const Request& request) {
  const Grid grid = request.position().filled;
  const std::vector<Clash> clashes = find_clashes(grid);
  return to_json(clashes.empty() ? "valid" : name_of(Status::clash), clashes, grid.shape());
}

std::string solve_one(const Request& request) {
  const Position position = request.position();
  const Budget budget = request.budget();
  return to_json(request.flag("any") ? solve_any(position, budget) : solve(position, budget),
                 position.shape());
}

std::string solve_many(const Request& request) {
  const Budget budget = request.budget();
  const auto grids = [&](GridSpan puzzles, std::string& lines) {
    std::vector<Status> statuses(puzzles.size());
    std::vector<std::uint8_t> values(puzzles.values().size());
    solve(puzzles, statuses, values, budget);
    append_json_lines(lines, statuses, {puzzles.shape(), values});
  };
  return answer_many(request, grids, [&](const Position& position) {
    return to_json(solve(position, budget), position.shape());
  });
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
  const Budget budget = request.budget();
  const auto grids = [&](GridSpan puzzles, std::string& lines) {
    std::vector<Count> counts(puzzles.size());
    count_solutions(puzzles, limit, counts, budget);
    for (const Count count : counts) lines += to_json(count) + '\n';
  };
  return answer_many(request, grids, [&](const Position& position) {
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
    {"check", check_one},
    {"checkRules", check_rules},
    {"candidates",
     [](const Request& request) { return dump(candidates_json(request.position().candidates())); }},
    {"solve", solve_one},
    {"solveMany", solve_many},
    {"count", count_one},
    {"countMany", count_many},
    {"solutions", list_solutions},
});

}  // namespace

std::span<const Method> search_methods() { return kMethods; }

}  // namespace nonet::web
