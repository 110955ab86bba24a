// What a kind of clue speaks to while it is lowered to primitives.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nonet/rules.hpp"
#include "rules/primitives.hpp"

namespace nonet::rules {

using Cells = std::span<const Cell>;

std::span<const HouseInfo> regions_among(std::span<const HouseInfo> houses);

/// Terms of one weight, added to `terms`.
std::vector<Term> terms_of(Cells cells, int weight = 1, std::vector<Term> terms = {});

class Lowering {
 public:
  /// Starts from rows, columns and the boxes of the shape.
  Lowering(Shape shape, std::span<const Clue> clues);

  /// Lowers every clue. Throws Error on one that is malformed.
  void run();

  Shape shape() const { return shape_; }
  int size() const { return shape_.size(); }
  /// All of the puzzle's. Each has as many cells and numbers as its kind takes.
  std::span<const Clue> clues() const { return clues_; }
  /// The boxes or regions, if there are any.
  std::span<const HouseInfo> regions() const { return regions_among(houses); }
  /// The one that holds the cell, if any.
  const HouseInfo* region_of(Cell cell) const;

  /// Throws Error, naming the clue at hand and what it `must` do, unless it does.
  void require(bool does, std::string_view must) const;
  /// The digits that these numbers stand for, which it requires them to be.
  DigitSet digits_of(std::span<const int> values) const;

  /// These take the place of the boxes.
  void set_regions(const std::vector<std::vector<Cell>>& regions);
  /// For cells that the clue's primitives together keep from holding the same digit.
  void see_each_other(Cells cells);
  /// No repeat.
  void differ(Cells cells);
  /// No repeat. With a cell for each digit it is a house, of that name if one is given.
  void house(Cells cells, std::string name = {});
  /// No repeat, and one of these sets.
  void group(Cells cells, std::span<const DigitSet> sets, std::optional<int> total = {});
  void restrict(Cell cell, DigitSet digits);
  /// Stores the table of `holds(first, second)`, on numbers from 1, for `relate`.
  template <class Holds>
  int table(const Holds& holds) {
    return store(pair_table(size(), holds));
  }
  void relate(Cell first, Cell second, int table);
  /// Relates each cell to the next, or to every later one.
  void relate_along(Cells cells, int table);
  void relate_all(Cells cells, int table);
  /// A cell may come in several terms.
  void sum(std::vector<Term> terms, int total);
  void add(Cases cases);
  void accept(Cells cells, Automaton automaton);

  bool has_boxes;
  std::vector<HouseInfo> houses;
  std::vector<CellSet> peers;
  std::unique_ptr<Primitives> primitives = std::make_unique<Primitives>();

 private:
  void check(const Clue& clue);
  void lower(const Clue& clue);
  int store(const PairTable& table);
  void find_peers();
  void spend(std::size_t entries);

  Shape shape_;
  std::span<const Clue> clues_;
  int clue_ = 0;
  bool has_regions_set_ = false;
  std::size_t entries_ = 0;
};

}  // namespace nonet::rules
