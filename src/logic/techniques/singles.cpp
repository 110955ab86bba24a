// A house needs each digit and a cell needs some digit, so the last option left is right.
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

Deduction placing(Candidate candidate) {
  Deduction deduction;
  deduction.placements.insert(candidate);
  return deduction;
}

}  // namespace

void find_full_house(const Board& board, Sink& sink) {
  const HouseSet houses = board.houses_with_one_empty_cell();
  for (const HouseKind kind : kBoxColumnRow) {
    for (const House house : (houses & houses_of_kind(kind))) {
      const Cell cell = board.layout().cell_at(house, board.empty_places(house).first());
      if (board.digits(cell).empty()) continue;
      const Candidate last{cell, board.digits(cell).first()};
      const auto describe = [&](StepWriter& out) {
        out.base(house);
        out.mark(last);
        out.step().where = "Look at " + out.name(house) + ".";
        out.say(out.name(cell) + " is the last empty cell of " + out.name(house) + ", so it is " +
                out.name(last.digit) + ".");
      };
      if (sink.offer(placing(last), describe)) return;
    }
  }
}

void find_hidden_single(const Board& board, Sink& sink) {
  constexpr int kLineSurcharge = 3;
  std::array<DigitSet, Layout::kHouseSlots> singles;
  HouseSet houses;
  for (const Digit digit : sink.changes().digits) {
    for (const HouseSlot house : board.houses_with_one_place(digit)) {
      singles[house.index()].insert(digit);
      houses.insert(house);
    }
  }
  for (const HouseKind kind : kBoxColumnRow) {
    for (const House house : (houses & houses_of_kind(kind))) {
      for (const Digit digit : singles[Layout::slot_of(house)]) {
        const Candidate only{board.layout().cell_at(house, board.places(house, digit).first()), digit};
        Deduction deduction = placing(only);
        deduction.surcharge = kind == HouseKind::box ? 0 : kLineSurcharge;
        const auto describe = [&](StepWriter& out) {
          out.base(house);
          out.mark(only);
          out.say("In " + out.name(house) + ", only " + out.name(only.cell) + " can hold " + out.name(digit) +
                  ".");
        };
        if (sink.offer(deduction, describe)) return;
      }
    }
  }
}

void find_naked_single(const Board& board, Sink& sink) {
  for (const Cell cell : board.cells_with(1)) {
    const Candidate only{cell, board.digits(cell).first()};
    const auto describe = [&](StepWriter& out) {
      out.cells({cell});
      out.mark(only);
      out.say(out.name(only.digit) + " is the only digit left for " + out.name(cell) + ".");
    };
    if (sink.offer(placing(only), describe)) return;
  }
}

}  // namespace nonet::logic
