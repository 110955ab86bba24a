#include "nonet/diagnose.hpp"

#include <algorithm>
#include <array>

#include "analysis/smallest_sets.hpp"
#include "generate/symmetry.hpp"
#include "grid/sort.hpp"

namespace nonet {
namespace {

// Two solutions tell one from several.
constexpr std::uint64_t kSeveral = 2;
constexpr int kMostSearches = 20'000;
constexpr int kMostSearchesOnLargeGrids = 1'000;

Grid mended(Grid grid, Mend mend) {
  mend.kind == Mend::Kind::remove ? grid.clear(mend.clue.cell) : grid.set(mend.clue.cell, mend.clue.digit);
  return grid;
}

std::vector<Candidate> clues_in(const Grid& grid, const CellSet& cells) {
  std::vector<Candidate> clues;
  for (const Cell cell : cells) clues.push_back({cell, grid[cell]});
  return clues;
}

// Tells whether a grid's clues lie symmetrically.
class SymmetryTest {
 public:
  explicit SymmetryTest(Shape shape) {
    // The other symmetries include one of these.
    for (const Symmetry symmetry :
         {Symmetry::rotate180, Symmetry::mirror, Symmetry::flip, Symmetry::diagonal, Symmetry::antidiagonal})
      orbits_.push_back(generation::orbits_of(shape, symmetry));
  }

  bool operator()(const Grid& grid) const {
    const auto is_whole = [&](const generation::Orbit& orbit) {
      return std::ranges::count_if(orbit, [&](Cell cell) { return grid.is_filled(cell); }) % orbit.size == 0;
    };
    return std::ranges::any_of(orbits_, [&](const auto& all) { return std::ranges::all_of(all, is_whole); });
  }

 private:
  std::vector<std::vector<generation::Orbit>> orbits_;
};

class Examination {
 public:
  Examination(const Position& puzzle, const Budget& budget)
      : puzzle_(puzzle.givens, puzzle.variant), clues_(puzzle.givens.filled_cells()), budget_(budget) {}

  Diagnosis run() && {
    found_.status = solve(puzzle_, budget_).status;
    if (has_one_solution(found_.status) || found_.status == Status::timeout) return found_;
    found_.status == Status::multiple ? examine_too_many() : examine_too_few();
    rank_mends();
    return budget_.is_spent() ? Diagnosis() : std::move(found_);
  }

 private:
  const Grid& grid() const { return puzzle_.givens; }
  Shape shape() const { return puzzle_.shape(); }

  void examine_too_many() {
    found_.solutions = count_solutions(puzzle_, kDiagnosisCountLimit, budget_);
    const Candidates candidates = puzzle_.candidates();
    std::vector<Candidate> additions;
    for (const Cell cell : shape().cells() - clues_) {
      for (const Digit digit : candidates[cell]) additions.push_back({cell, digit});
    }
    const std::vector<Count> counts = counts_after(Mend::Kind::add, additions);
    std::array<int, kMaxCells> digits_taken{};
    for (std::size_t at = 0; at < additions.size(); ++at) {
      if (counts[at].solutions == 0) continue;
      ++digits_taken[additions[at].cell.index()];
      found_.open.push_back(additions[at]);
      if (counts[at].solutions == 1) found_.add.push_back(additions[at]);
    }
    std::erase_if(found_.open, [&](Candidate open) { return digits_taken[open.cell.index()] == 1; });
    find_changes(clues_);
  }

  void examine_too_few() {
    found_.clashes = find_clashes(puzzle_);
    found_.breaches = find_breaches(puzzle_);
    const Candidates candidates = puzzle_.candidates();
    for (const Cell cell : shape().cells() - clues_) {
      if (candidates[cell].empty()) found_.dead.insert(cell);
    }
    const std::vector<Candidate> clues = clues_in(grid(), clues_);
    const std::vector<Count> counts = counts_after(Mend::Kind::remove, clues);
    CellSet in_the_way;
    for (std::size_t at = 0; at < clues.size(); ++at) {
      if (counts[at].solutions == 1) found_.remove.push_back(clues[at]);
      if (counts[at].solutions > 0) in_the_way.insert(clues[at].cell);
    }
    find_changes(in_the_way);
    find_suspect_rules();
    // A clue that can be removed can also be changed, to the solution's digit.
    if (found_.change.empty() && is_solvable_with({})) find_sets_at_fault();
  }

