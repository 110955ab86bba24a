#include "analysis/propagator.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grid/cells.hpp"
#include "rules/lowering.hpp"
#include "search/narrow.hpp"

namespace nonet::analysis {

class Propagator::Run {
 public:
  Run(const Propagator& propagator, Candidates& candidates)
      : propagator_(propagator),
        candidates_(candidates),
        all_(candidates.shape().digits()),
        has_clues_(!propagator.constraints_.empty()) {}

  /// To be called once for each change to a cell's candidates.
  void note(Cell cell) {
    houses_are_due_ = true;
    if (has_clues_) for_clues_.insert(cell);
    const int size = candidates_[cell].size();
    if (size == 1) decided_[waiting_++] = cell;
    is_broken_ = is_broken_ || size == 0;
  }

  bool finish() {
    while (!is_broken_) {
      if (waiting_ > 0) {
        clear_peers(decided_[--waiting_]);
      } else if (std::exchange(houses_are_due_, false)) {
        find_hidden_singles();
      } else if (!for_clues_.empty()) {
        narrow_by_clues();
      } else {
        return true;
      }
    }
    return false;
  }

 private:
  void clear_peers(Cell cell) {
    const DigitSet digit = candidates_[cell];
    // Listing them first saves a branch that cannot be predicted.
    std::size_t count = 0;
    for (const Cell peer : propagator_.peers_[cell.index()]) {
      holders_[count] = peer;
      count += candidates_[peer].intersects(digit) ? 1 : 0;
    }
    for (const Cell peer : std::span(holders_).first(count)) {
      candidates_[peer] -= digit;
      note(peer);
    }
  }

  void find_hidden_singles() {
    // A decided cell has its digit in the upper half, so that it is never taken for a hidden single.
    std::array<std::uint32_t, kMaxCells> words;
    std::ranges::transform(candidates_.by_cell(), words.begin(), [](DigitSet digits) {
      const std::uint32_t bits = digits.bits();
      return (bits & (bits - 1)) == 0 ? bits << kMaxDigits : bits;
    });
    for (const HouseInfo& house : propagator_.rules_.houses()) {
      std::uint32_t once = 0;
      std::uint32_t twice = 0;
      for (const Cell cell : house.cells) {
        twice |= once & words[cell.index()];
        once |= words[cell.index()];
      }
      is_broken_ = is_broken_ || DigitSet::from_bits(once | once >> kMaxDigits) != all_;
      for (const Digit digit : DigitSet::from_bits(once & ~twice)) place_in(house, digit);
    }
  }

  void place_in(const HouseInfo& house, Digit digit) {
    const auto has_it = [&](Cell cell) { return candidates_[cell].contains(digit); };
    const auto cell = std::ranges::find_if(house.cells, has_it);
    // Another hidden single may just have taken the cell.
    if (cell == house.cells.end() || candidates_[*cell].size() == 1) return;
    candidates_[*cell] = {digit};
    note(*cell);
  }

  void narrow_by_clues() {
    const CellSet changed = std::exchange(for_clues_, {});
    std::array<DigitSet, kMaxCells> before;
    for (const Constraint& constraint : propagator_.constraints_) {
      if (!constraint.cell_set.intersects(changed)) continue;
      for (const Cell cell : constraint.cells) before[cell.index()] = candidates_[cell];
      is_broken_ = !constraint.narrow(candidates_);
      for (const Cell cell : constraint.cells) {
        if (candidates_[cell] != before[cell.index()]) note(cell);
      }
      if (is_broken_) return;
    }
  }

  const Propagator& propagator_;
  Candidates& candidates_;
  DigitSet all_;
  bool has_clues_;
  bool is_broken_ = false;
  /// Cells whose digit is yet to leave their peers.
  std::array<Cell, kMaxCells> decided_;
  int waiting_ = 0;
  std::array<Cell, kMaxCells> holders_;
  bool houses_are_due_ = false;
  /// What has changed since the clues were last looked at.
  CellSet for_clues_;
};

Propagator::Propagator(const Rules& rules) : rules_(rules) {
  for (const Cell cell : rules.shape().cells()) peers_.push_back(list_of(rules.peers(cell)));
  const auto add = [&](const auto& primitive, const CellSet& cells) {
    constraints_.push_back({cells, list_of(cells), [&primitive, &rules](Candidates& candidates) {
                              return narrow(primitive, rules, candidates);
                            }});
  };
  // What only keeps digits apart is among the peers already.
  const rules::Primitives& primitives = rules.primitives();
  const rules::PairTable differ = rules::pair_table(rules.size(), std::not_equal_to());
  for (const rules::Group& group : primitives.groups) {
    if (!group.sets.empty()) add(group, set_of(group.cells));
  }
  for (const rules::Relation& relation : primitives.relations) {
    if (primitives.tables[relation.table] != differ) add(relation, {relation.first, relation.second});
  }
  for (const rules::Sum& sum : primitives.sums) {
    CellSet cells;
    for (const rules::Term& term : sum.terms) cells.insert(term.cell);
    add(sum, cells);
  }
  for (const rules::Cases& cases : primitives.cases) add(cases, set_of(cases.cells));
  for (const rules::Automaton& automaton : primitives.automata) add(automaton, set_of(automaton.cells));
}

bool Propagator::settle(Candidates& candidates) const {
  Run run(*this, candidates);
  for (const Cell cell : candidates.shape().cells()) {
    candidates[cell] &= rules_.digits(cell);
    run.note(cell);
  }
  return run.finish();
}

bool Propagator::place(Candidates& candidates, Candidate candidate) const {
  Run run(*this, candidates);
  candidates[candidate.cell] &= {candidate.digit};
  run.note(candidate.cell);
  return run.finish();
}

int Propagator::cost() const {
  constexpr int kCellsPerUnit = 100;
  constexpr int kClueCellsPerUnit = 8;
  int clue_cells = 0;
  for (const Constraint& constraint : constraints_) clue_cells += constraint.cell_set.size();
  return 1 + rules_.shape().cell_count() / kCellsPerUnit + clue_cells / kClueCellsPerUnit;
}

CellSet open_cells(const Candidates& candidates) {
  CellSet cells;
  for (int index = 0; index < candidates.shape().cell_count(); ++index) {
    if (candidates[Cell(index)].size() > 1) cells.insert(Cell(index));
  }
  return cells;
}

}  // namespace nonet::analysis
