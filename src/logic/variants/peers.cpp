// Patterns that classic rules keep within one house, and that other rules spread further. A cell cannot take
// a digit if it sees all of that digit's places in some house, or both cells of a naked pair.
#include "grid/listed.hpp"
#include "logic/ideas.hpp"
#include "logic/variants/finders.hpp"

namespace nonet::logic::variants {
namespace {

// Says how the first victim sees those of the cells with which it shares no house.
void tell_how_seen(StepWriter& out, const Geometry& geometry, Cell victim, const CellSet& cells) {
  std::vector<std::string> reasons;
  for (const Cell cell : cells& geometry.other_peers(victim))
    reasons.push_back(geometry.why_sees(victim, cell));
  if (!reasons.empty()) out.tell(" ({0} is {1})", {victim, listed(reasons, " and ")});
}

}  // namespace

void find_common_peers(const Board& board, Sink& sink) {
  const Geometry& geometry = board.geometry();
  for (const Digit digit : sink.changes().digits) {
    const HouseSet houses = board.houses_with_a_place(digit) - board.houses_with_one_place(digit);
    for (const House house : houses& sink.changes().houses) {
      CellSet victims = board.cells(digit) - geometry.cell_set(house);
      for (const Place place : board.places(house, digit))
        victims &= geometry.peers(geometry.cell_at(house, place));
      if (victims.empty()) continue;
      const CellSet places = board.cells(digit, house);
      Deduction deduction;
      deduction.eliminations.insert(digit, victims);
      deduction.lacking_cells = geometry.cell_set(house) - places;
      deduction.lacking_digits = {digit};
      sink.propose(deduction, places.size(), [&](StepWriter& out) {
        out.base(house);
        out.mark(places, {digit});
        out.tell("The {1} of {0} can only go in {2 or}. {3} {4} each of those",
                 {house, digit, places, victims, victims.size() == 1 ? "sees" : "see"});
        tell_how_seen(out, geometry, victims.first(), places);
        out.conclude();
      });
    }
  }
}

void find_pair_of_peers(const Board& board, Sink& sink) {
  const Geometry& geometry = board.geometry();
  CellSet later = board.cells_with(2);
  for (const Cell one : later) {
    later.erase(one);
    const DigitSet digits = board.digits(one);
    for (const Cell other : later& geometry.peers(one)) {
      if (board.digits(other) != digits) continue;
      const CellSet pair = {one, other};
      const CellSet around = geometry.common_peers(pair);
      Deduction deduction;
      for (const Digit digit : digits) deduction.eliminations.insert(digit, board.cells(digit) & around);
      const auto describe = [&](StepWriter& out) {
        out.cells(pair);
        out.mark(pair, digits);
        out.tell(
            "{0} is {1}, and each is {2 or}. They hold both digits, which leave the cells that see the two",
            {one, geometry.why_sees(one, other), digits});
        tell_how_seen(out, geometry, out.step().eliminations.front().cell, pair);
        out.conclude();
      };
      if (sink.offer(deduction, describe)) return;
    }
  }
}

constinit const Idea kPeersIdea = {
    "Extra rules let cells see each other across houses. A cell cannot take a digit if it sees all places"
    " for that digit in some house, or both cells of a naked pair that has it.",
    "2...6..............46..5..........3. rules=anti-king"};

}  // namespace nonet::logic::variants
