#include "generate/starter.hpp"

#include "generate/fill.hpp"
#include "generate/variants/regions.hpp"

namespace nonet::generation {
namespace {

// Regions that take longer to fill are given up for others.
constexpr int kDeadEndsForRegions = 200;
constexpr int kDeadEndsBetweenChecks = 4000;

}  // namespace

Starter::Starter(const Target& target) : target_(target) {
  if (!target.recipe.fixed.empty() && !target.recipe.has_regions) filler_.emplace(target.frame->rules());
}

std::optional<Start> Starter::make(Random& random, const Budget& budget) {
  if (!filler_ && !target_.recipe.has_regions)
    return Start{target_.frame, random_solution(target_.shape(), random)};
  do {
    if (!filler_) {
      if (std::optional<Start> start = try_jigsaw(random)) return start;
    } else if (const std::optional<Grid> solution = filler_->fill(kDeadEndsBetweenChecks, random)) {
      return Start{target_.frame, *solution};
    }
  } while (!budget.is_spent());
  return std::nullopt;
}

std::optional<Start> Starter::try_jigsaw(Random& random) const {
  const Shape shape = target_.shape();
  const auto rules_with = [&](const variants::Regions& regions) {
    std::vector<Clue> clues = target_.recipe.fixed;
    clues.insert(clues.begin(), regions.clue());
    return make_variant(shape, std::move(clues));
  };
  variants::Regions regions(shape, random);
  const int dead_ends = target_.recipe.fixed.empty() ? kDeadEndsForRegions : kDeadEndsBetweenChecks;
  const std::optional<Grid> solution = variants::Filler(*rules_with(regions)).fill(dead_ends, random);
  if (!solution || !regions.reshape(*solution, random)) return std::nullopt;
  return Start{Frame::of(shape, rules_with(regions)), *solution};
}

}  // namespace nonet::generation
