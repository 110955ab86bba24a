#pragma once

#include <optional>
#include <vector>

#include "generate/plan.hpp"
#include "generate/symmetry.hpp"
#include "nonet/generate.hpp"

namespace nonet::generation {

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

  GenerateOptions options;
  /// Nothing if difficulty is of no concern.
  std::optional<Interval<Score>> scores;
  std::optional<Lesson> lesson;
  Interval<int> clues;
  /// Each puzzle stops at a count of its own within `clues`, not at the lowest.
  bool generous = false;
  Symmetry symmetry;
  std::vector<Orbit> orbits;
  /// A hash of the seed and of all the above, so that other requests get other grids.
  std::uint64_t key = 0;
  Plan plan;
};

}  // namespace nonet::generation
