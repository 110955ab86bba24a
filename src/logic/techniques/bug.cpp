// The bivalue universal grave. If every empty cell had two candidates, and every digit two places in each
// house that lacks it, any solution would have a twin: take the other candidate everywhere. So when only a
// few "extra" candidates stand between the board and that state, one of them is right.
#include <algorithm>

#include "grid/listed.hpp"
#include "grid/sort.hpp"
#include "logic/ideas.hpp"
#include "logic/subsets.hpp"
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

constexpr int kLargestSet = 6;

class Grave {
 public:
  /// `cells` are those that have not exactly two candidates.
  Grave(const Board& board, Sink& sink, const CellSet& cells)
      : board_(board), geometry_(board.geometry()), sink_(sink), cells_(cells) {}

  void offer_all() {
    if (!find_extras() || !is_grave_without_extras()) return;
    if (cells_.size() == 1) return offer_type_1();
    if (extras_.digits().size() == 1 && offer_type_2()) return;
    const HouseSet shared = geometry_.houses_with(cells_);
    if (cells_.size() == 2 && !shared.empty() && offer_type_4()) return;
    if (extras_.digits().size() == 1) return;
    for (const House house : shared) {
      for (int size = 2; size <= kLargestSet; ++size) {
        if (offer_type_3(house, size)) return;
      }
    }
  }

 private:
  bool find_extras() {
    HouseSet irregular;
    std::array<DigitSet, kHouseSlots> irregular_digits;
    for (const Digit digit : board_.shape().digits()) {
      for (const HouseSlot house : board_.houses_with_a_place(digit) - board_.houses_with_two_places(digit)) {
        irregular.insert(house);
        irregular_digits[house.index()].insert(digit);
      }
    }
    for (const House house : irregular) {
      for (const Digit digit : irregular_digits[slot_of(house)]) {
        const CellSet suspects = board_.cells(digit, house) & cells_;
        if (suspects.empty()) return false;
        if (suspects.size() > 1) continue;
        if (extras_.empty()) first_ = suspects.first();
        extras_.insert(digit, suspects);
      }
    }
    return true;
  }

  bool is_grave_without_extras() const {
    Board grave = board_;
    grave.apply({.eliminations = extras_});
    for (const Digit digit : grave.shape().digits()) {
      if (grave.houses_with_a_place(digit) != grave.houses_with_two_places(digit)) return false;
    }
    return grave.cells_with(2) == grave.empty_cells();
  }

  DigitSet regular_digits(Cell cell) const {
    DigitSet digits = board_.digits(cell);
    for (const Digit digit : extras_.digits()) {
      if (extras_.contains({cell, digit})) digits.erase(digit);
    }
    return digits;
  }

  template <class Describe>
  bool offer(Deduction& deduction, int type, const Describe& describe) {
    deduction.subtype = type;
    return sink_.offer(deduction, [&](StepWriter& out) {
      out.cells(cells_);
      std::vector<std::string> extras;
      for (const Candidate extra : extras_.list()) {
        out.mark(extra, Role::fin);
        extras.push_back(out.phrase("{0} in {1}", {extra.digit, extra.cell}));
      }
      out.tell(
          "Without {0}, every cell would have two candidates and every digit two places in each house, which "
          "cannot give just one solution. {1}",
          {listed(extras, " and "), extras.size() == 1
                                        ? out.phrase("{0} must be {1}", {first_, extras_.digits()})
                                        : "One of those candidates is right"});
      describe(out);
      out.conclude();
    });
  }

  static void no_more(StepWriter& /*out*/) {}

  void offer_type_1() {
    Deduction deduction;
    deduction.eliminations.insert(first_, regular_digits(first_));
    offer(deduction, 1, no_more);
  }

  bool offer_type_2() {
    const Digit extra = extras_.digits().first();
    Deduction deduction;
    deduction.eliminations.insert(extra, board_.cells(extra) & geometry_.common_peers(cells_));
    return offer(deduction, 2, no_more);
  }

  // The two cells are the only places of a regular digit that they share.
  bool offer_type_4() {
    DigitSet shared = board_.shape().digits();
    for (const Cell cell : cells_) shared &= regular_digits(cell);
    if (shared.size() != 1) return false;
    for (const House house : geometry_.houses_with(cells_)) {
      if (board_.places(house, shared.first()).size() != 2) continue;
      Deduction deduction;
      for (const Cell cell : cells_) deduction.eliminations.insert(cell, regular_digits(cell) - shared);
      return offer(deduction, 4, [&](StepWriter& out) {
        out.base(house);
        out.mark(cells_, shared);
        out.tell(", and in {0} only {1 or} can hold {2}", {house, cells_, shared});
      });
    }
    return false;
  }

  // The cells with extras act as one cell of a naked set.
  bool offer_type_3(House house, int size) {
    const CellSet others = (geometry_.cell_set(house) & board_.empty_cells()) - cells_;
    std::array<Cell, kMaxDigits> order;
    int count = 0;
    for (const Cell peer : others) order[count++] = peer;
    sort(std::span(order).first(count), {}, [&](Cell peer) { return geometry_.peer_rank(first_, peer); });
    Subsets subsets(size - 1, size);
    for (int at = 0; at < count; ++at) subsets.add(at, board_.digits(order[at]).bits());
    return subsets.any([&](Subsets::Bits chosen, Subsets::Bits held) {
      const DigitSet digits = DigitSet::from_bits(held);
      if (digits.size() != size || !digits.contains(extras_.digits())) return false;
      CellSet set;
      for (const Place at : PlaceSet::from_bits(chosen)) set.insert(order[at.index()]);
      Deduction deduction;
      for (const Cell cell : others - set) deduction.eliminations.insert(cell, board_.digits(cell) & digits);
      deduction.surcharge = size - 2;
      return offer(deduction, 3, [&](StepWriter& out) {
        out.cover(house);
        out.cells(set);
        out.mark(set, digits);
        out.tell(". With {0} that uses up {1} in {2}", {set, digits, house});
      });
    });
  }

  const Board& board_;
  const Geometry& geometry_;
  Sink& sink_;
  CellSet cells_;
  CandidateSet extras_;
  Cell first_;
};

}  // namespace

void find_bug(const Board& board, Sink& sink) {
  const CellSet cells = board.empty_cells() - board.cells_with(2);
  if (cells.empty()) return;
  // Every type needs some cell that sees them all, which rules out most boards at once.
  CellSet seeing_all = board.shape().cells();
  for (const Cell cell : cells) {
    seeing_all &= board.geometry().peers(cell);
    if (seeing_all.empty()) return;
  }
  Grave(board, sink, cells).offer_all();
}

constinit const Idea kBugIdea = {
    "If every empty cell had two candidates, and every digit two places in each house, solutions would "
    "come in pairs. A proper puzzle has just one, so one of the few extra candidates that prevent this is"
    " true.",
    "8729563413167..985459318762..85.16736312874595.763.1281658732947.34.5816.8416.537"};

}  // namespace nonet::logic
