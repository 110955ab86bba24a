#include <fmt/format.h>

#include <memory>

#include "answer.hpp"
#include "command.hpp"
#include "nonet/rules.hpp"

namespace nonet::cli {
namespace {

void add_verdict(std::string_view verdict, bool clashes, const std::function<Grid()>& grid, Style style,
                 Page& page) {
  if (style == Style::plain) return page.add_line(verdict);
  page.text.append(R"({"status":")").append(verdict).append(R"(","clashes":[)");
  if (clashes) {
    const Grid clashing = grid();
    const Shape shape = clashing.shape();
    for (const auto [first, second] : find_clashes(clashing)) {
      page.text += fmt::format(R"(["{}","{}"],)", shape.name_of(first), shape.name_of(second));
    }
    page.text.pop_back();
  }
  page.add_line("]}");
}

void check_rules(const Question& question, Page& page) {
  const Grid& grid = question.record.position.filled;
  const bool clashes = has_clash(grid);
  if (clashes) page.raise(Exit::no);
  if (question.run.style() != Style::terminal) {
    add_verdict(clashes ? "clash" : "valid", clashes, [&] { return grid; }, question.run.style(), page);
  } else if (clashes) {
    add_status(question, Status::clash, page);
  } else {
    page.add_line("Valid: no digit stands twice in a row, column or box.");
  }
}

void check_record(const Question& question, Page& page) {
  const Position& position = question.record.position;
  const Status status = solve(position, question.budget).status;
  if (question.run.style() == Style::terminal) return add_status(question, status, page);
  add_verdict(
      name_of(status), status == Status::clash, [&] { return position.filled; }, question.run.style(), page);
  page.raise(exit_for(status));
}

void check_grids(const InputBatch& batch, Run& run, Page& page) {
  const GridSpan grids = *batch.records.grids();
  std::vector<Status> statuses(grids.size());
  solve(grids, statuses, {}, run.budget());
  for (std::size_t at = 0; at < grids.size(); ++at) {
    add_verdict(
        name_of(statuses[at]), statuses[at] == Status::clash, [&] { return grids[at]; }, run.style(), page);
    page.raise(exit_for(statuses[at]));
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
    return answer_each(*options,
                       options->rules_only ? Answerer{check_rules} : Answerer{check_record, check_grids});
  };
}

const Command kCommand(10, "check",
                       "Say whether a puzzle is complete, unique, multiple, unsolvable or a clash", define);

}  // namespace
}  // namespace nonet::cli
