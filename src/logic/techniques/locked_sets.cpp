// Locked sets. When k cells of a house hold k digits between them (naked), or k digits have k cells between
// them (hidden), those cells take those digits: no other digit goes there, and the digits go nowhere else.
#include "logic/explainer.hpp"
#include "logic/ideas.hpp"
#include "logic/subsets.hpp"
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

// Tries the houses that have at least `fewest` empty cells, until `search` returns true.
template <class Search>
void search_houses(const Board& board, HouseSet houses, int fewest, const Search& search) {
  for (const HouseKind kind : kSearchOrder) {
    for (const House house : (houses & houses_of_kind(kind))) {
      if (board.empty_places(house).size() >= fewest && search(house)) return;
    }
  }
}

HouseSet houses_for_naked_sets(const Board& board, const Sink& sink) {
  return sink.subtype() == 2 ? board.houses_with_naked_pair(sink.changes().houses) : sink.changes().houses;
}

HouseSet houses_for_hidden_sets(const Board& board, const Sink& sink) {
  return sink.subtype() == 2 ? board.houses_with_hidden_pair(sink.changes().houses) : sink.changes().houses;
}

struct LockedSet {
  House house;
  PlaceSet places;
  DigitSet digits;

  void describe_hidden(const Board& board, StepWriter& out) const {
    const CellSet cells = board.geometry().cells_at(house, places);
    out.base(house);
    out.mark(cells, digits);
    out.tell("In {0}, the digits {1} can only go in {2}", {house, digits, cells});
  }
};

template <class Visit>
bool any_hidden_set(const Board& board, House house, int size, const Visit& visit) {
  Subsets subsets(size, size);
  for (int digit = 0; digit < board.size(); ++digit)
    subsets.add(digit, board.places(house, Digit(digit)).bits());
  return subsets.any([&](Subsets::Bits digits, Subsets::Bits places) {
    return visit(LockedSet{house, PlaceSet::from_bits(places), DigitSet::from_bits(digits)});
  });
}

DigitSet digits_at(const Board& board, House house, PlaceSet places) {
  DigitSet digits;
  for (const Place place : places) digits |= board.digits(board.geometry().cell_at(house, place));
  return digits;
}

bool offer_naked_set(const Board& board, Sink& sink, const LockedSet& set) {
  const Geometry& geometry = board.geometry();
  PlaceSet reached;
  for (const Digit digit : set.digits) reached |= board.places(set.house, digit);
  if (reached == set.places) return false;
  Deduction deduction;
  for (const Digit digit : set.digits)
    deduction.eliminations.insert(digit,
                                  geometry.cells_at(set.house, board.places(set.house, digit) - set.places));
  const CellSet cells = geometry.cells_at(set.house, set.places);
  deduction.lacking_cells = cells;
  deduction.lacking_digits = board.shape().digits() - set.digits;
  return sink.offer(deduction, [&](StepWriter& out) {
    out.cover(set.house);
    out.cells(cells);
    out.mark(cells, set.digits);
    out.look_at("the candidates in {0}", {set.house});
    out.conclude("In {0}, {1} must hold {2} between them", {set.house, cells, set.digits});
  });
}

bool offer_hidden_set(const Board& board, Sink& sink, const LockedSet& set) {
  if (digits_at(board, set.house, set.places) == set.digits) return false;
  Deduction deduction;
  const CellSet cells = board.geometry().cells_at(set.house, set.places);
  for (const Cell cell : cells) deduction.eliminations.insert(cell, board.digits(cell) - set.digits);
  deduction.lacking_cells = board.geometry().cell_set(set.house) - cells;
  deduction.lacking_digits = set.digits;
  return sink.offer(deduction, [&](StepWriter& out) {
    set.describe_hidden(board, out);
    out.conclude();
  });
}

// The set would leave a hidden single in its house. Only that digit is placed.
bool offer_direct_hidden_set(const Board& board, Sink& sink, const LockedSet& set) {
  for (const Digit digit : digits_at(board, set.house, set.places) - set.digits) {
    const PlaceSet left = board.places(set.house, digit) - set.places;
    if (left.size() != 1) continue;
    const Candidate single{board.geometry().cell_at(set.house, left.first()), digit};
    Deduction deduction;
    deduction.placements.insert(single);
    return sink.offer(deduction, [&](StepWriter& out) {
      set.describe_hidden(board, out);
      out.tell(". That leaves only {0} for {1}.", {single.cell, digit});
      out.mark(single);
    });
  }
  return false;
}

}  // namespace

void find_naked_set(const Board& board, Sink& sink) {
  const int size = sink.subtype();
  const int fewest = sink.mimics_explainer() ? explainer::fewest_open(size) : size + 1;
  search_houses(board, houses_for_naked_sets(board, sink), fewest, [&](House house) {
    Subsets subsets(size, size);
    const std::span<const Cell> cells = board.geometry().cells_in(house);
    for (int place = 0; place < board.size(); ++place) subsets.add(place, board.digits(cells[place]).bits());
    return subsets.any([&](Subsets::Bits places, Subsets::Bits digits) {
      return offer_naked_set(board, sink, {house, PlaceSet::from_bits(places), DigitSet::from_bits(digits)});
    });
  });
}

void find_hidden_set(const Board& board, Sink& sink) {
  const int size = sink.subtype();
  const int fewest = (sink.mimics_explainer() ? explainer::fewest_open(size) : size) + 1;
  search_houses(board, houses_for_hidden_sets(board, sink), fewest, [&](House house) {
    return any_hidden_set(board, house, size,
                          [&](const LockedSet& set) { return offer_hidden_set(board, sink, set); });
  });
}

void find_direct_hidden_set(const Board& board, Sink& sink) {
  const int size = sink.subtype();
  search_houses(board, houses_for_hidden_sets(board, sink), size + 1, [&](House house) {
    return any_hidden_set(board, house, size,
                          [&](const LockedSet& set) { return offer_direct_hidden_set(board, sink, set); });
  });
}

constinit const Idea kNakedSetIdea = {
    "Two, three or four cells of a house have just as many candidates between them. They use those digits"
    " up, so no other cell of the house can have them.",
    "6..1..3.8.5....19..81.4.6.28..2..76..6....2....7...98.5369284..498317526172465839"};

constinit const Idea kHiddenSetIdea = {
    "Two, three or four digits have just as many places between them in a house. They use those cells up,"
    " so the cells can have no other digit.",
    "38...457.4278.5.6.65.37..845937..148.485..62..624.8.95934.8..5.876253419215947836"};

constinit const Idea kDirectSetIdea = {
    "Two or three digits have just as many places in a house, and use them up. That leaves one place for "
    "some other digit. This needs no pencil marks.",
    "...4....7.3.7.8.6.597.6..2.7489....62...87.9.9..64.78..2.8..179.7...6.......7.6.5"};

}  // namespace nonet::logic
