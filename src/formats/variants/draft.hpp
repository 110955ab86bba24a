// What the readers of variant formats share: a puzzle is drafted clue by clue, and then put in its plainest
// form.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nonet/clue.hpp"
#include "nonet/grid.hpp"

namespace nonet::formats {

struct Imported {
  Position position;
  std::string title = {};
  /// Why the puzzle may have more rules than were read. Empty if it has none.
  std::string caveat = {};
};

/// The shape of a variant of this size. Throws Error, which names the size.
Shape shape_of_side(int side);

/// All functions throw Error.
class Draft {
 public:
  explicit Draft(Shape shape = {}) : givens_(shape) {}
  explicit Draft(const Grid& givens) : givens_(givens) {}

  Shape shape() const { return givens_.shape(); }
  int size() const { return shape().size(); }
  std::span<const Clue> clues() const { return clues_; }
  bool has(ClueKind kind) const;

  /// By its row and column from 1. `name` is how the input spells it.
  Cell cell_at(int row, int column, std::string_view name) const;
  Digit digit_for(Cell cell, int value) const;

  void give(Cell cell, int value);
  /// The cell holds one of these digits.
  void allow(Cell cell, std::span<const int> values);
  void add(Clue clue);
  void add_diagonals();
  /// Replaces the boxes. Cells with one label form a region; those with kNoRegion are in none.
  void set_regions(std::span<const int> labels);
  static constexpr int kNoRegion = -1;

  /// Formats spell one rule in several ways, so this settles on one: regions that are boxes give the shape,
  /// windows are the windoku rule, and lists of digits are pencil marks, or odd and even cells.
  /// `last`, if given, keeps the rules for the next puzzle that has the same.
  Position finish(std::shared_ptr<const Rules>* last = nullptr) &&;

 private:
  void settle_regions();
  void settle_windows();
  std::optional<Candidates> take_marks();
  std::optional<ClueKind> parity_of(const Clue& clue) const;

  Grid givens_;
  std::vector<Clue> clues_;
};

/// The cells that a clue outside the grid looks along. Rows and columns count from 0, and the first is
/// inside.
std::vector<Cell> cells_from(Shape shape, int row, int column, int down, int across);
/// For each cell, a label that it shares with those that it is joined to, step by step.
std::vector<int> label_groups(Shape shape, std::span<const std::pair<Cell, Cell>> joins);
/// The same, where neighbours of one colour are joined.
std::vector<int> label_patches(Shape shape, std::span<const int> colours);
/// The cells of each label, in the order of their first cells.
std::vector<std::vector<Cell>> cells_by_label(std::span<const int> labels);
/// The windows of the windoku rule.
std::vector<std::vector<Cell>> windows_of(Shape shape);
/// The digits as numbers from 1.
std::vector<int> values_of(DigitSet digits);

}  // namespace nonet::formats
