// The solving loop: try the stages from the easiest, apply one deduction, and start again.
#pragma once

#include <array>
#include <span>

#include "logic/runner.hpp"

namespace nonet::logic {

/// One walk along a solving path. It changes the board that it is given.
class Walk {
 public:
  Walk(Board& board, Order order, const TechniqueSet& allowed, Workspace& workspace, const Budget& budget);

  /// Finds the easiest deduction from the stage `first` on, leaving it in `findings()`. Stages that start
  /// above the request's ceiling are not tried. Returns false if there is none, or the budget is spent.
  bool find(const Request& request, std::size_t first = 0, const TechniqueSet& skipped = {});
  /// Applies what `find` found.
  void advance() { board_.apply(findings().effect()); }

  Findings& findings() { return runner_.findings(); }
  WorkMeter& meter() { return runner_.meter(); }
  std::span<const Stage> order() const { return stages_; }
  /// Where `find` ended: at the stage that found something or that it could not finish, or past the last.
  std::size_t stage_index() const { return at_; }

 private:
  Board& board_;
  std::span<const Stage> stages_;
  TechniqueSet allowed_;
  Workspace& workspace_;
  Runner runner_;
  std::size_t at_ = 0;
  /// For each stage, what has changed since it last came back empty.
  std::array<Changes, kMaxTechniques> unseen_;
};

}  // namespace nonet::logic
