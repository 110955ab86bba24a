#pragma once

#include <span>
#include <vector>

#include "generate/variants/draft.hpp"
#include "generate/variants/recipe.hpp"

namespace nonet::generation::variants {

/// Answers all questions about drafts, from facts that are the same on every CPU: what the techniques find,
/// and how many solutions there are. Once the budget is spent its answers mean nothing.
class Examiner {
 public:
  /// Both must outlive it.
  Examiner(const Target& target, const Budget& budget);

  /// Nothing if the board has one solution, and needs nothing harder than the target allows. Otherwise some
  /// cells that resist.
  CellSet unsolved(logic::Board board);
  /// Takes away the givens of these orbits, one after another, unless that leaves something unsolved.
  void dig(Draft& draft, std::span<const std::uint8_t> queue);

  /// Sets what the draft leaves unsolved, and how far it is from the target. With `is_solvable` the
  /// first is known to be nothing.
  void assess(Draft& draft, bool is_solvable);
  Position practice(const Draft& draft) { return judge_.practice(draft.position()); }

 private:
  int missing_marks(const Draft& draft) const;
  bool needs(const Draft& draft, Variant variant) const;

  const Target& target_;
  const Budget& budget_;
  Digger digger_;
  Judge judge_;
};

}  // namespace nonet::generation::variants
