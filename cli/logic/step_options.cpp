#include "logic/step_options.hpp"

#include <fmt/format.h>

#include "command.hpp"
#include "logic/technique_names.hpp"

namespace nonet::cli {
namespace {

TechniqueSet all_named(const std::vector<std::string>& names) {
  TechniqueSet named;
  for (const std::string& name : names) named |= look_up_technique(techniques_named, name);
  return named;
}

// Otherwise the answer would be "stuck", as if the technique did not apply.
void require_in_order(const std::string& name, Order order) {
  for (const Technique technique : techniques_named(name)) {
    if (order == Order::teaching ? technique.is_taught() : technique.score().has_value()) return;
  }
  throw Error(
      fmt::format("{} is used only with --order {}", name, order == Order::teaching ? "rating" : "teaching"));
}

Grid read_givens(const StepOptions& options) {
  InputOptions input = options.input;
  input.arguments = {options.givens};
  const std::optional<InputBatch> batch = Inputs(input, {}).next(1);
  if (!batch || batch->failure) throw Error("--givens: " + (batch ? *batch->failure : "no puzzle was found"));
  const Record record = batch->records[0];
  if (record.error) throw Error("--givens: " + *record.error);
  return record.position.givens;
}

}  // namespace

void add_step_options(CLI::App& app, StepOptions& options) {
  const auto add_list = [&](const char* name, std::vector<std::string>& ids, const char* description) {
    app.add_option(name, ids, description)->type_name("ID,...")->delimiter(',')->allow_extra_args(false);
  };
  add_list("--only,--technique", options.only,
           "Use only these techniques or families (see `nonet techniques`)");
  add_list("--without", options.without, "Do not use these, such as `uniqueness`");
  app.add_option("--order", options.order,
                 "Teach with every named pattern, or follow the path that `rate` takes")
      ->check(CLI::IsMember({"teaching", "rating"}))
      ->capture_default_str();
  app.add_option("--givens", options.givens, "The clues; other digits of INPUT are entries, and are checked")
      ->type_name("PUZZLE");
  add_work_limit(app, options.work_limit);
  app.add_flag("--grids", options.grids,
               "Draw the pencil marks at each step, with its pattern and its result");
  app.add_option("--paper", options.paper,
                 "For a PDF: a4 (the default), letter, a5, 6x9, or such as 170x240mm")
      ->type_name("SIZE");
  add_puzzle_options(app, options);
  app.get_option("--output")
      ->description("Write to this file; a .pdf, .svg or .png gets the steps as pictures");
}

StepRequest::StepRequest(const StepOptions& options) {
  if (!options.only.empty()) options_.allowed = all_named(options.only);
  options_.allowed -= all_named(options.without);
  options_.order = parse_order(options.order);
  options_.work_limit = options.work_limit;
  if (!options.all) {
    for (const std::string& name : options.only) require_in_order(name, options_.order);
  }
  if (!options.givens.empty()) givens_ = read_givens(options);
}

Position StepRequest::position(const Record& record) const {
  Position position = record.position;
  if (!givens_) return position;
  const Shape shape = position.shape();
  if (givens_->shape() != shape)
    throw Error(fmt::format("it has {} boxes, but --givens has {}", shape.name(), givens_->shape().name()));
  for (const Cell cell : givens_->filled_cells()) {
    if (!position.filled.is_filled(cell) || position.filled[cell] != (*givens_)[cell])
      throw Error(shape.name_of(cell) + " does not hold the clue that --givens has there");
  }
  position.givens = *givens_;
  return position;
}

ExplainOptions StepRequest::options(const Question& question) const {
  ExplainOptions options = options_;
  if (question.run.style() != Style::json)
    options.spelling = [alphabet = question.record.alphabet](Digit digit) { return spell(digit, alphabet); };
  return options;
}

}  // namespace nonet::cli
