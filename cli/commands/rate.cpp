#include "nonet/rate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "answer.hpp"
#include "columns.hpp"
#include "command.hpp"
#include "nonet/canon.hpp"
#include "nonet/write.hpp"
#include "terminal.hpp"

namespace nonet::cli {
namespace {

struct Options : PuzzleOptions {
  double max = kTopScore.value();
  std::uint32_t work_limit = RateOptions().work_limit;
  bool effort = false;
  bool canonical = false;
};

struct Verdict {
  bool is_cut_short() const { return rating.is_cut_short() || (effort && effort->status == Status::timeout); }
  Exit exit() const { return is_cut_short() ? Exit::limit : exit_for(rating.status); }
  bool has_effort() const { return effort && effort->status != Status::timeout; }

  Rating rating;
  std::optional<Effort> effort;
};

// "7.2/1.2/1.2", or ">=7.2/1.2/1.2".
std::string scores_of(const Rating& rating) {
  return fmt::format("{}{}/{}/{}", rating.is_lower_bound() ? ">=" : "", rating.er.text(), rating.ep.text(),
                     rating.ed.text());
}

std::string level_of(const Rating& rating) {
  return (rating.is_lower_bound() && rating.level() != Level::extreme ? ">=" : "") +
         std::string(name_of(rating.level()));
}

void add_line(const Position& puzzle, Alphabet alphabet, const Verdict& verdict, Page& page) {
  if (const std::optional<std::string> sukaku = sukaku_line(puzzle)) {
    page.text += *sukaku;
  } else {
    append_line(page.text, puzzle.filled, alphabet);
  }
  page.text += ' ';
  if (!has_one_solution(verdict.rating.status)) return page.add_line(name_of(verdict.rating.status));
  page.text.append(scores_of(verdict.rating)).append(" ");
  page.text += verdict.is_cut_short() ? std::string(name_of(Status::timeout)) : level_of(verdict.rating);
  if (verdict.has_effort()) {
    const Effort& effort = *verdict.effort;
    page.text += fmt::format(" effort={:.1f} steps={} bottlenecks={}", effort.effort, effort.steps,
                             effort.bottlenecks);
  }
  page.add_line("");
}

void add_for_program(const Position& puzzle, Alphabet alphabet, const Verdict& verdict, const Run& run,
                     Page& page) {
  page.raise(verdict.exit());
  if (run.style() == Style::json) return page.add_json(puzzle, verdict.rating, verdict.effort);
  add_line(puzzle, alphabet, verdict, page);
}

void add_for_person(const Question& question, const Verdict& verdict, Page& page) {
  const Rating& rating = verdict.rating;
  page.raise(verdict.exit());
  page.text += draw_grid(question.record.position.filled, {question.record.alphabet, question.run.colour()});
  if (rating.status != Status::unique) return add_status(question, rating.status, page);
  page.add_line(fmt::format("Level {}, rated {} (hardest step/hardest until a digit is placed/first step).",
                            level_of(rating), scores_of(rating)));
  std::vector<std::string_view> names;
  for (const Technique technique : rating.techniques) names.push_back(technique.name());
  if (!names.empty()) page.add_line(fmt::format("Techniques: {}.", fmt::join(names, ", ")));
  if (verdict.has_effort()) {
    const Effort& effort = *verdict.effort;
    page.add_line(fmt::format("Effort {:.1f}: {} steps, {} of them the only move.", effort.effort,
                              effort.steps, effort.bottlenecks));
  }
  if (rating.cutoff == Cutoff::work)
    return page.add_line("Stopped at the work limit. Raise it with --work-limit, or give 0 for none.");
  if (verdict.is_cut_short()) add_status(question, Status::timeout, page);
}

Verdict judge(Position position, const Options& options, const RateOptions& how, const Budget& budget) {
  if (options.canonical) {
    if (position.marks) throw Error("--canonical cannot take pencil marks");
    position = canonical(position.filled);
  }
  Verdict verdict{rate(position, how, budget)};
  if (options.effort && has_one_solution(verdict.rating.status) && !verdict.rating.is_lower_bound())
    verdict.effort = measure_effort(position, budget);
  return verdict;
}

// The columns for --csv, from a line of `add_line`. A status stands in place of the level.
void append_columns(std::string& out, std::string_view line, char separator) {
  const std::size_t slash = line.find('/');
  std::string fields(line.substr(line.rfind(' ', slash) + 1));
  if (slash == std::string_view::npos) fields.insert(0, "///");
  std::ranges::replace_if(fields, [](char symbol) { return symbol == '/' || symbol == ' '; }, separator);
  out.append(1, separator).append(fields);
}

Exit rate_all(const Options& options) {
  const auto how = [&, ceiling = Score::at_most(options.max)](const Run& run) {
    return RateOptions{.ceiling = ceiling,
                       .work_limit = options.work_limit,
                       .lists_techniques = run.style() != Style::plain};
  };
  Answerer answerer{[&](const Question& question, Page& page) {
    const Record& record = question.record;
    const Verdict verdict = judge(record.position, options, how(question.run), question.budget);
    if (question.run.style() == Style::terminal) return add_for_person(question, verdict, page);
    add_for_program(record.position, record.alphabet, verdict, question.run, page);
  }};
  if (!options.effort && !options.canonical) {
    answerer.grids = [&](const InputBatch& batch, Run& run, Page& page) {
      const GridSpan puzzles = *batch.records.grids();
      std::vector<Rating> ratings(puzzles.size());
      rate(puzzles, ratings, how(run), run.budget());
      for (std::size_t at = 0; at < ratings.size(); ++at)
        add_for_program(puzzles[at], batch.records.alphabet(), {ratings[at]}, run, page);
    };
  }
  answerer.columns = {{"er", "ep", "ed", "level"}, append_columns};
  return answer_each(options, answerer);
}

Action define(CLI::App& app) {
  const auto options = std::make_shared<Options>();
  app.add_option("--max", options->max,
                 "Stop once a puzzle is known to be above this, and give a lower bound")
      ->type_name("RATING");
  add_work_limit(app, options->work_limit);
  app.add_flag("--effort", options->effort, "Add how long and how narrow the solving path is");
  app.add_flag("--canonical", options->canonical,
               "Rate the canonical form, so that equivalent puzzles rate alike");
  add_puzzle_options(app, *options);
  add_csv_option(app, options->run)->excludes("--effort");
  app.footer("Examples:\n  nonet rate 1..4..1.2..3.3..\n  nonet rate --max 7.4 --json puzzles.txt");
  return [options] { return rate_all(*options); };
}

const Command kCommand(40, "rate", "Give the difficulty on the Sudoku Explainer scale, and the level",
                       define);

}  // namespace
}  // namespace nonet::cli
