// The solving loop: try the stages from the easiest, apply one deduction, and start again.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "logic/board.hpp"
#include "logic/sink.hpp"
#include "nonet/rate.hpp"

namespace nonet::logic {

/// One walk along a solving path. It changes the board that it is given.
class Walk {
 public:
  Walk(Board& board, Order order, const TechniqueSet& allowed, Workspace& workspace, const Budget& budget);

  /// Finds the easiest deduction from the stage `first` on, leaving it in `sink()`. Stages that start above
  /// the request's ceiling are not tried. Returns false if there is none, or the budget is spent.
  bool find(const Sink::Request& request, std::size_t first = 0);
  /// Applies what `find` found.
  void advance() { board_.apply(sink_.effect()); }

  Sink& sink() { return sink_; }
  /// Where `find` ended: at the stage that found something or that it could not finish, or past the last.
  std::size_t stage_index() const { return at_; }

 private:
  Board& board_;
  std::span<const Stage> stages_;
  TechniqueSet allowed_;
  Sink sink_;
  std::size_t at_ = 0;
  /// For each stage, what has changed since it last came back empty.
  std::array<Changes, kMaxTechniques> unseen_;
};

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
  bool solves(Board& board, Score ceiling, const TechniqueSet& allowed);
  bool needs_nothing_above(Score score, Board board);

  const Budget& budget_;
  Workspace workspace_;
};

/// The technique and those that the order tries before it or together with it.
TechniqueSet techniques_up_to(Technique technique, Order order);

}  // namespace nonet::logic
