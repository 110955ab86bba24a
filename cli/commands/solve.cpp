#include <fmt/format.h>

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

// `fields` opens the JSON object. Nothing in it needs escaping, and a JSON library would take longer than
// solving.
void add_json(std::string_view fields, const Grid* solution, Page& page) {
  page.text.append(fields).append(R"(,"solution":)");
  if (solution == nullptr) return page.add_line("null}");
  page.text += '"';
  append_line(page.text, *solution, Alphabet::standard);
  page.add_line("\"}");
}

std::string status_field(Status status) { return fmt::format(R"({{"status":"{}")", name_of(status)); }

void add_solution(const Question& question, std::string_view json_fields, const Grid& solution, Page& page) {
  const Record& record = question.record;
  switch (question.run.style()) {
    case Style::plain:
      append_line(page.text, solution, record.alphabet);
      return page.add_line("");
    case Style::json:
      return add_json(json_fields, &solution, page);
    case Style::terminal:
      page.text += draw_grid(solution,
                             {record.alphabet, question.run.colour(), record.position.givens.filled_cells()});
  }
}

void add_answer(const Question& question, const Solution& solution, Page& page) {
  if (solution.grid) {
    add_solution(question, status_field(solution.status), *solution.grid, page);
    if (solution.status == Status::multiple && question.run.style() == Style::terminal)
      page.add_line("This is one of several solutions.");
  } else if (question.run.style() == Style::json) {
    add_json(status_field(solution.status), nullptr, page);
    page.raise(exit_for(solution.status));
  } else {
    add_status(question, solution.status, page);
  }
}

void solve_grids(const InputBatch& batch, Run& run, Page& page) {
  const GridSpan puzzles = *batch.records.grids();
  std::vector<Status> statuses(puzzles.size());
  const auto values = std::make_unique_for_overwrite<std::uint8_t[]>(puzzles.values().size());
  solve(puzzles, statuses, {values.get(), puzzles.values().size()}, run.budget());
  const GridSpan solutions(puzzles.shape(), {values.get(), puzzles.values().size()});
  for (std::size_t at = 0; at < statuses.size();) {
    const Status status = statuses[at];
    std::size_t count = 1;
    page.raise(exit_for(status));
    if (run.style() == Style::json) {
      const Grid solution = solutions[at];
      add_json(status_field(status), has_one_solution(status) ? &solution : nullptr, page);
    } else if (has_one_solution(status)) {
      while (at + count < statuses.size() && has_one_solution(statuses[at + count])) ++count;
      append_lines(page.text, solutions.subspan(at, count), batch.records.alphabet());
    } else {
      page.add_line(name_of(status));
    }
    at += count;
  }
}

// It emits as it goes, since there may be no end of solutions, so the run must have one thread.
void list_solutions(const Question& question, std::uint64_t limit, Page& page) {
  constexpr std::size_t kPageBytes = std::size_t{1} << 16;
  const Position& position = question.record.position;
  const std::string input_field = fmt::format(R"({{"input":{})", question.index);
  std::uint64_t listed = 0;
  const auto visit = [&](const Grid& solution) {
    add_solution(question, input_field, solution, page);
    ++listed;
    if (page.text.size() < kPageBytes) return;
    question.run.emit(page);
    question.run.show_progress({}, listed, "solutions");
  };
  const Count count = for_each_solution(position, limit, visit, question.budget);
  page.raise(exit_for(count));
  if (exit_for(count) == Exit::done) return;
  Status status = has_clash(position.filled) ? Status::clash : Status::unsolvable;
  if (count.ending == Ending::timeout) status = Status::timeout;
  if (question.run.style() != Style::json) return add_status(question, status, page);
  add_json(fmt::format(R"({},"status":"{}")", input_field, name_of(status)), nullptr, page);
}

Exit solve_all(Options options) {
  if (options.all) {
    options.run.threads = 1;
    return answer_each(options, {[&](const Question& question, Page& page) {
                         list_solutions(question, solution_limit(options.limit), page);
                       }});
  }
  const Columns columns{{"solution"}};
  if (options.any) {
    const auto any = [](const Question& question, Page& page) {
      add_answer(question, solve_any(question.record.position, question.budget), page);
    };
    return answer_each(options, {.record = any, .columns = columns});
  }
  const auto record = [](const Question& question, Page& page) {
    add_answer(question, solve(question.record.position, question.budget), page);
  };
  return answer_each(options, {record, solve_grids, columns});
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
