#pragma once

#include "generate/hardness.hpp"
#include "logic/registry.hpp"

namespace nonet::generation {

struct Target;

/// What decides whether a clue may go.
enum class Method {
  pattern,  ///< Nothing is dug.
  trials,   ///< The easiest techniques, which are all that the target allows.
  search,   ///< Whether one solution remains. The difficulty falls where it may.
  logic,    ///< The techniques that the target allows.
  staged,   ///< The same, after singles have dug all they can: quicker, but seldom hard.
};

/// What a pool walk ranks its puzzles by. See pool_walk.cpp.
enum class Guide {
  none,      ///< There is no such walk.
  distance,  ///< All that the target asks.
  clues,     ///< Their number of clues.
  hardness,  ///< A quick stand-in for their rating.
};

/// How to go about a target.
struct Plan {
  // Changing these changes seeded puzzles.
  Method fresh = Method::search;
  Method varied = Method::search;
  /// What is dug out first.
  logic::Room room = logic::Room::none;
  /// The ceiling of Method::logic and Method::staged.
  Score reach = kTopScore;
  /// Whether search may be asked about a draft that logic could judge.
  bool searches = true;
  /// An episode has so many fresh drafts, of which so many share a solution.
  int fresh_drafts = 256;
  int drafts_per_solution = 8;
  /// Its walk takes steps of so many variations, until so many in a row gain nothing.
  int variations = 32;
  int idle_steps = 32;
  /// Whether variations may change the digits of clues, and so the solution.
  bool rewrites = true;
  Guide guide = Guide::none;
  HardPart hard_part = HardPart::any;

  // These change only the speed.
  /// Puzzles sought together.
  int batch = 512;
  /// Drafts dug together, where fewer puzzles are left than that, or time is short.
  int lanes = 32;
};

Plan plan_for(const Target& target);

}  // namespace nonet::generation
