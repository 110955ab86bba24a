// Every step that any technique offers must agree with the solution, and be fit to show.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "nonet/explain.hpp"
#include "support/reference.hpp"
#include "teaching/positions.hpp"

namespace nonet {
namespace {

// NONET_ROUNDS=100 makes these tests that many times as thorough.
int rounds(int usual) {
  const char* factor = std::getenv("NONET_ROUNDS");
  return factor == nullptr ? usual : usual * std::stoi(factor);
}

TechniqueSet patterns() {
  TechniqueSet chosen;
  for (const Technique technique : techniques()) {
    if (!technique.score() || technique.id().starts_with("unique-rectangle")) chosen.insert(technique);
  }
  return chosen;
}

bool is_true(const std::vector<Candidate>& group, const Grid& solution) {
  return std::ranges::any_of(group, [&](Candidate one) { return solution[one.cell] == one.digit; });
}

std::string fault_of(const Step& step, const Candidates& candidates, const Grid& solution) {
  if (is_true(step.eliminations, solution)) return "removes a right digit";
  for (const Candidate placed : step.placements) {
    if (!is_true({placed}, solution)) return "places a wrong digit";
  }
  for (const Candidate victim : step.eliminations) {
    if (!candidates.contains(victim)) return "removes what is gone";
  }
  for (const Link& link : step.links) {
    const int truths = (is_true(link.from, solution) ? 1 : 0) + (is_true(link.to, solution) ? 1 : 0);
    if (truths == (link.strong ? 0 : 2)) return "draws a false link";
  }
  if (step.marks.empty() || step.where.empty() || !step.text.ends_with('.')) return "is not described";
  return "";
}

// Returns the techniques that had a step.
TechniqueSet check_all_steps(const samples::Sample& sample, const TechniqueSet& allowed) {
  const Candidates candidates = sample.position.candidates();
  TechniqueSet seen;
  for (const Step& step : all_steps(sample.position, {.allowed = allowed}).steps) {
    EXPECT_EQ(fault_of(step, candidates, sample.solution), "")
        << step.technique.id() << " in " << sample.position.givens.line() << ": " << step.text;
    seen.insert(step.technique);
  }
  return seen;
}

class EveryShape : public testing::TestWithParam<Shape> {};

TEST_P(EveryShape, AllStepsAreSound) {
  const Shape shape = GetParam();
  std::mt19937 random(shape.box_rows() * 100 + shape.box_columns());
  const TechniqueSet slow = techniques_named("complex-fish");
  TechniqueSet seen;
  for (int round = 0; round < rounds(shape.size() == 4 ? 4 : 1); ++round) {
    seen |= check_all_steps(samples::worked_puzzle(shape, random), patterns());
    seen |= check_all_steps(samples::marks_alone(shape, 3, random), patterns() - slow);
  }
  EXPECT_GE(seen.size(), 10);
}

INSTANTIATE_TEST_SUITE_P(Teaching, EveryShape, testing::ValuesIn(Shape::all().begin(), Shape::all().end()));

}  // namespace
}  // namespace nonet
