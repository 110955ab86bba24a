#include "teaching/positions.hpp"

#include <algorithm>

#include "nonet/explain.hpp"
#include "support/reference.hpp"

namespace nonet::samples {
namespace {

template <class Item>
void shuffle(std::vector<Item>& items, std::mt19937& random) {
  for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[random() % left]);
}

// The reference's solutions all follow one pattern, which has no rectangles on some shapes.
Grid varied_solution(Shape shape, std::mt19937& random) {
  const Grid seed = reference::shuffled_solution(shape, random);
  return *solve_any(reference::keep_share(seed, shape.size() > 9 ? 0.4 : 0.15, random)).grid;
}

Grid dug(const Grid& solution, std::mt19937& random) {
  const Shape shape = solution.shape();
  // The last few clues of a large grid take long to remove.
  const int fewest = shape.size() > 10 ? shape.cell_count() * 42 / 100 : 0;
  std::vector<Cell> cells;
  for (const Cell cell : shape.cells()) cells.push_back(cell);
  shuffle(cells, random);
  Grid puzzle = solution;
  for (const Cell cell : cells) {
    if (puzzle.filled_count() <= fewest) break;
    puzzle.clear(cell);
    if (solve(puzzle).status != Status::unique) puzzle.set(cell, solution[cell]);
  }
  return puzzle;
}

bool can_spare(const Position& position, Candidate candidate) {
  const Shape shape = position.shape();
  if ((*position.marks)[candidate.cell].size() <= 2) return false;
  for (const HouseKind kind : {HouseKind::box, HouseKind::row, HouseKind::column}) {
    int places = 0;
    for (int at = 0; at < shape.size(); ++at) {
      const Cell cell = shape.cell_in(shape.house_of(candidate.cell, kind), at);
      places += position.marks->contains({cell, candidate.digit}) ? 1 : 0;
    }
    if (places <= 2) return false;
  }
  return true;
}

void strike(Sample& sample, double share, std::mt19937& random) {
  Position& position = sample.position;
  position.marks = position.candidates();
  std::vector<Candidate> wrong;
  for (const Cell cell : position.shape().cells()) {
    for (const Digit digit : (*position.marks)[cell] - DigitSet{sample.solution[cell]})
      wrong.push_back({cell, digit});
  }
  shuffle(wrong, random);
  wrong.resize(static_cast<std::size_t>(static_cast<double>(wrong.size()) * share));
  for (const Candidate candidate : wrong) {
    if (can_spare(position, candidate)) (*position.marks)[candidate.cell].erase(candidate.digit);
  }
}

}  // namespace

Sample worked_puzzle(Shape shape, std::mt19937& random) {
  const Grid solution = varied_solution(shape, random);
  Sample sample{dug(solution, random), solution};
  const std::vector<Step> singles = explain(sample.position, {.allowed = techniques_named("singles")}).steps;
  const bool too_easy = std::ssize(singles) + sample.position.filled.filled_count() == shape.cell_count();
  for (std::size_t at = 0; at < singles.size() / (too_easy ? 4 : 1); ++at)
    nonet::apply(singles[at], sample.position);
  strike(sample, 0.1 * static_cast<double>(random() % 5), random);
  return sample;
}

Sample marks_alone(Shape shape, int per_cell, std::mt19937& random) {
  Sample sample{Grid(shape), varied_solution(shape, random)};
  strike(sample, static_cast<double>(shape.size() - per_cell) / (shape.size() - 1), random);
  return sample;
}

}  // namespace nonet::samples
