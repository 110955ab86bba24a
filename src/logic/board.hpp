// A position as techniques read it: the candidates by cell, by digit, and by house and digit.
#pragma once

#include <array>
#include <memory>
#include <utility>

#include "logic/geometry.hpp"
#include "nonet/grid.hpp"

namespace nonet::logic {

/// The houses and the digits that have lost candidates.
struct Changes {
  HouseSet houses;
  DigitSet digits;

  Changes& operator|=(const Changes& other) {
    houses |= other.houses;
    digits |= other.digits;
    return *this;
  }
};

/// What a step does.
struct Effect {
  CandidateSet placements;
  CandidateSet eliminations;

  bool empty() const { return placements.empty() && eliminations.empty(); }
  friend bool operator==(const Effect&, const Effect&) = default;
};

class Board {
 public:
  /// The grid must have no clash.
  explicit Board(const Grid& givens) : Board(givens, Geometry::of(givens.shape(), nullptr)) {}
  Board(const Grid& givens, std::shared_ptr<const Geometry> geometry);
  explicit Board(const Position& position);

  Shape shape() const { return grid_.shape(); }
  int size() const { return shape().size(); }
  const Geometry& geometry() const { return *geometry_; }
  const std::shared_ptr<const Geometry>& shared_geometry() const { return geometry_; }

  /// The givens and all that has been placed.
  const Grid& grid() const { return grid_; }
  const CellSet& givens() const { return givens_; }
  const CellSet& empty_cells() const { return empty_; }
  bool is_full() const { return empty_.empty(); }
  /// False if the pencil marks are themselves clues, without which there may be several solutions. A
  /// candidate that is missing then says nothing about a second solution, as avoidable rectangles need.
  bool givens_suffice() const { return givens_suffice_; }
  void set_givens_suffice(bool suffice) { givens_suffice_ = suffice; }
  /// With its rules, and pencil marks.
  Position position() const;

  /// A cell's candidates: none once it is filled.
  DigitSet digits(Cell cell) const { return digits_[cell.index()]; }
  bool contains(Candidate candidate) const { return digits(candidate.cell).contains(candidate.digit); }
  /// The empty cells that have this candidate.
  CellSet cells(Digit digit) const { return cells_[digit.index()] & empty_; }
  CellSet cells(Digit digit, House house) const { return cells(digit) & geometry_->cell_set(house); }
  PlaceSet places(House house, Digit digit) const {
    return places_[digit.index()][slot_of(house)] & empty_places(house);
  }
  PlaceSet empty_places(House house) const { return empty_places_[slot_of(house)]; }

  int candidate_count() const;
  /// The cells that have exactly `count` candidates.
  CellSet cells_with(int count) const;
  /// The houses in which a digit has exactly one place, exactly two, or any at all.
  HouseSet houses_with_one_place(Digit digit) const;
  HouseSet houses_with_two_places(Digit digit) const;
  HouseSet houses_with_a_place(Digit digit) const;
  HouseSet houses_with_one_empty_cell() const;
  /// Those of these houses that have a naked pair, or a hidden one, with something to remove.
  HouseSet houses_with_naked_pair(HouseSet among) const;
  HouseSet houses_with_hidden_pair(HouseSet among) const;

  /// Fills an empty cell, and takes the digit from its peers.
  void place(Candidate candidate);
  /// Does nothing if the candidate is gone already.
  void eliminate(Candidate candidate);
  void apply(const Effect& effect);
  /// Places hidden singles of these houses until they have none. Returns whether there were any.
  bool fill_hidden_singles(HouseSet houses);

  /// What changed since the last call; at first, everything.
  Changes take_changes() { return std::exchange(changes_, {}); }
  /// Every cell that has changed, and those that share a changed row and column.
  CellSet cells_of(const Changes& changes) const;
  Changes everything() const { return {geometry_->all_houses(), shape().digits()}; }

 private:
  void apply_other_rules();

  std::shared_ptr<const Geometry> geometry_;
  /// If not, the last quarter of each HousePlaces is empty, and is skipped.
  bool has_extra_houses_;
  Grid grid_;
  bool givens_suffice_ = true;
  Changes changes_;
  /// The digits that may have a hidden single.
  DigitSet unsettled_;
  CellSet givens_;
  CellSet empty_;
  HousePlaces empty_places_;
  std::array<DigitSet, kMaxCells> digits_;
  // These two keep the bits of filled cells, so that placing a digit need not touch the other digits.
  std::array<CellSet, kMaxDigits> cells_;
  std::array<HousePlaces, kMaxDigits> places_;
};

}  // namespace nonet::logic
