// Unions of houses, whose totals are known, and the sums among the clues that they can be compared with.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "logic/geometry.hpp"

namespace nonet::logic::variants {

/// A clue that gives the sum of some cells: a cage by its total, an arrow's shaft by its bulb.
struct KnownSum {
  const Clue* clue = nullptr;
  CellSet cells;
  /// The cells add up to this, and the digits of `plus`.
  int total = 0;
  CellSet plus;
  /// All that hold any of its cells.
  HouseSet houses = {};
};

/// A sum that reaches into an area.
struct Crossing {
  const KnownSum* sum = nullptr;
  /// Its cells in the area, and the cells that its total ties those to.
  CellSet within;
  CellSet beyond;
};

/// Houses that do not overlap, and sums that do not overlap within them.
struct Area {
  HouseSet houses;
  CellSet cells;
  /// All its sums but those that lie wholly inside it and have a plain total.
  std::vector<Crossing> crossings;
  /// Its cells that are in none of its sums.
  CellSet loose;
  /// What its cells add up to, less the sums inside.
  int rest = 0;
};

/// Each list is made when it is first asked for.
class Areas {
 public:
  explicit Areas(const Geometry& geometry);

  std::span<const Area> of_one_house();
  /// Neighbouring rows, neighbouring columns, and up to four regions that touch.
  std::span<const Area> of_several_houses();
  std::vector<const KnownSum*> sums_inside(const Area& area);

 private:
  void sort_sums(HouseSet houses, const CellSet& cells);
  void add(HouseSet houses, std::vector<Area>& areas);

  const Geometry& geometry_;
  std::vector<KnownSum> sums_;
  /// For the latest area: sums with a plain total that lie in it and do not overlap, and those that cross it.
  std::vector<const KnownSum*> inside_;
  std::vector<const KnownSum*> crossing_;
  std::optional<std::vector<Area>> of_one_house_;
  std::optional<std::vector<Area>> of_several_houses_;
};

/// Each run of two or more neighbouring rows or columns, short of the whole grid.
std::vector<HouseSet> runs_of_lines(Shape shape);

}  // namespace nonet::logic::variants
