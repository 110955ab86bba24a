#include <algorithm>

#include "nonet/answers.hpp"
#include "nonet/requests.hpp"
#include "requests/shared.hpp"

namespace nonet {
namespace {

void add_solution_column(AnswerRow& row, const Solution& solution) {
  solution.grid ? row.add_solution("solution", *solution.grid)
                : row.add("solution", name_of(solution.status));
}

void reply_with(const Solution& solution, Shape shape, const Reply& reply) {
  reply({solution.grid ? Outcome::done : outcome_of(solution.status),
         [&solution, shape](Fields& fields) { add_fields(fields, solution, shape); },
         [&](AnswerRow& row) { add_solution_column(row, solution); }});
}

// An entry in a list of all solutions. It has a status only if it has no grid, to say why the list ended.
void reply_with_listed(const Solution& solution, Shape shape, const Reply& reply) {
  const auto add_all = [&solution, shape](Fields& fields) {
    fields.add("box", shape.name());
    if (!solution.grid) add_fields(fields, solution.status);
    fields.add("solution", solution.grid);
  };
  reply({solution.grid ? Outcome::done : outcome_of(solution.status), add_all,
         [&](AnswerRow& row) { add_solution_column(row, solution); }});
}

}  // namespace

const OptionTable<SolveRequest>& SolveRequest::table() {
  using enum OptionKind;
  static const OptionTable<SolveRequest> rows{
      {{.name = "any",
        .kind = flag,
        .help = "Give some solution where there are several, always the same one"},
       [](SolveRequest& request, const OptionValue& given) { request.any = given.flag(); }},
      {{.name = "all", .kind = flag, .help = "Give every solution", .excludes = "any"},
       [](SolveRequest& request, const OptionValue& given) { request.all = given.flag(); }},
      {{.name = "limit",
        .value_name = "N",
        .help = "When giving every solution, stop at N for each puzzle (default: no limit)",
        .needs = "all"},
       [](SolveRequest& request, const OptionValue& given) {
         request.limit = requests::solution_limit_of(given);
       }},
  };
  return rows;
}

Solution SolveRequest::run(const Position& position, const Budget& budget) const {
  return any ? solve_any(position, budget) : solve(position, budget);
}

void SolveRequest::run_all(const PuzzleSpan& puzzles, std::span<Status> statuses,
                           std::span<std::uint8_t> solutions, const Budget& budget) const {
  const std::size_t cells = puzzles.grids.shape().cell_count();
  if (puzzles.variant) {
    solve(puzzles.grids, *puzzles.variant, statuses, solutions, budget);
  } else {
    solve(puzzles.grids, statuses, solutions, budget);
  }
  for (std::size_t at = 0; any && at < puzzles.size(); ++at) {
    if (statuses[at] != Status::multiple) continue;
    const std::optional<Grid> picked = budget.is_spent() ? std::nullopt : pick_solution(puzzles[at], budget);
    if (!picked) statuses[at] = Status::timeout;
    if (picked && !solutions.empty()) std::ranges::copy(picked->values(), &solutions[at * cells]);
  }
}

std::optional<Status> SolveRequest::list(const Position& position, const Budget& budget,
                                         const std::function<void(const Grid&)>& visit) const {
  const Count count = for_each_solution(position, limit, visit, budget);
  if (count.ending == Ending::timeout) return Status::timeout;
  if (count.solutions > 0) return std::nullopt;
  return has_clash(position) ? Status::clash : Status::unsolvable;
}

void SolveRequest::answer(const Position& position, const Budget& budget, const Reply& reply) const {
  const Shape shape = position.shape();
  if (!all) return reply_with(run(position, budget), shape, reply);
  const auto visit = [&](const Grid& grid) { reply_with_listed({.grid = grid}, shape, reply); };
  if (const auto status = list(position, budget, visit)) reply_with_listed({*status}, shape, reply);
}

void SolveRequest::answer_all(const PuzzleSpan& puzzles, const Budget& budget, const Reply& reply) const {
  if (all) return Request::answer_all(puzzles, budget, reply);
  const Shape shape = puzzles.grids.shape();
  std::vector<Status> statuses(puzzles.size());
  std::vector<std::uint8_t> values(puzzles.grids.values().size());
  run_all(puzzles, statuses, values, budget);
  Solution solved{.grid = Grid(shape)};
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    const auto cells = std::span(values).subspan(at * shape.cell_count(), shape.cell_count());
    if (cells[0] == 0) {
      reply_with({statuses[at]}, shape, reply);
      continue;
    }
    solved.status = statuses[at];
    std::ranges::copy(cells, solved.grid->values().begin());
    reply_with(solved, shape, reply);
  }
}

void add_fields(Fields& fields, const Solution& solution, Shape shape) {
  add_fields(fields, solution.status);
  fields.add("box", shape.name());
  fields.add("solution", solution.grid);
}

}  // namespace nonet
