#include <fmt/format.h>
#include <fmt/ranges.h>

#include "request_command.hpp"

namespace nonet::cli {
namespace {

void for_people(const RateRequest& request, const Question& question, Page& page) {
  const Position& position = question.record.position;
  const Rated rated = request.run(position, question.budget);
  const Rating& rating = rated.rating;
  page.raise(exit_for(rated.outcome()));
  show_grid(question, position.filled, page);
  if (rating.status != Status::unique) return add_status(question, rating.status, page);
  page.add_line(
      fmt::format("Level {}, rated {}/{}/{} (hardest step/hardest until a digit is placed/first step).",
                  rated.level_text(), rated.er_text(), rating.ep.text(), rating.ed.text()));
  std::vector<std::string_view> names;
  for (const Technique technique : rating.techniques) names.push_back(technique.name());
  if (!names.empty()) page.add_line(fmt::format("Techniques: {}.", fmt::join(names, ", ")));
  if (rated.has_effort()) {
    const Effort& effort = *rated.effort;
    page.add_line(
        fmt::format("A typical player needs {:.1f} minutes. It takes {} steps, {} of them the only move.",
                    effort.effort, effort.steps, effort.bottlenecks));
  }
  if (rating.cutoff == Cutoff::work)
    return page.add_line("Stopped at the work limit. Raise it with --work-limit, or give 0 for none.");
  if (rated.is_cut_short()) add_status(question, Status::timeout, page);
}

Action define(CLI::App& app) {
  return define_request(
      app, {"  nonet rate 1..4..1.2..3.3..\n  nonet rate --max 7.4 --json puzzles.txt", typed(for_people)});
}

const Command kCommand(40, "rate", "Give the difficulty on the Sudoku Explainer scale, and the level",
                       define);

}  // namespace
}  // namespace nonet::cli
