// Puts chains and forcing nets into words, links and Eureka notation.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "logic/step_writer.hpp"

namespace nonet::logic {

struct Statement {
  Candidate candidate;
  /// Whether the candidate is true.
  bool on = false;
};

/// `chain` runs false, true, false, ..., true, so it starts and ends with a strong link.
void describe_cycle(StepWriter& out, std::span<const Candidate> chain);
/// The chain leads from the assumption back to its opposite. A false assumption is the chain's first
/// candidate.
void describe_chain(StepWriter& out, Statement assumption, std::span<const Candidate> chain);

/// A statement, and why it holds.
struct Inference {
  Statement statement;
  /// Earlier inferences of its branch. An assumption has none.
  std::vector<int> parents;
  /// For a true statement, the house in which its digit has no other place; without one, its cell has no
  /// other candidate.
  std::optional<House> house;
  /// For a false statement that an inner step gave, that step: "an X-wing".
  std::string_view inner;
};

/// What follows from one assumption: the assumption first, and the result, or the two that clash, last.
using Branch = std::vector<Inference>;

void describe_contradiction(StepWriter& out, const Branch& branch);
/// One of the assumptions is true: they are a candidate's two cases, a cell's candidates or a house's places.
void describe_common_result(StepWriter& out, std::span<const Branch> branches, std::optional<House> house);

}  // namespace nonet::logic
