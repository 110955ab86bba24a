#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "answer.hpp"
#include "command.hpp"
#include "nonet/rules.hpp"
#include "nonet/write.hpp"
#include "solution_limit.hpp"
#include "terminal.hpp"

namespace nonet::cli {
namespace {

struct Options : PuzzleOptions {
  bool any = false;
  bool all = false;
  std::uint64_t limit = 0;
};

void add_for_reading(const Question& question, const Grid& solution, Page& page) {
  const Record& record = question.record;
  if (question.run.style() == Style::terminal) {
    page.text +=
        draw_grid(solution, {record.alphabet, question.run.colour(), record.position.givens.filled_cells()});
  } else {
    append_line(page.text, solution, record.alphabet);
    page.add_line("");
  }
}

void add_answer(const Question& question, const Solution& solution, Page& page) {
  if (!solution.grid) page.raise(exit_for(solution.status));
  if (question.run.style() == Style::json) return page.add_json(solution, question.record.position.shape());
  if (!solution.grid) return add_status(question, solution.status, page);
  add_for_reading(question, *solution.grid, page);
  if (solution.status == Status::multiple && question.run.style() == Style::terminal)
    page.add_line("This is one of several solutions.");
}

void add_answers(std::span<const Status> statuses, GridSpan solutions, Alphabet alphabet, Style style,
                 Page& page) {
  for (const Status status : statuses) page.raise(exit_for(status));
  if (style == Style::json) return append_json_lines(page.text, statuses, solutions);
  // Each run of solutions is written at once.
  for (auto first = statuses.begin(); first != statuses.end();) {
    const auto last = std::find_if_not(first, statuses.end(), has_one_solution);
    append_lines(page.text, solutions.subspan(first - statuses.begin(), last - first), alphabet);
    for (first = last; first != statuses.end() && !has_one_solution(*first); ++first)
      page.add_line(name_of(*first));
  }
}

void solve_grids(const InputBatch& batch, bool any, Run& run, Page& page) {
  const GridSpan puzzles = *batch.records.grids();
  std::vector<Status> statuses(puzzles.size());
  const auto values = std::make_unique_for_overwrite<std::uint8_t[]>(puzzles.values().size());
  solve(puzzles, statuses, {values.get(), puzzles.values().size()}, run.budget());
  const GridSpan solutions(puzzles.shape(), {values.get(), puzzles.values().size()});
  for (std::size_t first = 0; first < statuses.size();) {
    // With --any, a puzzle that has several solutions ends a run and is solved alone.
    const auto rest = std::span(statuses).subspan(first);
    const std::size_t count = any ? std::ranges::find(rest, Status::multiple) - rest.begin() : rest.size();
    add_answers(rest.first(count), solutions.subspan(first, count), batch.records.alphabet(), run.style(),
                page);
    const std::size_t at = first + count;
    if (at < statuses.size()) add_answer({batch, at, run}, solve_any(puzzles[at], run.budget()), page);
    first = at + 1;
  }
}

// It emits as it goes, since there may be no end of solutions, so the run must have one thread.
void list_solutions(const Question& question, std::uint64_t limit, Page& page) {
  const Position& position = question.record.position;
  const std::string opening =
      fmt::format(R"({{"input":{},"box":"{}",)", question.index, position.shape().name());
  std::uint64_t listed = 0;
  const auto visit = [&](const Grid& solution) {
    if (question.run.style() == Style::json) {
      page.text.append(opening).append(R"("solution":")").append(solution.line()).append("\"}\n");
    } else {
      add_for_reading(question, solution, page);
    }
    ++listed;
    if (!page.is_full()) return;
    question.run.emit(page);
    question.run.show_progress({}, listed, "solutions");
  };
  const Count count = for_each_solution(position, limit, visit, question.budget);
  page.raise(exit_for(count));
  if (exit_for(count) == Exit::done) return;
  Status status = has_clash(position.filled) ? Status::clash : Status::unsolvable;
  if (count.ending == Ending::timeout) status = Status::timeout;
  if (question.run.style() != Style::json) return add_status(question, status, page);
  page.add_line(fmt::format(R"({}"status":"{}","solution":null}})", opening, name_of(status)));
}

Exit solve_all(Options options) {
  if (options.all) {
    options.run.threads = 1;
    return answer_each(options, {[&](const Question& question, Page& page) {
                         list_solutions(question, solution_limit(options.limit), page);
                       }});
  }
  const auto record = [&](const Question& question, Page& page) {
    const Position& position = question.record.position;
    add_answer(question,
               options.any ? solve_any(position, question.budget) : solve(position, question.budget), page);
  };
  const auto grids = [&](const InputBatch& batch, Run& run, Page& page) {
    solve_grids(batch, options.any, run, page);
  };
  return answer_each(options, {record, grids, {{"solution"}}});
}

Action define(CLI::App& app) {
  const auto options = std::make_shared<Options>();
  CLI::Option* any =
      app.add_flag("--any", options->any, "Give some solution where there are several, always the same one");
  CLI::Option* all = app.add_flag("--all", options->all, "Give every solution, one a line")->excludes(any);
  add_number(app, "--limit", options->limit, "With --all, stop at N solutions a puzzle (default: no limit)")
      ->needs(all);
  add_puzzle_options(app, *options);
  add_csv_option(app, options->run)->excludes(all);
  app.footer("Examples:\n  nonet solve 1..4.41.2..3.3..\n  nonet solve --all --limit 3 ................");
  return [options] { return solve_all(*options); };
}

const Command kCommand(20, "solve", "Give the solution, or the status where there is not exactly one",
                       define);

}  // namespace
}  // namespace nonet::cli
