#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

#include "command.hpp"
#include "drawing.hpp"
#include "logic/marks_text.hpp"
#include "logic/step_options.hpp"
#include "logic/step_text.hpp"

namespace nonet::cli {
namespace {

struct Options : StepOptions {
  std::string reveal = "step";
};

std::string revealed(const Step& step, const Options& options, Order order) {
  if (options.reveal == "technique") return fmt::format("{}.", step.technique.name());
  if (options.reveal == "where") return fmt::format("{}: {}", step.technique.name(), step.where);
  std::string headline;
  append_title(headline, step, order);
  return headline + step.text;
}

// For --reveal technique, where the next digit is so many steps away that a list of their names would not
// help.
std::string techniques_of(const std::vector<Step>& steps) {
  const Technique hardest = std::ranges::max(steps, {}, &Step::technique).technique;
  return fmt::format("{}, and then {} more steps to the next digit. The hardest is: {}.",
                     steps.front().technique.name(), steps.size() - 1, hardest.name());
}

// What is left to say after the steps.
std::vector<std::string> remarks(const Question& question, const Explanation& explanation, bool all) {
  std::vector<std::string> lines;
  lines.reserve(explanation.mistakes.size() + 1);
  for (const Mistake& mistake : explanation.mistakes) lines.push_back("Mistake: " + mistake.text);
  if (explanation.stuck)
    lines.push_back(all ? "None of the allowed techniques applies."
                        : describe_stuck(explanation, question.record));
  if (explanation.status != Status::unique) lines.emplace_back(name_of(explanation.status));
  return lines;
}

void add_hint(const Question& question, const StepRequest& request, const Options& options, Page& page) {
  const bool all = request.goal == StepRequest::Goal::every_step;
  const Order order = request.options.order;
  Position position = request.start_of(question.record.position);
  const Explanation explanation = find_steps(request, question);
  if (add_wordless_answer(question, explanation, page)) return;

  const bool one_line = question.run.style() == Style::plain && !all && !options.grids;
  std::vector<std::string> lines;
  if (options.grids && !explanation.steps.empty()) page.add_line(kMarksLegend);
  constexpr std::size_t kMostNamed = 4;
  const bool sums_up = options.reveal == "technique" && !all && explanation.steps.size() > kMostNamed;
  if (sums_up) lines.push_back(techniques_of(explanation.steps));
  for (const Step& step : sums_up ? std::span<const Step>() : explanation.steps) {
    if (one_line || options.reveal != "step") {
      lines.push_back(revealed(step, options, order));
      continue;
    }
    const bool is_listed = question.run.style() == Style::plain && !options.grids;
    add_step("", step, order, page, is_listed ? ProofLayout::in_one_line : ProofLayout::numbered_below);
    if (options.grids)
      page.text += draw_marks(position, step, question.record.alphabet, question.run.colour());
    if (!all) apply(step, position);
  }
  std::ranges::move(remarks(question, explanation, all), std::back_inserter(lines));
  if (!lines.empty()) page.add_line(fmt::format("{}", fmt::join(lines, one_line ? " " : "\n")));
}

Exit hint_all(const Options& options) {
  const HintRequest request(options.settings());
  if (drawing_format(options.run.output)) {
    if (options.reveal != "step")
      throw Error("a picture shows the whole step, so it cannot go with --reveal");
    return draw_steps(options, request);
  }
  return answer_each(
      options, {[&](const Question& question, Page& page) { add_hint(question, request, options, page); }});
}

Action define(CLI::App& app) {
  const auto options = std::make_shared<Options>();
  CLI::Option* reveal = app.add_option("--reveal", options->reveal, "How much to give away")
                            ->check(CLI::IsMember({"technique", "where", "step"}))
                            ->capture_default_str();
  add_step_options(app, "hint", *options);
  reveal->excludes("--grids");
  app.footer(
      "Examples:\n  nonet hint --reveal where 1..4..1.2..3.3..\n"
      "  nonet hint --givens 1..4..1.2..3.3.. 13.4..1.2..3.3..\n"
      "  nonet hint --all --technique hidden-single 1..4..1.2..3.3..");
  return [options] { return hint_all(*options); };
}

const Command kCommand(60, "hint", "Give the easiest next step, or point out a mistake", define);

}  // namespace
}  // namespace nonet::cli
