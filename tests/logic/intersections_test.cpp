// Locked candidates are found a chute at a time, by code for each shape. Here they are found by definition.
#include <gtest/gtest.h>

#include <set>

#include "nonet/explain.hpp"
#include "support/reference.hpp"

namespace nonet {
namespace {

using Eliminations = std::set<std::vector<Candidate>>;

// What the digit's places in `base` take from `cover`, if there are several and all lie in it.
std::vector<Candidate> locked_out(const Candidates& candidates, const Grid& filled, Digit digit, House base,
                                  House cover) {
  const Shape shape = filled.shape();
  std::vector<Candidate> victims;
  int shared = 0;
  for (const Cell cell : shape.cells() - filled.filled_cells()) {
    if (!candidates.contains({cell, digit})) continue;
    const bool in_base = shape.house_of(cell, base.kind) == base;
    const bool in_cover = shape.house_of(cell, cover.kind) == cover;
    if (in_base && !in_cover) return {};
    if (in_cover && !in_base) victims.push_back({cell, digit});
    shared += in_base ? 1 : 0;
  }
  return shared > 1 ? victims : std::vector<Candidate>();
}

Eliminations by_definition(const Grid& puzzle, bool pointing) {
  const Shape shape = puzzle.shape();
  const Candidates candidates(puzzle);
  Eliminations all;
  for (const Cell cell : shape.cells() - puzzle.filled_cells()) {
    const House box = shape.house_of(cell, HouseKind::box);
    for (const House line : {shape.house_of(cell, HouseKind::row), shape.house_of(cell, HouseKind::column)}) {
      for (const Digit digit : candidates[cell])
        all.insert(locked_out(candidates, puzzle, digit, pointing ? box : line, pointing ? line : box));
    }
  }
  all.erase(std::vector<Candidate>());
  return all;
}

TEST(LockedCandidates, AreAllFoundOnEveryShape) {
  std::mt19937 random(1);
  for (const Shape shape : Shape::all()) {
    std::size_t locks = 0;
    for (int round = 0; round < (shape.size() <= 6 ? 20 : 2); ++round) {
      const Grid puzzle = reference::keep_share(reference::shuffled_solution(shape, random), 0.45, random);
      for (const bool pointing : {true, false}) {
        Eliminations found;
        for (const Step& step :
             all_steps(puzzle, {techniques_named(pointing ? "pointing" : "claiming")}).steps)
          found.insert(step.eliminations);
        EXPECT_EQ(found, by_definition(puzzle, pointing)) << puzzle.line() << ' ' << shape.name();
        locks += found.size();
      }
    }
    EXPECT_GT(locks, 0) << shape.name();
  }
}

}  // namespace
}  // namespace nonet
