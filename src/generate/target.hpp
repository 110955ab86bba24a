#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "generate/frame.hpp"
#include "generate/plan.hpp"
#include "generate/symmetry.hpp"
#include "generate/variants/recipe.hpp"
#include "nonet/canon.hpp"
#include "nonet/generate.hpp"

namespace nonet::generation {

/// How far outside the interval a value lies.
inline int gap(int value, Interval<int> interval) {
  return std::max({interval.low - value, value - interval.high, 0});
}

inline int tenths_of(double minutes) {
  constexpr double kLongest = 1e8;
  return static_cast<int>(std::lround(10 * std::clamp(minutes, 0.0, kLongest)));
}

/// What `--technique` asks for.
struct Lesson {
  Technique technique;
  Order order;
  /// It, and those that are no harder.
  TechniqueSet allowed;
  /// Whether `explain`, in the teaching order, must show it.
  bool is_explained;
};

/// A request with its defaults filled in, and its parts narrowed to what they have in common.
struct Target {
  /// Throws Error if it is known to be impossible.
  explicit Target(const GenerateOptions& request);

  Shape shape() const { return options.shape; }
  bool is_classic() const { return options.variants.empty(); }
  /// Whether its rules say more than which cells are houses and peers, which is all that the trials know.
  bool has_clues() const {
    return recipe.has_cages || !recipe.marks.empty() ||
           frame->geometry->offers().contains(logic::Need::clues);
  }
  /// The least that the hardest step up to the first placement must score.
  Score lowest_opening() const {
    return std::max(options.ep ? options.ep->low : Score(), options.ed ? options.ed->low : Score());
  }

  GenerateOptions options;
  variants::Recipe recipe;
  /// The rules that all its puzzles share: those for the whole grid, but for a jigsaw's regions.
  std::shared_ptr<const Frame> frame;
  /// Nothing if difficulty is of no concern.
  std::optional<Interval<Score>> scores;
  std::optional<Lesson> lesson;
  /// In tenths of a minute.
  std::optional<Interval<int>> effort;
  Interval<int> clues;
  /// Each puzzle stops at a count of its own within `clues`, not at the lowest.
  bool generous = false;
  Symmetry symmetry;
  std::vector<Orbit> orbits;
  /// Those of `options.near`, sorted.
  std::vector<Fingerprint> near_classes;
  /// A hash of the seed and of all the above, so that other requests get other grids.
  std::uint64_t key = 0;
  Plan plan;
};

}  // namespace nonet::generation
