// Unique rectangles and loops. Take a closed path of cells that all have candidates a and b, with two cells
// in each house that it touches. If all of them ended as a or b, swapping the two would give a second
// solution. So some cell of the "roof", those with extra candidates, takes an extra one.
#include <algorithm>

#include "logic/explainer.hpp"
#include "logic/ideas.hpp"
#include "logic/subsets.hpp"
#include "logic/techniques/finders.hpp"
#include "logic/techniques/known_loops.hpp"

namespace nonet::logic {
namespace {

constexpr int kLargestSet = 7;

// The deductions that one loop allows.
class Loop {
 public:
  Loop(const Board& board, Sink& sink, const CellSet& cells, DigitSet pair)
      : board_(board), geometry_(board.geometry()), sink_(sink), cells_(cells), pair_(pair) {
    for (const Cell cell : cells) {
      if (board.digits(cell) != pair) roof_.insert(cell);
      extras_ |= board.digits(cell) - pair;
    }
  }

  void propose_all() {
    if (roof_.size() == 1) return propose_type_1();
    if (extras_.size() == 1) propose_type_2();
    if (roof_.size() != 2) return;
    const HouseSet shared = geometry_.houses_with(roof_);
    propose_type_4(shared);
    if (extras_.size() < 2) return;
    for (int size = extras_.size(); size <= kLargestSet; ++size) {
      for (const House house : shared) {
        const int empty = board_.empty_places(house).size();
        if (empty >= (sink_.mimics_explainer() ? explainer::fewest_open(size) : size + 2))
          propose_naked_type_3(house, size);
        if (empty > (sink_.mimics_explainer() ? explainer::fewest_open(size) : size))
          propose_hidden_type_3(house, size);
      }
    }
  }

 private:
  template <class Describe>
  void propose(Deduction& deduction, int type, const Describe& describe) {
    // Tenths above a rectangle, for 4, 6, 8 and more cells.
    constexpr std::array kLengthSurcharges = {0, 1, 2, 5};
    const int length = cells_.size();
    const int above = kLengthSurcharges[std::min(length / 2 - 2, 3)] + deduction.surcharge;
    const bool rounds_down = explainer::unique_loop_rounds_down(type, length, above);
    deduction.subtype = type + (length > 4 ? kLongLoop : 0);
    deduction.surcharge = above - (length > 4 ? 1 : 0);
    // By score, then by type.
    constexpr int kTypeSlots = 8;
    sink_.propose(deduction, above * kTypeSlots + (rounds_down ? 0 : type), [&](StepWriter& out) {
      out.cells(cells_);
      out.mark(cells_, pair_);
      out.mark(roof_, extras_, Role::fin);
      out.tell("If {0} held only {1}, those digits could be swapped to give a second solution. ",
               {cells_, pair_});
      describe(out);
      out.conclude();
    });
  }

  void tell_of_extras(StepWriter& out) const { out.tell("{0 or} must be {1 or}", {roof_, extras_}); }

  PlaceSet roof_places(House house) const {
    PlaceSet places;
    for (const Cell cell : roof_) places.insert(geometry_.place_of(cell, house));
    return places;
  }

  void propose_type_1() {
    Deduction deduction;
    deduction.eliminations.insert(roof_.first(), pair_);
    propose(deduction, 1, [&](StepWriter& out) { out.tell("Only {0} can prevent that", {roof_}); });
  }

  void propose_type_2() {
    const CellSet losers = board_.cells(extras_.first()) & geometry_.common_peers(roof_);
    if (losers.empty()) return;
    Deduction deduction;
    deduction.eliminations.insert(extras_.first(), losers);
    propose(deduction, 2, [&](StepWriter& out) { tell_of_extras(out); });
  }

