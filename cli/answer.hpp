// The frame of every command that answers puzzles one by one.
#pragma once

#include <cstdint>
#include <functional>

#include "columns.hpp"
#include "input.hpp"
#include "nonet/solve.hpp"
#include "run.hpp"

namespace nonet::cli {

struct PuzzleOptions {
  InputOptions input;
  RunOptions run;
};

void add_puzzle_options(CLI::App& app, PuzzleOptions& options);

/// A record that was read without error.
struct Question {
  /// Its budget starts now.
  Question(const InputBatch& batch, std::size_t at, Run& its_run)
      : record(batch.records[at]),
        index(batch.first_index + at),
        source(batch.source),
        budget(its_run.record_budget()),
        run(its_run) {}

  Record record;
  /// Its place among the records of all inputs, from 0.
  std::uint64_t index;
  const std::string& source;
  Budget budget;
  Run& run;
};

struct Answerer {
  /// Adds the answer to the page. If it throws nonet::Error, the record reads `error`.
  std::function<void(const Question&, Page&)> record;
  /// If set, answers in place of `record` a batch that has `grids()`, under the run's budget.
  /// It is not used on a terminal or with --timeout-each.
  std::function<void(const InputBatch&, Run&, Page&)> grids = {};
  /// What --csv adds to each row, if the command has that option.
  Columns columns = {};
  /// If set, sees each page just before it is emitted: one at a time, in order.
  std::function<void(Page&)> in_order = {};
  /// Whether the line `error` stands in for a record that has no answer.
  bool marks_errors = true;
};

/// Reads all input, answers on all cores, emits in order, and finishes the run.
Exit answer_each(const PuzzleOptions& options, const Answerer& answerer);

/// The same in a run that the caller will finish.
void answer_each(Run& run, const InputOptions& input, const Answerer& answerer);

/// The exit code of a command that needs exactly one solution.
Exit exit_for(Status status);

/// Answers with the status alone, in the run's style, and raises the exit code to match.
void add_status(const Question& question, Status status, Page& page);

}  // namespace nonet::cli
