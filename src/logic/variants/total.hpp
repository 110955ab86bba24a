// Sums, as a person works them: by the least and the most that the other cells can add up to.
#pragma once

#include <functional>
#include <span>

#include "logic/geometry.hpp"
#include "rules/primitives.hpp"

namespace nonet::logic::variants {

/// The digits, each times its weight, add up to the total.
struct Total {
  CellSet cells() const;

  std::span<const rules::Term> terms;
  int total = 0;
};

struct Bounds {
  int least = 0;
  int most = 0;
};

/// What the terms can come to. Cells that see each other count with different digits, so three in a box add
/// up to at least 6.
Bounds bounds_of(std::span<const rules::Term> terms, const Geometry& geometry, const Candidates& candidates);

/// Removes the digits that the bounds of the other cells leave no room for; with two undecided cells, those
/// that lack a partner. False if the total cannot be met.
bool narrow_to_bounds(const Total& total, const Geometry& geometry, Candidates& candidates);

/// Is given a way to fill some cells, with one digit in each. Returns whether to stop.
using WayVisitor = std::function<bool(const Candidates&)>;
/// As `Narrower::for_each_way`. Trying digits in turn is many times quicker than narrowing at each step.
bool for_each_way_to_add_up(const Total& total, const Geometry& geometry, const Candidates& candidates,
                            const WayVisitor& visit);

}  // namespace nonet::logic::variants
