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

// `fields` opens the JSON object. Nothing in it needs escaping, and a JSON library would take longer than
// solving.
void add_json(std::string_view fields, std::string_view solution, Page& page) {
  page.text.append(fields);
  if (solution.empty()) return page.add_line(R"(,"solution":null})");
  page.text.append(R"(,"solution":")").append(solution).append("\"}\n");
}

std::string status_fields(Status status, Shape shape) {
  return fmt::format(R"({{"status":"{}","box":"{}")", name_of(status), shape.name());
}

void add_solution(const Question& question, std::string_view json_fields, const Grid& solution, Page& page) {
  const Record& record = question.record;
  switch (question.run.style()) {
    case Style::plain:
      append_line(page.text, solution, record.alphabet);
      return page.add_line("");
    case Style::json:
      return add_json(json_fields, solution.line(), page);
    case Style::terminal:
      page.text += draw_grid(solution,
                             {record.alphabet, question.run.colour(), record.position.givens.filled_cells()});
  }
}

void add_answer(const Question& question, const Solution& solution, Page& page) {
  const Shape shape = question.record.position.shape();
  if (solution.grid) {
    add_solution(question, status_fields(solution.status, shape), *solution.grid, page);
    if (solution.status == Status::multiple && question.run.style() == Style::terminal) {
      page.add_line("This is one of several solutions.");
    }
  } else if (question.run.style() == Style::json) {
    add_json(status_fields(solution.status, shape), {}, page);
    page.raise(exit_for(solution.status));
  } else {
    add_status(question, solution.status, page);
  }
}

void add_json_lines(Status status, GridSpan solutions, Page& page) {
  const std::string fields = status_fields(status, solutions.shape());
  std::string lines;
  append_lines(lines, solutions, Alphabet::standard);
  const std::size_t length = lines.size() / solutions.size();
  const std::size_t cells = has_one_solution(status) ? solutions.shape().cell_count() : 0;
  for (std::size_t at = 0; at < lines.size(); at += length) {
    add_json(fields, std::string_view(lines).substr(at, cells), page);
  }
}

void solve_grids(const InputBatch& batch, Run& run, Page& page) {
  const GridSpan puzzles = *batch.records.grids();
  std::vector<Status> statuses(puzzles.size());
  const auto values = std::make_unique_for_overwrite<std::uint8_t[]>(puzzles.values().size());
  solve(puzzles, statuses, {values.get(), puzzles.values().size()}, run.budget());
  const GridSpan solutions(puzzles.shape(), {values.get(), puzzles.values().size()});
  // Each run of equal statuses is written at once.
  for (auto first = statuses.begin(); first != statuses.end();) {
    const Status status = *first;
    const auto last = std::find_if(first, statuses.end(), [&](Status other) { return other != status; });
    const GridSpan alike = solutions.subspan(first - statuses.begin(), last - first);
    page.raise(exit_for(status));
    if (run.style() == Style::json) {
      add_json_lines(status, alike, page);
    } else if (has_one_solution(status)) {
      append_lines(page.text, alike, batch.records.alphabet());
    } else {
      for (; first != last; ++first) page.add_line(name_of(status));
    }
    first = last;
  }
}

// It emits as it goes, since there may be no end of solutions, so the run must have one thread.
void list_solutions(const Question& question, std::uint64_t limit, Page& page) {
  constexpr std::size_t kPageBytes = std::size_t{1} << 16;
  const Position& position = question.record.position;
  const std::string input_fields =
      fmt::format(R"({{"input":{},"box":"{}")", question.index, position.shape().name());
  std::uint64_t listed = 0;
  const auto visit = [&](const Grid& solution) {
    add_solution(question, input_fields, solution, page);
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
  add_json(fmt::format(R"({},"status":"{}")", input_fields, name_of(status)), {}, page);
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
