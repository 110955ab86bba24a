// Fills the sections of a recipe with puzzles, no two of them equivalent.
#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <mutex>
#include <set>

#include "nonet/canon.hpp"
#include "nonet/json.hpp"
#include "render/recipe/climb.hpp"
#include "render/recipe/recipe.hpp"

namespace nonet::print {
namespace {

// Thrown when time runs out. The recipe is not at fault, so this is not an Error.
struct Unfinished {
  std::string why;
};

// A key that equivalent classic puzzles share. Variants and puzzles with pencil marks share it only if equal.
std::string identity_of(const Position& position) {
  if (position.marks) return to_json(position);
  return position.is_classic() ? Position(canonical(position.givens)).line() : position.line();
}

struct Draft {
  Position position;
  Alphabet alphabet = Alphabet::standard;
  std::string identity;
  double effort = 0;
  /// For messages.
  std::string place;
};

class VolumeMaker {
 public:
  VolumeMaker(const Recipe& recipe, const Budget& budget) : budget_(budget), quiet_(budget) {
    quiet_.progress = {};
    quiet_.on_all_cores = {};
    std::vector<std::string> identities(recipe.excluded.size());
    for_each(identities.size(),
             [&](std::size_t at) { identities[at] = identity_of(recipe.excluded[at].record.position); });
    used_.insert(identities.begin(), identities.end());
  }

  std::vector<Graded> fill(const SectionRecipe& section, std::vector<std::string>& notes) {
    std::vector<int> clue_counts;
    std::vector<Draft> pool =
        section.filed.empty() ? generate(section, clue_counts) : take_file(section, notes);
    const std::size_t count = section.count.value_or(pool.size());
    if (pool.size() < count || pool.empty()) {
      throw Error(
          section.place + "this section has only " + std::to_string(pool.size()) +
          " puzzles that differ from each other and from the rest; lower its `count`, or ask for less");
    }
    if (section.print.sort && pool.size() > count) {
      std::vector<Rung> rungs;
      rungs.reserve(pool.size());
      for (const Draft& draft : pool) rungs.push_back({draft.effort, draft.position.givens.filled_count()});
      std::vector<Draft> climb;
      for (const std::size_t index : choose_climb(rungs, count, clue_counts)) climb.push_back(pool[index]);
      pool = std::move(climb);
    }
    pool.resize(count);
    for (const Draft& draft : pool) used_.insert(draft.identity);
    return grade_all(pool, section);
  }

 private:
  // On all cores. Of several failures, that of the lowest index is passed on.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::map<std::size_t, std::exception_ptr> failures;
    const std::function<void()> job = [&] {
      for (std::size_t at = next++; at < count; at = next++) {
        try {
          if (budget_.is_spent()) throw Unfinished{"the time ran out while the puzzles were made"};
          work(at);
        } catch (...) {
          next = count;
          const std::scoped_lock lock(mutex);
          failures.emplace(at, std::current_exception());
        }
      }
    };
    budget_.on_all_cores ? budget_.on_all_cores(job) : job();
    if (!failures.empty()) std::rethrow_exception(failures.begin()->second);
  }

  void measure(Draft& draft, bool needs_effort) {
    draft.identity = identity_of(draft.position);
    if (needs_effort) draft.effort = measure_effort(draft.position, quiet_).effort;
    if (budget_.progress) budget_.progress(++looked_at_);
  }

  std::vector<Draft> take_file(const SectionRecipe& section, std::vector<std::string>& notes) {
    std::vector<Draft> all, pool;
    for (const auto& [record, place] : section.filed)
      all.push_back({record.position, record.alphabet, {}, 0, place});
    for_each(all.size(), [&](std::size_t at) { measure(all[at], section.count && section.print.sort); });
    std::set<std::string> seen;
    for (Draft& draft : all) {
      if (!used_.contains(draft.identity) && seen.insert(draft.identity).second) {
        pool.push_back(std::move(draft));
      } else {
        notes.push_back(draft.place +
                        "left out, as it is equivalent to an earlier puzzle or an excluded one");
      }
    }
    return pool;
  }

