#include <memory>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "nonet/canon.hpp"
#include "nonet/write.hpp"
#include "request_command.hpp"

namespace nonet::cli {
namespace {

// A record that came as a JSON object keeps its fields. Any other record that holds more than its puzzle,
// such as a row of a table, is kept as text in the field `given`.
void add_json(const Record& record, Page& page) {
  using Json = nlohmann::ordered_json;
  const std::string puzzle = record.position.givens.line();
  Json object = record.row.starts_with('{') ? Json::parse(record.row, nullptr, false) : Json();
  if (!object.is_object()) object = Json::object();
  const bool needs_no_copy = !object.empty() || record.row.empty() || record.row == puzzle;
  object["puzzle"] = puzzle;
  object["box"] = record.position.shape().name();
  if (!needs_no_copy) object["given"] = record.row;
  page.add_line(object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

class Sieve {
 public:
  explicit Sieve(const ReadOptions& options) : options_(options) {}

  void sift(const Question& question, Page& page) {
    const Grid clues = classic_clues_of(question.record.position, "dedupe", question.budget);
    if (seen_.insert(fingerprint(clues)).second) add(question.record, question.run, page);
  }

  void sift(const Batch& records, const Run& run, Page& page) {
    const GridSpan puzzles = *records.grids();
    for (std::size_t at = 0; at < puzzles.size(); ++at) {
      if (seen_.insert(fingerprint(puzzles[at])).second) add(records[at], run, page);
    }
  }

 private:
  struct Hash {
    std::size_t operator()(Fingerprint print) const noexcept { return static_cast<std::size_t>(print.low); }
  };

  void add(const Record& record, const Run& run, Page& page) {
    if (run.style() == Style::json) return add_json(record, page);
    if (run.style() == Style::terminal) return show_puzzle(record.position, record.alphabet, run, page);
    if (seen_.size() == 1 && record.table && record.table->byte_order_mark) page.text += "\uFEFF";
    if (record.table && !record.table->header.empty() && record.table->header != header_) {
      page.add_line(header_ = record.table->header);
      if (!record.table->rule.empty()) page.add_line(record.table->rule);
    }
    append_as_given(page.text, record, options_);
    page.add_line("");
  }

  const ReadOptions& options_;
  std::unordered_set<Fingerprint, Hash> seen_;
  std::string header_;
};

Exit dedupe(PuzzleOptions options) {
  // Puzzles must be looked up in input order, and the lookup is half of the work, so threads would gain
  // little.
  options.run.threads = 1;
  options.input.read.keep_text = true;
  Sieve sieve(options.input.read);
  return answer_each(options, {[&](const Question& question, Page& page) { sieve.sift(question, page); },
                               [&](const InputBatch& batch, Run& run, Page& page) {
                                 sieve.sift(batch.records, run, page);
                               }});
}

Action define(CLI::App& app) {
  const auto options = std::make_shared<PuzzleOptions>();
  add_puzzle_options(app, *options);
  app.footer("Examples:\n  nonet dedupe old.txt new.txt -o all.txt");
  return [options] { return dedupe(*options); };
}

const Command kCommand(110, "dedupe", "Remove puzzles that are relabelled or shuffled copies of earlier ones",
                       define);

}  // namespace
}  // namespace nonet::cli
