#include "logic/board.hpp"

#include <hwy/highway.h>

#include "rules/primitives.hpp"

namespace nonet::logic {
namespace {

// Boards are small and their scans short, so these use the 128-bit vectors that every target has: a
// dispatched call would cost more than it saves.
namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::FixedTag<std::uint16_t, 8>;
using Lanes = hn::Vec<Tag>;
constexpr int kLanes = 8;

template <class Element>
Lanes load(const Set<Element, std::uint16_t>* sets) {
  return hn::LoadU(Tag(), reinterpret_cast<const std::uint16_t*>(sets));
}

void store(Lanes lanes, PlaceSet* sets) { hn::StoreU(lanes, Tag(), reinterpret_cast<std::uint16_t*>(sets)); }

Lanes without_first(Lanes sets) { return hn::And(sets, hn::Sub(sets, hn::Set(Tag(), 1))); }

hn::Mask<Tag> has_any(Lanes sets) { return hn::Ne(sets, hn::Zero(Tag())); }

hn::Mask<Tag> has_one(Lanes sets) { return hn::AndNot(has_any(without_first(sets)), has_any(sets)); }

// A bit for each of 16 lanes from `first` on.
template <class Test>
std::uint64_t test_sixteen(int first, Test test) {
  const hn::FixedTag<std::uint8_t, 2 * kLanes> bytes;
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(bytes, hn::OrderedDemote2MasksTo(bytes, Tag(), test(first), test(first + kLanes)),
                    bits.data());
  return bits[0] | std::uint64_t{bits[1]} << 8;
}

constexpr int kFirstExtra = slot_of({HouseKind::extra, 0});

template <class Test>
HouseSet houses_where(const HousePlaces& places, const HousePlaces& empty, bool extra_too, Test test) {
  const auto test_at = [&](int slot) { return test(hn::And(load(&places[slot]), load(&empty[slot]))); };
  std::uint64_t bits =
      test_sixteen(0, test_at) | test_sixteen(16, test_at) << 16 | test_sixteen(32, test_at) << 32;
  if (extra_too) bits |= test_sixteen(kFirstExtra, test_at) << kFirstExtra;
  return HouseSet::from_bits(bits);
}

// The places of each digit in eight houses, and the places that two or more of the digits have, or three.
struct EightHouses {
  EightHouses(std::span<const HousePlaces> of_digits, const HousePlaces& empty, int first) {
    Lanes once = hn::Zero(Tag());
    for (const HousePlaces& of_digit : of_digits) {
      const Lanes own = places[digits++] = hn::And(load(&of_digit[first]), load(&empty[first]));
      thrice = hn::OrAnd(thrice, twice, own);
      twice = hn::OrAnd(twice, once, own);
      once = hn::Or(once, own);
    }
  }

