// Walks that write no steps: for ratings, and for the generator.
#pragma once

#include <optional>

#include "logic/board.hpp"
#include "logic/registry.hpp"
#include "logic/workspace.hpp"
#include "nonet/rate.hpp"

namespace nonet::logic {

/// Cheap questions about boards that have a solution: no search, no text and, once warm, no allocation.
/// Keep one for each thread. The budget must outlive it.
class Reasoner {
 public:
  explicit Reasoner(const Budget& budget) : budget_(budget) {}
  explicit Reasoner(Budget&&) = delete;

  /// The rating of a board with one solution. The board is left where it stopped.
  Rating rate(Board& board, const RateOptions& options);

  /// Whether the rating techniques up to `ceiling`, less those that assume one solution, fill the board,
  /// which proves that it has just one. Deductions are applied in bulk. The board is left where it stuck.
  bool solves(Board& board, Score ceiling);

  struct Path {
    bool solved = false;
    TechniqueSet used;
  };
  /// Follows an order with the allowed techniques alone. With `stop_before`, the board is left just before
  /// the first step of that technique, which then counts as used.
  Path follow(Board& board, Order order, const TechniqueSet& allowed,
              std::optional<Technique> stop_before = {});

 private:
  const Budget& budget_;
  Workspace workspace_;
};

/// The technique and those that the order tries before it or together with it.
TechniqueSet techniques_up_to(Technique technique, Order order, Puzzles puzzles = Puzzles::classic);

}  // namespace nonet::logic
