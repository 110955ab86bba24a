// The requests `explain` and `hint`.
#include <algorithm>

#include "nonet/answers.hpp"
#include "nonet/requests.hpp"
#include "requests/shared.hpp"

namespace nonet {
namespace {

TechniqueSet all_named(const OptionValue& value) {
  TechniqueSet named;
  for (const std::string& name : value.words())
    named |= requests::look_up_technique(techniques_named, name, value);
  return named;
}

void keep_to(StepRequest& request, const OptionValue& value) {
  if (!request.only) {
    request.only.emplace();
    request.options.allowed = {};
  }
  request.options.allowed |= all_named(value);
  for (const std::string& name : value.words()) request.only->push_back(name);
}

// Refuses a technique that the chosen order never tries. The answer would otherwise be "stuck", as if the
// technique did not apply to the puzzle.
void require_in_order(const std::string& name, Order order, const Settings& settings) {
  for (const Technique technique : techniques_named(name)) {
    if (order == Order::teaching ? technique.is_taught() : technique.score().has_value()) return;
  }
  throw Error(name + " is used only with " + settings.spell("order") +
              (order == Order::teaching ? " rating" : " teaching"));
}

}  // namespace

const OptionTable<StepRequest>& ExplainRequest::table() {
  using enum OptionKind;
  static const OptionTable<StepRequest> rows{
      {{.name = "only",
        .kind = list,
        .value_name = "ID,...",
        .help = "Use only these techniques or families (see `nonet techniques`)",
        .alias = "technique"},
       keep_to},
      {{.name = "without",
        .kind = list,
        .value_name = "ID,...",
        .help = "Do not use these, such as `uniqueness`"},
       [](StepRequest& request, const OptionValue& given) { request.options.allowed -= all_named(given); }},
      {{.name = "order",
        .value_name = "teaching|rating",
        .help = "Teach with every named pattern (the default), or follow the path that `rate` takes"},
       [](StepRequest& request, const OptionValue& given) {
         request.options.order = parse_order(given.word());
       }},
      {{.name = "givens",
        .kind = puzzles,
        .value_name = "PUZZLE",
        .help = "The clues; the puzzle's other digits are entries, and are checked"},
       [](StepRequest& request, const OptionValue& given) { request.givens = given.puzzles({}, 1).front(); }},
      {requests::kWorkLimit,
       [](StepRequest& request, const OptionValue& given) {
         request.options.work_limit = requests::work_limit_of(given);
       }},
  };
  return rows;
}

const OptionTable<StepRequest>& HintRequest::table() {
  static const OptionTable<StepRequest> rows = ExplainRequest::table().with({
      {{.name = "all", .kind = OptionKind::flag, .help = "Give every step on offer in this position"},
       [](StepRequest& request, const OptionValue& given) {
         request.goal = given.flag() ? Goal::every_step : Goal::next_step;
       }},
  });
  return rows;
}

StepRequest::StepRequest(Goal its_goal, const OptionTable<StepRequest>& table, const Settings& settings)
    : goal(its_goal) {
  table.apply(settings, *this);
  // A list of every step looks for techniques of either order.
  if (!only || goal == Goal::every_step) return;
  for (const std::string& name : *only) require_in_order(name, options.order, settings);
}

Position StepRequest::start_of(const Position& position) const {
  if (!givens) return position;
  const Shape shape = position.shape();
  const Shape theirs = givens->shape();
  // A bare line of givens does not say its shape.
  if (theirs != shape && (theirs.size() != shape.size() || theirs != Shape::for_size(shape.size())))
    throw Error("it has " + shape.name() + " boxes, but the givens have " + theirs.name());
  Position start = position;
  start.givens = Grid(shape, givens->givens.values());
  for (const Cell cell : start.givens.filled_cells()) {
    if (!start.filled.is_filled(cell) || start.filled[cell] != start.givens[cell])
      throw Error(shape.name_of(cell) + " does not hold the clue that the givens have there");
  }
  if (givens->variant) add_clues(start, givens->variant->clues());
  return start;
}

Explanation StepRequest::run(const Position& position, const Budget& budget, const Spelling& spelling) const {
  ExplainOptions spelt = options;
  spelt.spelling = spelling;
  const auto find = goal == Goal::solution ? explain : goal == Goal::next_step ? hint : all_steps;
  Explanation explanation = find(start_of(position), spelt, budget);
  // A hint that was cut short has not reached a digit, so its steps would only mislead.
  if (goal == Goal::next_step && explanation.status == Status::timeout) explanation.steps.clear();
  return explanation;
}

void StepRequest::answer(const Position& position, const Budget& budget, const Reply& reply) const {
  const Explanation explanation = run(position, budget);
  reply(
      {outcome_of(explanation), [&](Fields& fields) { add_fields(fields, explanation); }, [](AnswerRow&) {}});
}

Outcome outcome_of(const Explanation& explanation) {
  const bool is_no = explanation.stuck || !explanation.mistakes.empty();
  return std::max(outcome_of(explanation.status), is_no ? Outcome::no : Outcome::done);
}

}  // namespace nonet