  void find_changes(const CellSet& cells) {
    std::vector<Candidate> changes;
    for (const Cell cell : cells) {
      for (const Digit digit : shape().digits() - DigitSet{grid()[cell]}) changes.push_back({cell, digit});
    }
    const std::vector<Count> counts = counts_after(Mend::Kind::change, changes);
    for (std::size_t at = 0; at < changes.size(); ++at) {
      if (counts[at].solutions == 1) found_.change.push_back(changes[at]);
    }
  }

  void find_suspect_rules() {
    const Rules& rules = puzzle_.rules();
    for (std::size_t at = 0; at < rules.clues().size() && !budget_.is_spent(); ++at) {
      const Clue& clue = rules.clues()[at];
      // Without these the boxes would come back, which is another puzzle and not a looser one.
      if (clue.kind == ClueKind::jigsaw || clue.kind == ClueKind::no_boxes) continue;
      std::vector<Clue> others(rules.clues().begin(), rules.clues().end());
      others.erase(others.begin() + at);
      if (is_solvable({grid(), make_variant(shape(), std::move(others))}))
        found_.suspect_rules.push_back(rules.name_of(clue));
    }
  }

  void find_sets_at_fault() {
    const int searches = shape().size() <= Shape().size() ? kMostSearches : kMostSearchesOnLargeGrids;
    const auto is_conflict = [&](const CellSet& kept) { return !is_solvable_with(kept); };
    const analysis::SmallestSets conflicts =
        found_.clashes.empty()
            ? analysis::find_smallest_sets(clues_, is_conflict, 1, searches, budget_)
            : analysis::SmallestSets{{{found_.clashes[0].first, found_.clashes[0].second}}, true};
    found_.conflict = clues_in(grid(), conflicts.sets.front());
    found_.conflict_is_smallest = conflicts.are_smallest;

    const auto is_enough = [&](const CellSet& taken) { return is_solvable_with(clues_ - taken); };
    auto choices = analysis::find_smallest_sets(clues_, is_enough, kDiagnosisChoices, searches, budget_);
    sort(choices.sets, {}, [&](const CellSet& cells) { return clues_in(grid(), cells); });
    found_.take_back = std::move(choices.sets);
    found_.take_back_is_fewest = choices.are_smallest;
  }

  // Published puzzles are mostly symmetric. Among the rest, several solutions mostly come of a clue that was
  // left out: of mistyped ones, only about one in seven leaves any.
  void rank_mends() {
    const auto offer = [&](Mend::Kind kind, const std::vector<Candidate>& clues) {
      for (const Candidate clue : clues) found_.mends.push_back({kind, clue});
    };
    offer(Mend::Kind::add, found_.add);
    offer(Mend::Kind::change, found_.change);
    offer(Mend::Kind::remove, found_.remove);
    const SymmetryTest is_symmetric(shape());
    std::ranges::stable_partition(found_.mends,
                                  [&](Mend mend) { return is_symmetric(mended(grid(), mend)); });
  }

  // How many solutions, up to two, the puzzle has after each of these edits alone.
  std::vector<Count> counts_after(Mend::Kind kind, const std::vector<Candidate>& edits) const {
    std::vector<Count> counts(edits.size());
    std::vector<std::uint8_t> values;
    for (const Candidate edit : edits) {
      const Grid edited = mended(grid(), {kind, edit});
      values.insert(values.end(), edited.values().begin(), edited.values().end());
    }
    count_solutions(GridSpan(shape(), values), puzzle_.rules(), kSeveral, counts, budget_);
    return counts;
  }

  bool is_solvable(const Position& position) const {
    return count_solutions(position, 1, budget_).solutions > 0;
  }

  bool is_solvable_with(const CellSet& kept) const {
    Grid part = grid();
    for (const Cell cell : clues_ - kept) part.clear(cell);
    return is_solvable({part, puzzle_.variant});
  }

  Position puzzle_;
  CellSet clues_;
  const Budget& budget_;
  Diagnosis found_;
};

}  // namespace

std::string_view name_of(Mend::Kind kind) {
  constexpr std::array<std::string_view, 3> kNames = {"change", "remove", "add"};
  return kNames[static_cast<int>(kind)];
}

CellSet Diagnosis::open_cells() const {
  CellSet cells;
  for (const Candidate candidate : open) cells.insert(candidate.cell);
  return cells;
}

CellSet Diagnosis::suspects() const {
  CellSet cells;
  for (const Candidate candidate : change) cells.insert(candidate.cell);
  for (const CellSet& choice : take_back) cells |= choice;
  return cells;
}

Diagnosis diagnose(const Position& puzzle, const Budget& budget) { return Examination(puzzle, budget).run(); }

}  // namespace nonet
