#include "print/sections.hpp"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "nonet/rate.hpp"

namespace nonet::cli {
namespace {

struct Item {
  print::Puzzle puzzle;
  std::optional<Level> level;
  Score score = kTopScore;
  double effort = 0;
};

std::string word_for(Level level, const SectionOptions& options) {
  std::string word(name_of(level));
  if (const auto own = options.words.find(word); own != options.words.end()) return own->second;
  word.front() = static_cast<char>(std::toupper(word.front()));
  return word;
}

// False if the time ran out.
bool grade(const Question& question, const Position& puzzle, const SectionOptions& options, Item& item) {
  const bool needs_score = options.ratings || options.sort;
  if (!needs_score && !options.levels) return true;
  // The level alone is known as soon as a puzzle passes the start of the last.
  const Rating rating =
      rate(puzzle, {needs_score ? kTopScore : highest_score(Level::diabolical)}, question.budget);
  if (rating.cutoff == Cutoff::budget || rating.status == Status::timeout) return false;
  item.score = rating.er;
  item.level = rating.cutoff == Cutoff::ceiling ? Level::extreme : rating.level();
  if (options.levels) {
    item.puzzle.label = word_for(*item.level, options);
    item.puzzle.dots = static_cast<int>(*item.level) + 1;
  }
  if (options.ratings) item.puzzle.label += ' ' + rating.er.text() + (rating.is_lower_bound() ? "+" : "");
  if (!options.sort || rating.is_lower_bound()) return true;
  const Effort effort = measure_effort(puzzle, question.budget);
  item.effort = effort.effort;
  return effort.status != Status::timeout;
}

std::optional<Item> prepare(const Question& question, const SectionOptions& options, Page& page) {
  const Position& position = question.record.position;
  Item item{.puzzle = {position, question.record.alphabet}};
  if (position == Position(Grid(position.shape())) && !options.solutions) return item;

  // Someone's entries and pencil marks do not change the puzzle, unless it needs them to have one solution.
  Position puzzle(position.givens);
  Solution solution = solve(puzzle, question.budget);
  if (solution.status == Status::multiple && puzzle != position)
    solution = solve(puzzle = position, question.budget);
  if (solution.status == Status::unique && !grade(question, puzzle, options, item))
    solution.status = Status::timeout;
  if (options.solutions) item.puzzle.solution = solution.grid;
  if (has_one_solution(solution.status)) return item;

  const bool kept = !options.solutions && solution.status != Status::timeout;
  complain(question, fault_of(solution.status) + (kept ? "; it is drawn all the same" : "; it is left out"),
           exit_for(solution.status), page);
  return kept ? std::optional(item) : std::nullopt;
}

// The level, if all its puzzles have the same; else the name of its file.
std::string usual_heading(const std::string& input, const std::vector<Item>& items,
                          const SectionOptions& options) {
  const std::optional<Level> level = items.empty() ? std::nullopt : items.front().level;
  if (level && std::ranges::all_of(items, [&](const Item& item) { return item.level == level; })) {
    return word_for(*level, options);
  }
  std::error_code is_no_name;
  return std::filesystem::is_regular_file(input, is_no_name) ? std::filesystem::path(input).stem().string()
                                                             : "";
}

}  // namespace

std::vector<print::Section> gather_sections(PrintRun& run, const InputOptions& input,
                                            const SectionOptions& options) {
  const std::vector<std::string> names =
      input.arguments.empty() ? std::vector<std::string>{"-"} : input.arguments;
  if (!options.headings.empty() && options.headings.size() != names.size())
    throw Error("give --heading once for each input");
  if (options.per_page.size() > 1 && options.per_page.size() != names.size()) {
    throw Error("give --per-page one number, or one for each input");
  }
  std::vector<std::vector<Item>> parts;
  for (const std::string& name : names) {
    InputOptions one = input;
    one.arguments = {name};
    parts.push_back(run.gather<Item>(
        one, [&](const Question& question, Page& page) { return prepare(question, options, page); }));
  }
  // Inputs of one puzzle each are a list of puzzles, not of sections.
  if (options.headings.empty() && options.per_page.size() <= 1 &&
      std::ranges::all_of(parts, [](const std::vector<Item>& items) { return items.size() <= 1; })) {
    for (const std::vector<Item>& items : std::span(parts).subspan(1))
      parts[0].insert(parts[0].end(), items.begin(), items.end());
    parts.resize(1);
  }

  std::vector<print::Section> sections(parts.size());
  for (std::size_t at = 0; at < parts.size(); ++at) {
    print::Section& section = sections[at];
    if (parts.size() > 1) section.heading = usual_heading(names[at], parts[at], options);
    if (!options.headings.empty()) section.heading = options.headings[at];
    if (!options.per_page.empty())
      section.per_page = options.per_page[std::min(at, options.per_page.size() - 1)];
    if (options.sort)
      std::ranges::stable_sort(parts[at], {},
                               [](const Item& item) { return std::tuple(item.score, item.effort); });
    for (Item& item : parts[at]) section.puzzles.push_back(std::move(item.puzzle));
  }
  return sections;
}

}  // namespace nonet::cli