  Lanes places[kMaxDigits];
  int digits = 0;
  Lanes twice = hn::Zero(Tag());
  Lanes thrice = hn::Zero(Tag());
};

// `test` gives lanes that are not zero for the houses that pass.
template <class Test>
HouseSet test_by_eights(HouseSet among, std::span<const HousePlaces> places, const HousePlaces& empty,
                        Test test) {
  std::uint64_t passed = 0;
  for (std::uint64_t rest = among.bits(); rest != 0;) {
    const int first = std::countr_zero(rest) / kLanes * kLanes;
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(Tag(), has_any(test(EightHouses(places, empty, first))), bits.data());
    passed |= std::uint64_t{bits[0]} << first;
    rest &= ~(std::uint64_t{0xFF} << first);
  }
  return among & HouseSet::from_bits(passed);
}

void remove(HousePlaces& from, const HousePlaces& places, bool extra_too) {
  const auto remove_at = [&](int slot) {
    store(hn::AndNot(load(&places[slot]), load(&from[slot])), &from[slot]);
  };
  for (int slot = 0; slot < kFirstExtra; slot += kLanes) remove_at(slot);
  if (!extra_too) return;
  for (int slot = kFirstExtra; slot < kHouseSlots; slot += kLanes) remove_at(slot);
}

}  // namespace

Board::Board(const Grid& givens, std::shared_ptr<const Geometry> geometry)
    : geometry_(std::move(geometry)),
      has_extra_houses_(geometry_->has_extra_houses()),
      grid_(givens),
      changes_(everything()),
      unsettled_(shape().digits()),
      givens_(givens.filled_cells()),
      empty_(shape().cells() - givens_) {
  for (const HouseKind kind : kSearchOrder) {
    const int houses = (geometry_->all_houses() & houses_of_kind(kind)).size();
    std::fill_n(&empty_places_[slot_of({kind, 0})], houses, PlaceSet::below(size()));
  }
  std::fill_n(cells_.begin(), size(), empty_);
  std::fill_n(places_.begin(), size(), empty_places_);
  std::array<DigitSet, kHouseSlots> held;
  for (const Cell cell : givens_) {
    const Digit digit = grid_[cell];
    cells_[digit.index()] -= geometry_->peers(cell);
    remove(places_[digit.index()], geometry_->reach(cell), has_extra_houses_);
    remove(empty_places_, geometry_->spot(cell), has_extra_houses_);
    for (const House house : geometry_->houses_of(cell)) held[slot_of(house)].insert(digit);
  }
  const DigitSet all = shape().digits();
  for (const Cell cell : empty_) {
    DigitSet open = all;
    for (const House house : geometry_->houses_of(cell)) open -= held[slot_of(house)];
    digits_[cell.index()] = open;
  }
  if (!geometry_->is_classic()) apply_other_rules();
}

// The views by digit know all peers already, and the view by cell only those in a box, row or column.
void Board::apply_other_rules() {
  for (const Cell cell : givens_) {
    for (const Cell peer : geometry_->other_peers(cell)) digits_[peer.index()].erase(grid_[cell]);
  }
  for (const rules::Restriction& restriction : geometry_->rules().primitives().restrictions) {
    for (const Digit digit : digits(restriction.cell) - restriction.digits)
      eliminate({restriction.cell, digit});
  }
}

Board::Board(const Position& position)
    : Board(position.filled, Geometry::of(position.shape(), position.variant)) {
  givens_ &= position.givens.filled_cells();
  if (!position.marks) return;
  for (const Cell cell : empty_) {
    for (const Digit digit : digits(cell) - (*position.marks)[cell]) eliminate({cell, digit});
  }
}

Position Board::position() const {
  Position position(grid_, geometry_->variant());
  for (const Cell cell : shape().cells() - givens_) position.givens.clear(cell);
  position.marks.emplace(grid_);
  for (const Cell cell : empty_) (*position.marks)[cell] = digits(cell);
  return position;
}

int Board::candidate_count() const {
  int count = 0;
  for (const Digit digit : shape().digits()) count += cells(digit).size();
  return count;
}

CellSet Board::cells_with(int count) const {
  const Lanes wanted = hn::Set(Tag(), static_cast<std::uint16_t>(count));
  const auto test = [&](int cell) { return hn::Eq(hn::PopulationCount(load(&digits_[cell])), wanted); };
  const auto word_from = [&](int first) {
    std::uint64_t word = 0;
    for (int at = 0; at < 64 && first + at < shape().cell_count(); at += 16)
      word |= test_sixteen(first + at, test) << at;
    return word;
  };
  return std::bit_cast<CellSet>(std::array{word_from(0), word_from(64), word_from(128), word_from(192)}) &
         empty_;
}

HouseSet Board::houses_with_one_place(Digit digit) const {
  return houses_where(places_[digit.index()], empty_places_, has_extra_houses_,
                      [](Lanes places) { return has_one(places); });
}

HouseSet Board::houses_with_two_places(Digit digit) const {
  return houses_where(places_[digit.index()], empty_places_, has_extra_houses_,
                      [](Lanes places) { return has_one(without_first(places)); });
}

HouseSet Board::houses_with_a_place(Digit digit) const {
  return houses_where(places_[digit.index()], empty_places_, has_extra_houses_,
                      [](Lanes places) { return has_any(places); });
}

HouseSet Board::houses_with_one_empty_cell() const {
  return houses_where(empty_places_, empty_places_, has_extra_houses_,
                      [](Lanes places) { return has_one(places); });
}

HouseSet Board::houses_with_naked_pair(HouseSet among) const {
  return test_by_eights(
      among, std::span(places_).first(size()), empty_places_, [](const EightHouses& houses) {
        const Lanes of_two = hn::AndNot(houses.thrice, houses.twice);
        Lanes found = hn::Zero(Tag());
        // By digit, all ones if it has a third place to lose.
        Lanes can_lose[kMaxDigits];
        for (int one = 0; one < houses.digits; ++one) {
          const Lanes own = houses.places[one];
          can_lose[one] = hn::VecFromMask(Tag(), has_any(without_first(without_first(own))));
          for (int other = 0; other < one; ++other) {
            const Lanes shared = hn::And(hn::And(own, of_two), houses.places[other]);
            found = hn::OrAnd(found, without_first(shared), hn::Or(can_lose[one], can_lose[other]));
          }
        }
        return found;
      });
}

HouseSet Board::houses_with_hidden_pair(HouseSet among) const {
  return test_by_eights(
      among, std::span(places_).first(size()), empty_places_, [](const EightHouses& houses) {
        Lanes found = hn::Zero(Tag());
        for (int one = 1; one < houses.digits; ++one) {
          const Lanes own = houses.places[one];
          auto has_twin = hn::Eq(own, houses.places[0]);
          for (int other = 1; other < one; ++other)
            has_twin = hn::Or(has_twin, hn::Eq(own, houses.places[other]));
          found = hn::Or(found, hn::IfThenElseZero(hn::And(has_twin, has_one(without_first(own))), own));
        }
        return hn::And(found, houses.thrice);
      });
}

CellSet Board::cells_of(const Changes& changes) const {
  CellSet in_rows;
  CellSet in_columns;
  for (const House row : changes.houses& houses_of_kind(HouseKind::row)) in_rows |= geometry_->cell_set(row);
  for (const House column : changes.houses& houses_of_kind(HouseKind::column))
    in_columns |= geometry_->cell_set(column);
  return in_rows & in_columns;
}

void Board::place(Candidate candidate) {
  const auto [cell, digit] = candidate;
  const DigitSet gone = std::exchange(digits_[cell.index()], {});
  changes_.digits |= gone;
  unsettled_ |= gone;
  HouseSet touched = geometry_->house_set(cell);
  for (const Cell peer : cells(digit) & geometry_->peers(cell)) {
    digits_[peer.index()].erase(digit);
    touched |= geometry_->house_set(peer);
  }
  changes_.houses |= touched;
  grid_.set(cell, digit);
  empty_.erase(cell);
  cells_[digit.index()] -= geometry_->peers(cell);
  remove(places_[digit.index()], geometry_->reach(cell), has_extra_houses_);
  remove(empty_places_, geometry_->spot(cell), has_extra_houses_);
}

void Board::eliminate(Candidate candidate) {
  const auto [cell, digit] = candidate;
  digits_[cell.index()].erase(digit);
  cells_[digit.index()].erase(cell);
  remove(places_[digit.index()], geometry_->spot(cell), has_extra_houses_);
  changes_ |= {geometry_->house_set(cell), {digit}};
  unsettled_.insert(digit);
}

void Board::apply(const Effect& effect) {
  for (const Digit digit : effect.eliminations.digits()) {
    for (const Cell cell : effect.eliminations.cells(digit)) eliminate({cell, digit});
  }
  for (const Digit digit : effect.placements.digits()) {
    for (const Cell cell : effect.placements.cells(digit)) {
      if (contains({cell, digit})) place({cell, digit});
    }
  }
}

bool Board::fill_hidden_singles(HouseSet houses) {
  bool placed = false;
  DigitSet elsewhere;
  while (!unsettled_.empty()) {
    for (const Digit digit : unsettled_) {
      HouseSet singles = houses_with_one_place(digit);
      while (singles.intersects(houses)) {
        const House house = (singles & houses).first();
        place({geometry_->cell_at(house, places(house, digit).first()), digit});
        placed = true;
        singles = houses_with_one_place(digit);
      }
      unsettled_.erase(digit);
      if (!singles.empty()) elsewhere.insert(digit);
    }
  }
  unsettled_ = elsewhere;
  return placed;
}

}  // namespace nonet::logic
