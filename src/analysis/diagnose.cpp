#include "nonet/diagnose.hpp"

#include <algorithm>

#include "analysis/conflict.hpp"

namespace nonet {
namespace {

// Two solutions tell one from several.
constexpr std::uint64_t kSeveral = 2;

enum class Edit { remove, set };

// How many solutions, up to two, the puzzle has after each of these edits alone.
std::vector<Count> counts_after(const Grid& puzzle, Edit edit, const std::vector<Candidate>& edits,
                                const Budget& budget) {
  std::vector<std::uint8_t> values;
  for (const auto [cell, digit] : edits) {
    Grid edited = puzzle;
    edit == Edit::set ? edited.set(cell, digit) : edited.clear(cell);
    values.insert(values.end(), edited.values().begin(), edited.values().end());
  }
  std::vector<Count> counts(edits.size());
  count_solutions(GridSpan(puzzle.shape(), values), kSeveral, counts, budget);
  return counts;
}

std::vector<Candidate> clues_in(const Grid& puzzle, const CellSet& cells) {
  std::vector<Candidate> clues;
  for (const Cell cell : cells) clues.push_back({cell, puzzle[cell]});
  return clues;
}

void diagnose_too_few(const Grid& puzzle, Diagnosis& diagnosis, const Budget& budget) {
  diagnosis.clashes = find_clashes(puzzle);
  const std::vector<Candidate> clues = clues_in(puzzle, puzzle.filled_cells());
  std::vector<Count> counts = counts_after(puzzle, Edit::remove, clues, budget);
  std::vector<Candidate> changes;
  for (std::size_t at = 0; at < clues.size(); ++at) {
    if (counts[at].solutions == 1) diagnosis.remove.push_back(clues[at]);
    if (counts[at].solutions == 0) continue;
    for (const Digit digit : puzzle.shape().digits() - DigitSet{clues[at].digit})
      changes.push_back({clues[at].cell, digit});
  }
  counts = counts_after(puzzle, Edit::set, changes, budget);
  for (std::size_t at = 0; at < changes.size(); ++at) {
    if (counts[at].solutions == 1) diagnosis.change.push_back(changes[at]);
  }
  // A clue that can be removed can also be changed, to the solution's digit.
  if (!diagnosis.change.empty()) return;
  const analysis::Conflict conflict =
      diagnosis.clashes.empty()
          ? analysis::find_conflict(puzzle, budget)
          : analysis::Conflict{{diagnosis.clashes[0].first, diagnosis.clashes[0].second}, true};
  diagnosis.conflict = clues_in(puzzle, conflict.cells);
  diagnosis.conflict_is_smallest = conflict.is_smallest;
}

void diagnose_too_many(const Grid& puzzle, Diagnosis& diagnosis, const Budget& budget) {
  diagnosis.solutions = count_solutions(puzzle, kDiagnosisCountLimit, budget);
  const Candidates candidates(puzzle);
  std::vector<Candidate> additions;
  for (const Cell cell : puzzle.shape().cells() - puzzle.filled_cells()) {
    for (const Digit digit : candidates[cell]) additions.push_back({cell, digit});
  }
  const std::vector<Count> counts = counts_after(puzzle, Edit::set, additions, budget);
  std::array<int, kMaxCells> digits_taken{};
  for (std::size_t at = 0; at < additions.size(); ++at) {
    if (counts[at].solutions == 0) continue;
    ++digits_taken[additions[at].cell.index()];
    diagnosis.open.push_back(additions[at]);
    if (counts[at].solutions == 1) diagnosis.add.push_back(additions[at]);
  }
  std::erase_if(diagnosis.open, [&](Candidate open) { return digits_taken[open.cell.index()] == 1; });
}

}  // namespace

CellSet Diagnosis::open_cells() const {
  CellSet cells;
  for (const Candidate candidate : open) cells.insert(candidate.cell);
  return cells;
}

Diagnosis diagnose(const Grid& puzzle, const Budget& budget) {
  Diagnosis diagnosis = {.status = solve(puzzle, budget).status};
  if (has_one_solution(diagnosis.status) || diagnosis.status == Status::timeout) return diagnosis;
  if (diagnosis.status == Status::multiple) {
    diagnose_too_many(puzzle, diagnosis, budget);
  } else {
    diagnose_too_few(puzzle, diagnosis, budget);
  }
  return budget.is_spent() ? Diagnosis() : diagnosis;
}

}  // namespace nonet
