#include "nonet/request.hpp"

#include <random>

#include "nonet/rules.hpp"

namespace nonet {

Outcome outcome_of(Status status) {
  if (status == Status::timeout) return Outcome::limit;
  return has_one_solution(status) ? Outcome::done : Outcome::no;
}

void Request::answer_all(const PuzzleSpan& puzzles, const Budget& budget, const Reply& reply) const {
  for (std::size_t at = 0; at < puzzles.size(); ++at) answer(puzzles[at], budget, reply);
}

Position clues_of(const Position& position, const Budget& budget) {
  Position clues(position.givens, position.variant);
  if (position.marks && position.candidates() != Position(position.filled, position.variant).candidates() &&
      solve(clues, budget).status == Status::multiple) {
    throw Error("its pencil marks are part of the puzzle, and this command reads the givens alone");
  }
  return clues;
}

Grid classic_clues_of(const Position& position, std::string_view job, const Budget& budget) {
  require_classic(position, job);
  return position.marks ? clues_of(position, budget).givens : position.givens;
}

std::uint64_t draw_seed() {
  // By default libstdc++ asks the CPU, which takes 30 us on AMD's: many times the cost of a small request.
  std::random_device device("/dev/urandom");
  return std::uniform_int_distribution<std::uint64_t>(0, 999'999'999'999)(device);
}

}  // namespace nonet
