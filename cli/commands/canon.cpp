#include "nonet/canon.hpp"

#include <memory>
#include <unordered_set>

#include "clues.hpp"
#include "command.hpp"

namespace nonet::cli {
namespace {

void add_canonical(const Question& question, Page& page) {
  add_puzzle(question, canonical(clues_of(question)), page);
}

Exit dedupe(PuzzleOptions options) {
  const auto hash = [](Fingerprint print) noexcept { return static_cast<std::size_t>(print.low); };
  std::unordered_set<Fingerprint, decltype(hash)> seen;
  // Which puzzle comes first matters, and looking it up takes as long as the rest.
  options.run.threads = 1;
  return answer_each(options, {[&](const Question& question, Page& page) {
                       const Grid& puzzle = clues_of(question);
                       if (seen.insert(fingerprint(puzzle)).second) add_puzzle(question, puzzle, page);
                     }});
}

Action define_canon(CLI::App& app) {
  const auto options = std::make_shared<PuzzleOptions>();
  add_puzzle_options(app, *options);
  app.footer("Examples:\n  nonet canon 1..4.4..2..3.3..\n  nonet solve puzzles.txt | nonet canon");
  return [options] { return answer_each(*options, {add_canonical}); };
}

Action define_dedupe(CLI::App& app) {
  const auto options = std::make_shared<PuzzleOptions>();
  add_puzzle_options(app, *options);
  app.footer("Examples:\n  nonet dedupe old.txt new.txt -o all.txt");
  return [options] { return dedupe(*options); };
}

const Command kCanon(100, "canon", "Give relabelled or shuffled copies of a puzzle one form", define_canon);
const Command kDedupe(110, "dedupe", "Keep the first of each set of such equivalent puzzles", define_dedupe);

}  // namespace
}  // namespace nonet::cli