  // Puzzles `first` to `first + count - 1`.
  std::vector<Draft> make(const Generator& generator, std::uint64_t first, std::size_t count,
                          const SectionRecipe& section) {
    std::vector<Draft> drafts(count);
    const std::size_t batch = std::min<std::size_t>(generator.batch_size(), 64);
    for_each((count + batch - 1) / batch, [&](std::size_t at) {
      const std::size_t size = std::min(batch, count - at * batch);
      const auto visit = [&](const Generated& made) {
        Draft& draft = drafts[made.index - first];
        draft = {.position = made.practice.value_or(made.position()), .place = section.place};
        measure(draft, section.print.sort);
      };
      if (generator.make(first + at * batch, size, visit, quiet_) < size)
        throw Unfinished{section.place + "the time ran out before this section had its puzzles. " +
                         generator.advice()};
    });
    return drafts;
  }

  // Adds so many new puzzles, unless they run out, as those of a 4x4 do.
  void add_new(const Generator& generator, std::size_t count, const SectionRecipe& section,
               std::vector<Draft>& pool) {
    constexpr std::size_t kRepeatsAtTheEnd = 1'000;
    std::set<std::string> seen;
    for (const Draft& draft : pool) seen.insert(draft.identity);
    const std::size_t wanted = pool.size() + count;
    std::uint64_t next = section.start;
    // Each repeat makes the next round larger, so a long run of excluded puzzles is passed quickly.
    for (std::size_t repeats = 0; pool.size() < wanted && repeats < kRepeatsAtTheEnd + 20 * used_.size();) {
      const std::size_t round = std::max(wanted - pool.size(), repeats);
      for (Draft& draft : make(generator, std::exchange(next, next + round), round, section)) {
        const bool is_new = !used_.contains(draft.identity) && seen.insert(draft.identity).second;
        repeats = is_new ? 0 : repeats + 1;
        if (is_new && pool.size() < wanted) pool.push_back(std::move(draft));
      }
    }
  }

  // The generator keeps as few clues as it may. For a range, each higher count is asked for as well, and
  // `clue_counts` gets them all, falling.
  std::vector<Draft> generate(const SectionRecipe& section, std::vector<int>& clue_counts) {
    constexpr std::size_t kLeastPool = 6;
    const std::size_t size =
        section.print.sort ? std::max(*section.count, kLeastPool) * section.choice : *section.count;
    std::vector<Draft> pool;
    add_new(Generator(section.generate), size, section, pool);
    const std::optional<Interval<int>> range = section.generate.clues;
    if (!range || !section.print.sort || pool.empty() || range->high >= section.generate.shape.cell_count())
      return pool;

    std::vector<int> usual;
    usual.reserve(pool.size());
    for (const Draft& draft : pool) usual.push_back(draft.position.givens.filled_count());
    std::ranges::sort(usual);
    const int fewest = usual[usual.size() / 3];
    for (int clues = range->high; clues > fewest; --clues) {
      GenerateOptions options = section.generate;
      options.clues = {clues, clues};
      options.seed += static_cast<std::uint64_t>(clues) << 32;
      const std::optional<Generator> generator = generator_if_possible(options);
      if (!generator) continue;
      add_new(*generator, (size + 1) / 2, section, pool);
      clue_counts.push_back(clues);
    }
    clue_counts.push_back(fewest);
    return pool;
  }

  // Some numbers of clues are impossible: a symmetry may allow only even ones.
  static std::optional<Generator> generator_if_possible(const GenerateOptions& options) try {
    return Generator(options);
  } catch (const Error&) {
    return std::nullopt;
  }

  std::vector<Graded> grade_all(const std::vector<Draft>& drafts, const SectionRecipe& section) const {
    PrintOptions options = section.print;
    if (section.generate.practice && options.answer == Answer::usual) {
      options.answer = Answer::step;
      options.answer_technique = section.generate.technique;
    }
    // puzzles.jsonl has every puzzle's solution and effort, even if the book shows neither.
    const bool shows_solutions = std::exchange(options.solutions, true),
               sorts = std::exchange(options.sort, true);
    std::vector<Graded> all(drafts.size());
    for_each(all.size(), [&](std::size_t at) {
      const Draft& draft = drafts[at];
      all[at] = grade(draft.position, draft.alphabet, options, quiet_);
      if (all[at].status == Status::timeout)
        throw Unfinished{draft.place + "the time ran out while a puzzle was rated"};
      if (all[at].status != Status::unique)
        throw Error(draft.place + "a book takes puzzles with one solution, and this one is " +
                    std::string(name_of(all[at].status)));
      if (!shows_solutions) all[at].puzzle.step.reset();
    });
    if (sorts) std::ranges::stable_sort(all, {}, &Graded::effort);
    return all;
  }

