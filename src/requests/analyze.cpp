#include "nonet/answers.hpp"
#include "nonet/requests.hpp"
#include "requests/shared.hpp"

namespace nonet {
namespace {

void skip(AnalyzeRequest& request, const OptionValue& given) {
  for (const std::string& part : given.words()) {
    if (part == "next") {
      request.options.next = false;
    } else if (part == "redundant") {
      request.options.redundant = false;
    } else if (part == "backdoor") {
      request.options.backdoor = false;
    } else {
      given.refuse("any of next, redundant and backdoor");
    }
  }
}

void add_columns(AnswerRow& row, const Analysis& analysis, const Position& position) {
  row.add("status", name_of(analysis.status));
  if (analysis.count.solutions > 0)
    requests::add_sentences(row, describe(analysis, position, row.spelling()));
}

void add_counted(Fields& fields, std::string_view name, const std::vector<CountedCandidate>& candidates) {
  fields.add_objects(name, candidates, [&](const CountedCandidate& counted) {
    fields.add(counted.candidate);
    if (counted.solutions > 0) fields.add("count", counted.solutions);
  });
}

void add_rules(Fields& fields, std::string_view name, const std::vector<std::size_t>& places,
               const Rules& rules) {
  fields.add_objects(name, places, [&](std::size_t index) {
    const Clue& clue = rules.clues()[index];
    fields.add("index", index);
    fields.add("rule", info_of(clue.kind).id);
    fields.add("name", rules.name_of(clue));
    fields.add("cells", clue.cells);
  });
}

}  // namespace

const OptionTable<AnalyzeRequest>& AnalyzeRequest::table() {
  static_assert(AnalyzeOptions().limit == 10'000);
  static const OptionTable<AnalyzeRequest> rows{
      {{.name = "limit",
        .value_name = "N",
        .help = "Stop counting at N solutions (default: 10000; 0 for no limit)"},
       [](AnalyzeRequest& request, const OptionValue& given) {
         request.options.limit = requests::solution_limit_of(given);
         if (request.options.limit == 1) given.refuse("0 for no limit, or 2 or more");
       }},
      {{.name = "skip",
        .kind = OptionKind::list,
        .value_name = "PART,...",
        .help = "Leave out any of these: next, redundant, backdoor"},
       skip},
  };
  return rows;
}

void AnalyzeRequest::answer(const Position& position, const Budget& budget, const Reply& reply) const {
  const Analysis analysis = analyze(position, options, budget);
  reply({outcome_of(analysis.status), [&](Fields& fields) { add_fields(fields, analysis, position); },
         [&](AnswerRow& row) { add_columns(row, analysis, position); }});
}

void add_fields(Fields& fields, const Analysis& analysis, const Position& position) {
  fields.shape = position.shape();
  add_fields(fields, analysis.status);
  fields.add("count", analysis.count.solutions);
  fields.add("exact", analysis.is_exact());
  fields.add("candidates", analysis.candidates);
  add_counted(fields, "possible", analysis.possible);
  add_counted(fields, "next", analysis.next);
  fields.add("completion", analysis.completion);
  fields.add("redundant", analysis.redundant);
  if (analysis.redundant_rules) {
    add_rules(fields, "redundant_rules", *analysis.redundant_rules, position.rules());
  } else {
    fields.add("redundant_rules", std::nullopt);
  }
  fields.add("backdoor", analysis.backdoor);
  fields.add("smallest", analysis.backdoor && analysis.backdoor_is_smallest);
  fields.add("text", describe(analysis, position));
}

}  // namespace nonet
