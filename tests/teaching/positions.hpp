// Seeded positions, rich in patterns, whose solution is known.
#pragma once

#include <random>

#include "nonet/grid.hpp"

namespace nonet::samples {

struct Sample {
  Position position;
  Grid solution;
};

/// A puzzle with one solution, some entries, and pencil marks from which false candidates have been struck
/// at random, as far as that leaves no single.
Sample worked_puzzle(Shape shape, std::mt19937& random);

/// No givens, and about `per_cell` pencil marks a cell. It usually has several solutions.
Sample marks_alone(Shape shape, int per_cell, std::mt19937& random);

}  // namespace nonet::samples
