#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "generate/symmetry.hpp"
#include "nonet/grid.hpp"

namespace nonet::generation {

/// A puzzle in the making.
struct Draft {
  /// With these clues, and none queued.
  void start(const Grid& its_solution, const Grid& its_puzzle) {
    solution = its_solution;
    puzzle = its_puzzle;
    clues = puzzle.filled_count();
    floor = queued = 0;
  }
  void start(const Grid& its_solution, const CellSet& pattern) {
    Grid cut(its_solution.shape());
    for (const Cell cell : pattern) cut.set(cell, its_solution[cell]);
    start(its_solution, cut);
  }

  void hide(const Orbit& orbit) {
    for (const Cell cell : orbit) puzzle.clear(cell);
    clues -= orbit.size;
  }
  void show(const Orbit& orbit) {
    for (const Cell cell : orbit) puzzle.set(cell, solution[cell]);
    clues += orbit.size;
  }

  void enqueue(int orbit) { queue[queued++] = static_cast<std::uint8_t>(orbit); }
  /// Queues all the orbits that are clues, and returns the queue for shuffling.
  std::span<std::uint8_t> enqueue_clues(std::span<const Orbit> orbits) {
    queued = 0;
    for (int orbit = 0; orbit < std::ssize(orbits); ++orbit) {
      if (puzzle.is_filled(orbits[orbit].cells[0])) enqueue(orbit);
    }
    return std::span(queue).first(queued);
  }

  Grid solution;
  Grid puzzle;
  int clues = 0;
  /// Digging leaves at least this many clues.
  int floor = 0;
  /// The orbits that digging is to try, in order.
  std::array<std::uint8_t, kMaxCells> queue;
  int queued = 0;
};

}  // namespace nonet::generation
