// Locked candidates. If a digit's places in one house all lie in a second house, the second gets the digit
// there, and nowhere else. It is pointing when the first house is a box, and claiming when it is a line.
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

struct Lock {
  House base;
  House cover;
  Digit digit;

  /// Columns come before rows, then it goes by base, cover and digit.
  Sink::Cost rank() const {
    const bool in_row = base.kind == HouseKind::row || cover.kind == HouseKind::row;
    return (((in_row ? kMaxDigits : 0) + base.index) * kMaxDigits + cover.index) * kMaxDigits + digit.index();
  }

  void describe(const Board& board, StepWriter& out) const {
    out.base(base);
    out.cover(cover);
    out.mark(board.cells(digit, base), {digit});
    out.tell("In {0}, {1} can only go in {2}", {base, digit, cover});
  }
};

// Visits the locks on these bases that leave the digit something to lose.
template <class Visit>
void for_each_lock(const Board& board, const Sink& sink, HouseSet bases, const Visit& visit) {
  const Geometry& layout = board.layout();
  const HouseSet boxes = houses_of_kind(HouseKind::box);
  const bool pointing = sink.variant() == intersection::pointing;
  bases = pointing ? bases & boxes : bases - boxes;
  for (const Digit digit : sink.changes().digits) {
    for (const House base : bases&(board.houses_with_a_place(digit) - board.houses_with_one_place(digit))) {
      const PlaceSet places = board.places(base, digit);
      const auto& [box, row, column] = layout.houses_of(layout.cell_at(base, places.first()));
      const auto try_cover = [&](House cover) {
        const PlaceSet astray = places - layout.overlap(base, cover);
        const PlaceSet losers = board.places(cover, digit) - layout.overlap(cover, base);
        // One test, seldom true, in place of two that are hard to predict.
        if ((astray.empty() ? losers.bits() : 0) != 0) visit(Lock{base, cover, digit});
      };
      try_cover(pointing ? column : box);
      if (pointing) try_cover(row);
    }
  }
}

}  // namespace

void find_locked_candidates(const Board& board, Sink& sink) {
  for_each_lock(board, sink, sink.changes().houses, [&](const Lock& lock) {
    if (lock.rank() >= sink.bound()) return;
    Deduction deduction;
    deduction.eliminations.insert(lock.digit,
                                  board.cells(lock.digit, lock.cover) - board.layout().cell_set(lock.base));
    deduction.lacking_cells = board.layout().cell_set(lock.base) - board.layout().cell_set(lock.cover);
    deduction.lacking_digits = {lock.digit};
    sink.propose(deduction, lock.rank(), [&](StepWriter& out) {
      lock.describe(board, out);
      out.conclude();
    });
  });
}

// The lock would leave a hidden single in a house parallel to its base. Only that digit is placed.
void find_direct_locked_candidates(const Board& board, Sink& sink) {
  const Geometry& layout = board.layout();
  for_each_lock(board, sink, layout.all_houses(), [&](const Lock& lock) {
    const PlaceSet losers = board.places(lock.cover, lock.digit) - layout.overlap(lock.cover, lock.base);
    for (const Place loser : losers) {
      const House third = layout.house_of(layout.cell_at(lock.cover, loser), lock.base.kind);
      const PlaceSet left = board.places(third, lock.digit) - layout.overlap(third, lock.cover);
      if (left.size() != 1) continue;
      const Candidate single{layout.cell_at(third, left.first()), lock.digit};
      Deduction deduction;
      deduction.placements.insert(single);
      sink.propose(deduction, lock.rank(), [&](StepWriter& out) {
        lock.describe(board, out);
        out.tell(". That leaves only {0} for {1} in {2}.", {single.cell, lock.digit, third});
        out.base(third);
      });
    }
  });
}

}  // namespace nonet::logic