  const Budget& budget_;
  /// The budget without progress reports or further threads, for calls that already run in parallel.
  Budget quiet_;
  std::atomic<std::uint64_t> looked_at_ = 0;
  std::set<std::string> used_;
};

// The levels of a book are the labels that it has, in the order of their mean effort. They share out the
// dots, so the hardest has them all.
void label_levels(const Recipe& recipe, std::vector<std::vector<Graded>>& sections, Book& book) {
  struct Mean {
    double value() const { return sum / count; }
    double sum = 0;
    int count = 0;
  };
  std::map<std::string, Mean> levels;
  const auto for_each_labelled = [&](const auto& visit) {
    for (std::size_t at = 0; at < sections.size(); ++at) {
      const SectionRecipe& section = recipe.sections[at];
      if (!section.print.levels) continue;
      for (Graded& graded : sections[at])
        visit(graded, section, section.label.empty() ? section.print.word_for(*graded.level) : section.label);
    }
  };
  for_each_labelled([&](const Graded& graded, const SectionRecipe&, const std::string& label) {
    // A harder level counts for more than any effort, which differs with the size of the grid.
    levels[label].sum += static_cast<int>(*graded.level) + (1 - 1 / (1 + graded.effort)) / 2;
    ++levels[label].count;
  });
  constexpr int kMostDots = 7;
  const int count = static_cast<int>(levels.size());
  book.dots = std::clamp(count, book.dots, kMostDots);
  for_each_labelled([&](Graded& graded, const SectionRecipe& section, const std::string& label) {
    const auto easier = std::ranges::count_if(
        levels, [&](const auto& other) { return other.second.value() < levels[label].value(); });
    graded.puzzle.dots = count == 1 ? 0 : 1 + static_cast<int>(easier) * (book.dots - 1) / (count - 1);
    if (!section.label.empty())
      graded.puzzle.label.replace(0, section.print.word_for(*graded.level).size(), label);
  });
}

void add_to_list(const Graded& graded, std::uint64_t number, const std::string& heading, std::string& list) {
  JsonWriter fields(list);
  fields.put([&] {
    fields.add("number", number);
    fields.add("section", heading);
    const Position& position = graded.puzzle.position;
    position == Position(position.givens, position.variant) ? fields.add_puzzle(position)
                                                            : fields.add(position);
    fields.add("solution", graded.puzzle.solution);
    fields.add("clues", position.givens.filled_count());
    fields.add("er", graded.score);
    fields.add("level", name_of(*graded.level));
    fields.add("effort", std::isinf(graded.effort) ? std::nullopt
                                                   : std::optional(std::round(100 * graded.effort) / 100));
  });
  list += '\n';
}

void fill_volume(const Recipe& recipe, const Budget& budget, Volume& volume) {
  VolumeMaker maker(recipe, budget);
  std::vector<std::vector<Graded>> filled(recipe.sections.size());
  // Sections from files are filled first, since a generated duplicate can be replaced and theirs cannot.
  for (const bool of_files : {true, false}) {
    for (std::size_t at = 0; at < filled.size(); ++at) {
      if (recipe.sections[at].filed.empty() != of_files)
        filled[at] = maker.fill(recipe.sections[at], volume.notes);
    }
  }
  label_levels(recipe, filled, volume.book);

  std::uint64_t number = volume.book.first_number;
  for (std::size_t at = 0; at < filled.size(); ++at) {
    const SectionRecipe& asked = recipe.sections[at];
    Section& section = volume.book.sections.emplace_back(make_section(filled[at], asked.print, 0));
    section.introduction = asked.introduction;
    if (asked.print.headings.empty() && filled.size() > 1)
      section.heading = asked.label.empty() ? asked.print.word_for(*filled[at].back().level) : asked.label;
    for (const Graded& graded : filled[at]) add_to_list(graded, number++, section.heading, volume.list);
    for (Puzzle& puzzle : section.puzzles) {
      if (!asked.print.solutions) puzzle.solution.reset();
      if (asked.print.book.marks) puzzle.position.marks = puzzle.position.candidates();
    }
  }
}

}  // namespace

Volume make_volume(std::string_view recipe, const std::string& name, const RecipeFiles& files,
                   const Budget& budget) {
  const Recipe checked = read_recipe(recipe, name, files);
  Volume volume = checked.volume;
  try {
    fill_volume(checked, budget, volume);
  } catch (const Unfinished& stop) {
    volume.unfinished = stop.why;
  }
  return volume;
}

}  // namespace nonet::print
