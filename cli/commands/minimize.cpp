#include <memory>

#include "clues.hpp"
#include "command.hpp"
#include "nonet/generate.hpp"

namespace nonet::cli {
namespace {

void add_minimized(const Question& question, const Minimized& result, Page& page) {
  if (result.puzzle) return add_puzzle(*result.puzzle, question.record.alphabet, question.run, page);
  add_status(question, result.status, page);
}

void minimize_record(const Question& question, Page& page) {
  add_minimized(question, minimize(clues_of(question), question.budget), page);
}

void minimize_grids(const InputBatch& batch, Run& run, Page& page) {
  const std::vector<Minimized> results = minimize(*batch.records.grids(), run.budget());
  for (std::size_t at = 0; at < results.size(); ++at) add_minimized({batch, at, run}, results[at], page);
}

Action define(CLI::App& app) {
  const auto options = std::make_shared<PuzzleOptions>();
  add_puzzle_options(app, *options);
  app.footer("Examples:\n  nonet minimize 1234341221434321");
  return [options] { return answer_each(*options, {minimize_record, minimize_grids}); };
}

const Command kCommand(90, "minimize", "Remove clues until none can be spared", define);

}  // namespace
}  // namespace nonet::cli
