#include <fmt/format.h>

#include <memory>

#include "answer.hpp"
#include "command.hpp"
#include "solution_limit.hpp"

namespace nonet::cli {
namespace {

std::string sentence_for(Count count) {
  const std::string solutions =
      fmt::format("{} solution{}", fmt::group_digits(count.solutions), count.solutions == 1 ? "" : "s");
  if (count.ending == Ending::timeout) return fmt::format("Timeout: stopped after {}.", solutions);
  if (count.ending == Ending::limit)
    return fmt::format("At least {} (--limit 0 counts them all).", solutions);
  return count.solutions == 0 ? "No solution." : fmt::format("Exactly {}.", solutions);
}

void add_count(Count count, Style style, Page& page) {
  page.raise(exit_for(count));
  if (style == Style::terminal) return page.add_line(sentence_for(count));
  if (style == Style::json) return page.add_json(count);
  if (count.ending == Ending::timeout) {
    page.add_line("timeout");
    if (count.solutions > 0) page.add_message(fmt::format("stopped counting at {}", count.solutions));
  } else {
    page.text.append(fmt::format_int(count.solutions).c_str());
    page.add_line(count.ending == Ending::limit ? "+" : "");
  }
}

Budget showing_progress(Budget budget, Run& run) {
  budget.progress = [&run](std::uint64_t solutions) { run.show_progress({}, solutions, "solutions"); };
  return budget;
}

Exit count_all(const PuzzleOptions& options, std::uint64_t limit) {
  const auto record = [limit](const Question& question, Page& page) {
    const Budget budget = showing_progress(question.budget, question.run);
    add_count(count_solutions(question.record.position, limit, budget), question.run.style(), page);
  };
  const auto grids = [limit](const InputBatch& batch, Run& run, Page& page) {
    std::vector<Count> counts(batch.records.size());
    count_solutions(*batch.records.grids(), limit, counts, showing_progress(run.budget(), run));
    for (const Count count : counts) add_count(count, run.style(), page);
  };
  return answer_each(options, {record, grids});
}

Action define(CLI::App& app) {
  struct Options : PuzzleOptions {
    std::uint64_t limit = kUsualCountLimit;
  };
  const auto options = std::make_shared<Options>();
  add_number(app, "--limit", options->limit,
             "Stop at N solutions and answer N+ (default: 1000000; 0 for no limit)");
  add_puzzle_options(app, *options);
  app.footer("Example:\n  nonet count ................");
  return [options] { return count_all(*options, solution_limit(options->limit)); };
}

const Command kCommand(30, "count", "Count the solutions", define);

}  // namespace
}  // namespace nonet::cli
