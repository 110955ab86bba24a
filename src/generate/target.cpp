#include "generate/target.hpp"

#include <algorithm>

#include "generate/feasible.hpp"
#include "grid/sort.hpp"
#include "logic/reasoner.hpp"
#include "logic/scores.hpp"
#include "platform/mix.hpp"

namespace nonet::generation {
namespace {

constexpr Interval<int> kGenerousPercent = {42, 52};

Lesson lesson_of(Technique technique, logic::Puzzles puzzles) {
  const Order order = technique.score() ? Order::rating : Order::teaching;
  TechniqueSet allowed = logic::techniques_up_to(technique, order, puzzles);
  for (const Technique other : allowed) {
    if (order == Order::rating ? other.score() > technique.score() : other > technique) allowed.erase(other);
  }
  return {technique, order, allowed,
          technique.is_taught() && logic::row_of(technique).bypassed == logic::Bypassed::no};
}

GenerateOptions normalized(GenerateOptions options) {
  sort(options.variants);
  options.variants.erase(std::ranges::unique(options.variants).begin(), options.variants.end());
  const bool unsaid = !options.level && !options.rating && !options.technique && !options.ep && !options.ed;
  options.unrated = (options.unrated || options.effort) && unsaid;
  // No 4x4 puzzle is medium.
  if (unsaid && !options.unrated) options.level = options.shape.size() == 4 ? Level::easy : Level::medium;
  return options;
}

std::optional<Interval<Score>> scores_of(const GenerateOptions& options) {
  if (options.unrated) return std::nullopt;
  Interval<Score> scores = {Score(0), kTopScore};
  std::string asked;
  const auto narrow = [&](Interval<Score> part, const std::string& name) {
    scores = {std::max(scores.low, part.low), std::min(scores.high, part.high)};
    const std::string named = name + " (" + text_of(part) + ")";
    if (scores.low > scores.high) throw Error("no puzzle has both " + asked + " and " + named);
    asked += (asked.empty() ? "" : " and ") + named;
  };
  if (options.rating) {
    if (options.rating->low > options.rating->high) throw Error("the lower rating must come first");
    narrow(*options.rating, "the rating asked for");
  }
  if (const std::optional<Level> level = options.level)
    narrow({lowest_score(*level), highest_score(*level)}, "the level " + std::string(name_of(*level)));
  if (options.ep && options.ed && options.ed->low > options.ep->high)
    throw Error("no puzzle has an ED above its EP");
  for (const auto& [name, part] : {std::pair("EP", options.ep), std::pair("ED", options.ed)}) {
    if (!part) continue;
    if (part->low > part->high) throw Error("the lower " + std::string(name) + " must come first");
    narrow({part->low, kTopScore}, "the rating that its " + std::string(name) + " implies");
  }
  if (options.technique && options.technique->score())
    narrow(scores_of_steps(*options.technique, options.shape),
           std::string(options.technique->id()) + " as its hardest step");
  return scores;
}

Interval<int> clues_of(const GenerateOptions& options, bool generous) {
  const int cells = options.shape.cell_count();
  if (generous) return {(cells * kGenerousPercent.low + 99) / 100, cells * kGenerousPercent.high / 100};
  const Interval<int> clues = options.clues.value_or(Interval<int>{0, cells});
  if (clues.low > clues.high) throw Error("the lower number of clues must come first");
  if (!options.pattern) return {std::max(clues.low, 0), std::min(clues.high, cells)};
  const int count = options.pattern->size();
  if (!clues.contains(count))
    throw Error("the pattern has " + std::to_string(count) + " clues, which is not the number asked for");
  return {count, count};
}

Symmetry symmetry_of(const GenerateOptions& options, Interval<int> clues) {
  // None of the 49,158 known puzzles of 17 clues has the usual symmetry.
  constexpr int kFewestOfNine = 17;
  const bool is_free = options.minimal || options.pattern || !options.near.empty() ||
                       (options.shape == Shape() && options.variants.empty() && clues.high == kFewestOfNine);
  return options.symmetry.value_or(is_free ? Symmetry::none : Symmetry::rotate180);
}

std::vector<Fingerprint> near_classes_of(const Target& target) {
  const GenerateOptions& options = target.options;
  std::vector<Fingerprint> classes;
  for (const Grid& puzzle : options.near) {
    const auto refuse = [&](const std::string& fault) {
      throw Error("puzzle " + std::to_string(classes.size() + 1) + " of those to stay near " + fault);
    };
    if (puzzle.shape() != options.shape)
      refuse("has boxes of " + puzzle.shape().name() + ", not " + options.shape.name());
    if (options.pattern && puzzle.filled_cells() != *options.pattern) refuse("does not have the pattern");
    if (!is_symmetric(puzzle.filled_cells(), target.orbits))
      refuse("does not have the symmetry " + std::string(name_of(target.symmetry)));
    if (const Status status = solve(puzzle).status; !has_one_solution(status))
      refuse(status == Status::multiple ? "has several solutions" : "has no solution");
    classes.push_back(fingerprint(puzzle));
  }
  sort(classes);
  return classes;
}

std::uint64_t key_of(const Target& target) {
  std::uint64_t key = mix(target.options.seed);
  const auto add = [&](auto value) { key = mix(key ^ static_cast<std::uint64_t>(value)); };
  for (const int value : {target.shape().box_rows(), target.shape().box_columns(), target.clues.low,
                          target.clues.high, static_cast<int>(target.symmetry)})
    add(value);
  add(target.options.minimal);
  add(target.generous);
  if (target.scores) {
    add(target.scores->low.tenths());
    add(target.scores->high.tenths());
  }
  if (target.lesson) std::ranges::for_each(target.lesson->technique.id(), add);
  if (target.options.pattern) std::ranges::for_each(target.options.pattern->words(), add);
  for (const auto& [tag, scores] : {std::pair('p', target.options.ep), std::pair('d', target.options.ed)}) {
    if (scores)
      std::ranges::for_each(std::array<int, 3>{tag, scores->low.tenths(), scores->high.tenths()}, add);
  }
  if (target.effort) std::ranges::for_each(std::array{target.effort->low, target.effort->high}, add);
  for (const Fingerprint& print : target.near_classes) add(print.low);
  for (const Variant variant : target.options.variants) std::ranges::for_each(name_of(variant), add);
  return key;
}

}  // namespace

Target::Target(const GenerateOptions& request)
    : options(normalized(request)), recipe(options.variants), scores(scores_of(options)) {
  if (options.practice && !options.technique)
    throw Error("a practice position needs a technique to practise");
  if (options.pattern && !shape().cells().contains(*options.pattern))
    throw Error("the pattern is larger than the grid");
  if (options.technique)
    lesson = lesson_of(*options.technique, is_classic() ? logic::Puzzles::classic : logic::Puzzles::variant);
  generous = options.level == Level::easy && scores->high >= logic::kBoxSingle && !options.sparse &&
             !options.minimal && !options.clues && !options.pattern && is_classic();
  clues = clues_of(options, generous);
  if (options.effort) {
    if (!(options.effort->low <= options.effort->high)) throw Error("the lower effort must come first");
    effort = {tenths_of(options.effort->low), tenths_of(options.effort->high)};
  }
  symmetry = symmetry_of(options, clues);
  orbits = orbits_of(shape(), symmetry);
  near_classes = near_classes_of(*this);
  key = key_of(*this);
  refuse_if_impossible(*this);
  frame = Frame::of(shape(), make_variant(shape(), recipe.fixed));
  plan = plan_for(*this);
}

}  // namespace nonet::generation
