#include <memory>

#include "answer.hpp"
#include "command.hpp"
#include "nonet/rules.hpp"

namespace nonet::cli {
namespace {

// `clashing` is the grid, if it has a clash.
void add_verdict(std::string_view verdict, const Grid* clashing, Style style, Page& page) {
  if (style == Style::plain) return page.add_line(verdict);
  if (clashing == nullptr) return page.add_json(verdict, std::span<const Clash>(), Shape());
  page.add_json(verdict, find_clashes(*clashing), clashing->shape());
}

void add_rules_verdict(const Grid& grid, Style style, Page& page) {
  if (!has_clash(grid)) return add_verdict("valid", nullptr, style, page);
  add_verdict(name_of(Status::clash), &grid, style, page);
  page.raise(Exit::no);
}

void add_status_verdict(Status status, const Grid& grid, Style style, Page& page) {
  add_verdict(name_of(status), status == Status::clash ? &grid : nullptr, style, page);
  page.raise(exit_for(status));
}

void check_rules_of_record(const Question& question, Page& page) {
  const Grid& grid = question.record.position.filled;
  if (question.run.style() != Style::terminal) return add_rules_verdict(grid, question.run.style(), page);
  if (has_clash(grid)) return add_status(question, Status::clash, page);
  page.add_line("Valid: no digit stands twice in a row, column or box.");
}

void check_rules_of_grids(const InputBatch& batch, Run& run, Page& page) {
  const GridSpan grids = *batch.records.grids();
  for (std::size_t at = 0; at < grids.size(); ++at) add_rules_verdict(grids[at], run.style(), page);
}

void check_record(const Question& question, Page& page) {
  const Position& position = question.record.position;
  const Status status = solve(position, question.budget).status;
  if (question.run.style() == Style::terminal) return add_status(question, status, page);
  add_status_verdict(status, position.filled, question.run.style(), page);
}

void check_grids(const InputBatch& batch, Run& run, Page& page) {
  const GridSpan grids = *batch.records.grids();
  std::vector<Status> statuses(grids.size());
  solve(grids, statuses, {}, run.budget());
  Grid clashing;
  for (std::size_t at = 0; at < grids.size(); ++at) {
    if (statuses[at] == Status::clash) clashing = grids[at];
    add_status_verdict(statuses[at], clashing, run.style(), page);
  }
}

Action define(CLI::App& app) {
  struct Options : PuzzleOptions {
    bool rules_only = false;
  };
  const auto options = std::make_shared<Options>();
  app.add_flag("--rules-only", options->rules_only,
               "Judge the filled cells alone: valid or clash. Nothing is solved");
  add_puzzle_options(app, *options);
  app.footer("Example:\n  nonet check 1..4.41.2..3.3..");
  return [options] {
    return answer_each(*options, options->rules_only ? Answerer{check_rules_of_record, check_rules_of_grids}
                                                     : Answerer{check_record, check_grids});
  };
}

const Command kCommand(10, "check", "Say whether a puzzle keeps the rules and has one solution", define);

}  // namespace
}  // namespace nonet::cli
