// What is wrong with a puzzle that was copied wrongly, and how to mend it.
#pragma once

#include <string>
#include <vector>

#include "nonet/budget.hpp"
#include "nonet/grid.hpp"
#include "nonet/rules.hpp"
#include "nonet/solve.hpp"
#include "nonet/step.hpp"

namespace nonet {

/// Every list is in reading order. Each entry of `remove`, `change` and `add` alone makes the puzzle unique.
struct Diagnosis {
  CellSet open_cells() const;

  /// `timeout` if the budget ran out at any point; all else is then empty.
  Status status = Status::timeout;

  // For `clash` and `unsolvable`.
  std::vector<Clash> clashes;
  /// Clues to take away.
  std::vector<Candidate> remove;
  /// Cells whose clue should be this digit instead.
  std::vector<Candidate> change;
  /// Only if no single clue mends it: clues that cannot stand together, though any but one of them can.
  std::vector<Candidate> conflict;
  /// Whether no conflict has fewer clues. The search for one is bounded, and can fall short on large grids.
  bool conflict_is_smallest = false;

  // For `multiple`.
  /// Counted up to kDiagnosisCountLimit.
  Count solutions;
  /// The cells in which solutions differ, with the digits that each takes in some solution.
  std::vector<Candidate> open;
  /// Clues to put in.
  std::vector<Candidate> add;
};

inline constexpr std::uint64_t kDiagnosisCountLimit = 100'000;

Diagnosis diagnose(const Grid& puzzle, const Budget& budget = {});

/// The diagnosis of `puzzle` for people, a sentence an entry. Long lists are cut short.
std::vector<std::string> describe(const Diagnosis& diagnosis, const Grid& puzzle,
                                  const Spelling& spelling = {});

}  // namespace nonet
