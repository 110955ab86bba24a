// What each variant adds to a puzzle, and which requests for variants cannot be met.
#pragma once

#include <span>
#include <vector>

#include "nonet/generate.hpp"
#include "nonet/rules.hpp"

namespace nonet::generation {
struct Target;
}

namespace nonet::generation::variants {

/// The kinds of clue that a variant brings.
std::span<const ClueKind> kinds_of(Variant variant);
Variant variant_of(ClueKind kind);
/// The rules less a variant's clues, as in a Position. Boxes then stand in for a jigsaw's regions.
std::shared_ptr<const Rules> rules_without(Variant variant, const Rules& rules);

/// The variants of a request, by the way that their clues are made.
struct Recipe {
  explicit Recipe(std::span<const Variant> variants);

  /// Those for the whole grid that are the same in every puzzle.
  std::vector<Clue> fixed;
  bool has_regions = false;
  bool has_cages = false;
  /// The kinds of clue that are laid on a solution, and of which a puzzle keeps as few as it can.
  std::vector<ClueKind> marks;
  /// The variants that those belong to.
  std::vector<Variant> marked;
};

/// With fewer, a puzzle of these variants always has several solutions.
int fewest_givens(const Target& target);

/// Throws Error with the reason. It errs on the side of letting the generator try.
void refuse_if_impossible(const Target& target);

}  // namespace nonet::generation::variants
