#pragma once

#include <compare>
#include <optional>
#include <span>
#include <vector>

#include "generate/digger.hpp"
#include "generate/target.hpp"
#include "logic/reasoner.hpp"

namespace nonet::generation {

/// How far a draft is from the target. Each part counts only where those before it are equal.
struct Distance {
  friend auto operator<=>(const Distance&, const Distance&) = default;

  /// For a pattern that is not yet shown to have one solution: grows with the candidates that trials leave.
  int ambiguity = 0;
  /// Tenths of EP and ED. Before that is worth rating: more than any of those, by the singles at the start.
  int opening = 0;
  bool lacks_technique = false;
  /// Tenths of rating. For a technique: how far short of it the puzzle stops or, if it has it, the cells
  /// that are left when only harder ones would go on.
  int difficulty = 0;
  /// Too many, too few, or to spare. A rule that the puzzle can do without counts as one.
  int clues = 0;
  /// Tenths of a minute.
  int effort = 0;
};

struct Assessment {
  bool is_hit() const { return distance == Distance{}; }

  Distance distance;
  /// That of a hit, unless the target is unrated.
  std::optional<Score> er;
  /// Likewise, if the target has them.
  std::optional<Score> ep = {};
  std::optional<Score> ed = {};
  std::optional<double> effort = {};
};

/// Measures drafts against the target. Once the budget is spent its answers mean nothing.
class Judge {
 public:
  /// All three must outlive it.
  Judge(const Target& target, Digger& digger, const Budget& budget)
      : target_(target), digger_(digger), budget_(budget), reasoner_(budget) {}

  /// Does what is quicker for many at once. They must then stay as they are, and the digger idle.
  void prepare(std::span<const Draft> drafts);
  Assessment assess(std::size_t draft);
  /// The difficulty alone, of a puzzle under any rules. Unless the target is a technique or unrated, the
  /// board is left where the rating stopped.
  Assessment assess(logic::Board& board);
  bool is_unique(std::size_t draft) const { return notes_[draft].ambiguity == 0; }
  /// The singles at the start that are too easy for the target's EP or ED.
  int early_singles(const Grid& puzzle) const;
  /// Adds EP, ED and effort to the assessment of a puzzle under any rules, where the target has them.
  void assess_details(const Position& puzzle, const Grid& solution, Assessment& assessment);
  /// How many of the givens can go alone, and leave one solution.
  int spare_clues(const Position& puzzle, const Grid& solution) const;
  /// What the caller gets for a hit.
  Generated result(std::uint64_t index, const Draft& draft, const Assessment& assessment);

  /// Whether nothing harder than the target allows is needed. A test for Gate::passes.
  bool is_within_reach(const Grid& puzzle, const Grid& stuck);
  /// The position just before the first step of the lesson's technique.
  /// Full, if no hint would be that technique.
  Position practice(const Position& puzzle);
  /// It keeps the tables of the last rules that it saw, so it is worth sharing.
  logic::Reasoner& reasoner() { return reasoner_; }

 private:
  struct Note {
    /// Its rating, if trials solve it; or just an upper bound, where the target is harder than that.
    std::optional<Score> er;
    Grid stuck;
    int ambiguity = 0;
  };

  logic::Board board_of(const Grid& grid) const { return {grid, digger_.frame().geometry}; }
  Position position_of(const Grid& grid) const { return {grid, digger_.frame().variant()}; }

  void run_trials(Trials& trials, std::size_t first);
  void note_ambiguity();
  void count_idle_rules();
  Assessment by_rating(const Note& note);
  Assessment by_lesson(const Position& puzzle, const Note& note);
  bool is_in_explanation(const Position& puzzle) const;

  const Target& target_;
  Digger& digger_;
  const Budget& budget_;
  logic::Reasoner reasoner_;
  std::span<const Draft> drafts_;
  std::vector<Note> notes_;
  /// For each draft, the variants without which it still has one solution.
  std::vector<int> idle_rules_;
};

}  // namespace nonet::generation