  // The roof acts as one cell that holds the extras.
  void propose_naked_type_3(House house, int size) {
    const PlaceSet others = board_.empty_places(house) - roof_places(house);
    DigitSet in_both = extras_;
    for (const Cell cell : roof_) in_both &= board_.digits(cell);
    Subsets subsets(size - 1, size);
    for (const Place place : others)
      subsets.add(place.index(), board_.digits(geometry_.cell_at(house, place)).bits());
    subsets.any([&](Subsets::Bits places, Subsets::Bits held) {
      const DigitSet digits = DigitSet::from_bits(held) | extras_;
      if (digits.size() != size) return false;
      if (sink_.mimics_explainer() && digits != (DigitSet::from_bits(held) | in_both)) return false;
      Deduction deduction;
      for (const Cell cell : geometry_.cells_at(house, others - PlaceSet::from_bits(places)))
        deduction.eliminations.insert(cell, board_.digits(cell) & digits);
      deduction.surcharge = size - 1;
      propose(deduction, 3, [&](StepWriter& out) {
        const CellSet cells = geometry_.cells_at(house, PlaceSet::from_bits(places));
        out.cover(house);
        out.cells(cells);
        out.mark(cells, digits, Role::fin);
        tell_of_extras(out);
        out.tell(". With {0} that uses up {1} in {2}", {cells, digits, house});
      });
      return false;
    });
  }

  // The roof acts as one cell that holds the pair.
  void propose_hidden_type_3(House house, int size) {
    const PlaceSet roof = roof_places(house);
    PlaceSet of_pair;
    for (const Digit digit : pair_) of_pair |= board_.places(house, digit) - roof;
    if (of_pair.size() >= size) return;
    const auto propose_set = [&](Subsets::Bits further, Subsets::Bits covered) {
      const PlaceSet places = PlaceSet::from_bits(covered) | of_pair;
      if (places.size() != size - 1) return false;
      const DigitSet digits = DigitSet::from_bits(further) | pair_;
      const CellSet cells = geometry_.cells_at(house, places);
      Deduction deduction;
      for (const Cell cell : cells) deduction.eliminations.insert(cell, board_.digits(cell) - digits);
      deduction.surcharge = size - 2;
      propose(deduction, 3, [&](StepWriter& out) {
        out.base(house);
        out.mark(cells, digits, Role::fin);
        out.tell("At most one of {0} is {1 or}. In {2}, the digits {3} then need {4}",
                 {roof_, pair_, house, digits, cells});
      });
      return false;
    };
    if (size == 2) {
      propose_set(0, 0);
      return;
    }
    Subsets subsets(size - 2, size - 1);
    for (const Digit digit : board_.shape().digits() - pair_ - extras_)
      subsets.add(digit.index(), board_.places(house, digit).bits(), 1);
    subsets.any(propose_set);
  }

  void propose_type_4(HouseSet shared) {
    for (const Digit digit : pair_) {
      for (const House house : shared) {
        if (board_.places(house, digit).size() != 2) continue;
        Deduction deduction;
        deduction.eliminations.insert((pair_ - DigitSet{digit}).first(), roof_);
        return propose(deduction, 4, [&](StepWriter& out) {
          out.base(house);
          out.tell("The {1} of {0} can only go in {2 or}", {house, digit, roof_});
        });
      }
    }
  }

  const Board& board_;
  const Geometry& geometry_;
  Sink& sink_;
  CellSet cells_;
  DigitSet pair_;
  CellSet roof_;
  DigitSet extras_;
};

struct SeenLoops : std::vector<CellSet> {};

}  // namespace

void find_unique_loop(const Board& board, Sink& sink) {
  auto& seen = sink.workspace().scratch<SeenLoops>();
  seen.clear();
  auto& known = sink.workspace().scratch<KnownLoops>();
  // A new path starts with every house changed.
  if (sink.changes().houses == board.everything().houses) known.forget();
  const CellSet pairs = board.cells_with(2);
  const CellSet triples = board.cells_with(3);
  for (const Cell start : pairs) {
    const DigitSet pair = board.digits(start);
    for (const CellSet& loop : known.from(start, board, sink.mimics_explainer(), pairs, triples)) {
      if (std::ranges::find(seen, loop) != seen.end()) continue;
      seen.push_back(loop);
      Loop(board, sink, loop, pair).propose_all();
    }
  }
}

constinit const Idea kUniqueLoopIdea = {
    "Four cells in two rows, two columns and two boxes share two candidates; a loop is the same with more"
    " cells. If they held nothing else, the two digits could be swapped for a second solution. A proper "
    "puzzle has just one, so some cell takes another of its candidates. The types differ in what follows "
    "from that.",
    ".9....16727.1..34531..47928942..8751187...6936537..284.21975.3656.2...79739...512"};

}  // namespace nonet::logic
