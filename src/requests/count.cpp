#include "nonet/answers.hpp"
#include "nonet/requests.hpp"
#include "requests/shared.hpp"

namespace nonet {
namespace {

void add_columns(AnswerRow& row, Count count) {
  std::string number = std::to_string(count.solutions);
  if (count.ending == Ending::limit) number += '+';
  if (count.ending != Ending::timeout) return row.add("count", number);
  row.add("count", name_of(Status::timeout));
  if (count.solutions > 0) row.add_note("stopped counting at " + number);
}

void reply_with(Count count, const Reply& reply) {
  reply({outcome_of(count), [&](Fields& fields) { add_fields(fields, count); },
         [&](AnswerRow& row) { add_columns(row, count); }});
}

void reply_with(const Estimate& estimate, const Reply& reply) {
  const auto add_columns = [&](AnswerRow& row) {
    row.add("count", text_of(estimate));
    if (estimate.ending != Ending::exhausted) row.add_note("stopped early: " + describe(estimate));
  };
  reply({outcome_of(estimate), [&](Fields& fields) { add_fields(fields, estimate); }, add_columns});
}

}  // namespace

const OptionTable<CountRequest>& CountRequest::table() {
  static const OptionTable<CountRequest> rows{
      {{.name = "limit",
        .value_name = "N",
        .help = "Stop at N solutions and answer N+ (default: 1000000; 0 for no limit)"},
       [](CountRequest& request, const OptionValue& value) {
         request.limit = requests::solution_limit_of(value);
       }},
      {{.name = "estimate",
        .kind = OptionKind::flag,
        .help = "Estimate a count that is too large to finish, with a 95% interval",
        .excludes = "limit"},
       [](CountRequest& request, const OptionValue& value) { request.estimate = value.flag(); }},
      {{.name = "precision",
        .value_name = "SHARE",
        .help = "How far that interval may reach from the estimate (default: 0.01)",
        .needs = "estimate"},
       [](CountRequest& request, const OptionValue& value) {
         request.sampling.precision = value.decimal();
         if (value.decimal() < kFinestPrecision || value.decimal() > kCoarsestPrecision)
           value.refuse("from 0.0001 to 0.5");
       }},
      {{.name = "seed",
        .value_name = "N",
        .help = "The seed of the estimate's samples (default: 0)",
        .needs = "estimate"},
       [](CountRequest& request, const OptionValue& value) { request.sampling.seed = value.whole(); }},
  };
  return rows;
}

Count CountRequest::run(const Position& position, const Budget& budget) const {
  return count_solutions(position, limit, budget);
}

std::vector<Count> CountRequest::run_all(const PuzzleSpan& puzzles, const Budget& budget) const {
  std::vector<Count> counts(puzzles.size());
  if (puzzles.variant) {
    count_solutions(puzzles.grids, *puzzles.variant, limit, counts, budget);
  } else {
    count_solutions(puzzles.grids, limit, counts, budget);
  }
  return counts;
}

void CountRequest::answer(const Position& position, const Budget& budget, const Reply& reply) const {
  if (estimate) return reply_with(estimate_solutions(position, sampling, budget), reply);
  reply_with(run(position, budget), reply);
}

void CountRequest::answer_all(const PuzzleSpan& puzzles, const Budget& budget, const Reply& reply) const {
  if (estimate) return Request::answer_all(puzzles, budget, reply);
  for (const Count count : run_all(puzzles, budget)) reply_with(count, reply);
}

Outcome outcome_of(Count count) {
  if (count.ending == Ending::timeout) return Outcome::limit;
  return count.solutions == 0 ? Outcome::no : Outcome::done;
}

void add_fields(Fields& fields, Count count) {
  if (count.ending == Ending::timeout) add_fields(fields, Status::timeout);
  fields.add("count", count.solutions);
  fields.add("exact", count.ending == Ending::exhausted);
}

}  // namespace nonet
