// What `explain` and `hint` have in common on the command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "answer.hpp"
#include "nonet/explain.hpp"

namespace nonet::cli {

struct StepOptions : PuzzleOptions {
  /// Ids of techniques, or names of families.
  std::vector<std::string> only;
  std::vector<std::string> without;
  std::string order = "teaching";
  std::string givens;
  std::uint32_t work_limit = ExplainOptions().work_limit;
  bool grids = false;
  /// `hint --all`, which looks for techniques of either order.
  bool all = false;
  std::string paper = "a4";
};

/// Adds the options above but `all`, and those of every puzzle command.
void add_step_options(CLI::App& app, StepOptions& options);

/// The options, checked and made ready for each record.
class StepRequest {
 public:
  /// Throws Error on a technique that is unknown or not in the order, or givens that cannot be read.
  explicit StepRequest(const StepOptions& options);

  /// The record's position, with --givens telling its clues from its entries. Throws Error if they disagree.
  Position position(const Record& record) const;
  /// JSON spells digits as usual, and other styles as the record does.
  ExplainOptions options(const Question& question) const;

 private:
  ExplainOptions options_;
  std::optional<Grid> givens_;
};

}  // namespace nonet::cli
