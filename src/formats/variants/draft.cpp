#include "formats/variants/draft.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <utility>

#include "formats/cells.hpp"
#include "grid/sort.hpp"
#include "nonet/rules.hpp"

namespace nonet::formats {
namespace {

// Numbers the labels from 1 in the order in which they first occur, with 0 for no region.
std::vector<int> renumbered(std::span<const int> labels) {
  std::map<int, int> numbers = {{Draft::kNoRegion, 0}};
  std::vector<int> regions;
  for (const int label : labels)
    regions.push_back(numbers.try_emplace(label, static_cast<int>(numbers.size())).first->second);
  return regions;
}

bool are_houses(std::span<const int> regions, Shape shape, HouseKind kind) {
  for (const Cell cell : shape.cells()) {
    if (regions[cell.index()] != shape.house_of(cell, kind).index + 1) return false;
  }
  return true;
}

bool asks_about_regions(const Clue& clue) {
  return clue.kind == ClueKind::disjoint || clue.kind == ClueKind::box_indexer ||
         clue.kind == ClueKind::region_sum;
}

DigitSet digits_of(std::span<const int> values) {
  DigitSet digits;
  for (const int value : values) digits.insert(Digit::from_value(value));
  return digits;
}

}  // namespace

Shape shape_of_side(int side) {
  if (side > kMaxDigits) refuse_size(side);
  return Shape::for_variant(side);
}

bool Draft::has(ClueKind kind) const { return std::ranges::count(clues_, kind, &Clue::kind) > 0; }

Cell Draft::cell_at(int row, int column, std::string_view name) const {
  if (row < 1 || row > size() || column < 1 || column > size())
    throw Error(quote(name) + " is no cell of a " + size_name(size()) + " grid");
  return shape().cell(row - 1, column - 1);
}

Digit Draft::digit_for(Cell cell, int value) const {
  if (value >= 1 && value <= size()) return Digit::from_value(value);
  throw Error(shape().name_of(cell) + " cannot hold " + std::to_string(value) + ": the digits are 1 to " +
              std::to_string(size()));
}

void Draft::give(Cell cell, int value) {
  const Digit digit = digit_for(cell, value);
  if (givens_.is_filled(cell) && givens_[cell] != digit) return add({ClueKind::allowed, {cell}, {value}});
  givens_.set(cell, digit);
}

void Draft::allow(Cell cell, std::span<const int> values) {
  DigitSet digits;
  for (const int value : values) digits.insert(digit_for(cell, value));
  if (digits != shape().digits()) add({ClueKind::allowed, {cell}, values_of(digits)});
}

void Draft::add(Clue clue) {
  if (clues_.size() == kMostClues)
    throw Error("the puzzle has more than " + std::to_string(kMostClues) + " clues, which is the limit");
  if (clue.cells.empty() && std::ranges::count(clues_, clue) > 0) return;
  clues_.push_back(std::move(clue));
}

void Draft::add_diagonals() {
  add({ClueKind::rising_diagonal});
  add({ClueKind::falling_diagonal});
}

void Draft::set_regions(std::span<const int> labels) {
  for (const std::vector<Cell>& cells : cells_by_label(labels)) {
    if (labels[cells[0].index()] == kNoRegion || std::cmp_equal(cells.size(), size())) continue;
    throw Error("the region at " + shape().name_of(cells[0]) + " has " + counted(cells.size(), "cell") +
                ", and needs " + std::to_string(size()));
  }
  add({ClueKind::jigsaw, {}, renumbered(labels)});
}

void Draft::settle_regions() {
  const auto jigsaw = std::ranges::find(clues_, ClueKind::jigsaw, &Clue::kind);
  if (jigsaw != clues_.end()) {
    const std::vector<int> regions = jigsaw->values;
    // The windows take their form from the shape.
    for (const Shape boxed : Shape::all()) {
      if (boxed.size() != size() || !are_houses(regions, boxed, HouseKind::box)) continue;
      if (boxed != shape() && has(ClueKind::windoku)) continue;
      givens_ = Grid(boxed, givens_.values());
      clues_.erase(jigsaw);
      return;
    }
    const bool say_nothing = std::ranges::max(regions) == 0 || are_houses(regions, shape(), HouseKind::row) ||
                             are_houses(regions, shape(), HouseKind::column);
    if (say_nothing && std::ranges::none_of(clues_, asks_about_regions)) *jigsaw = {ClueKind::no_boxes};
  }
  if (!shape().has_boxes()) std::erase(clues_, Clue{ClueKind::no_boxes});
}

void Draft::settle_windows() {
  if (!has(ClueKind::extra_region) || !shape().has_boxes()) return;
  std::vector<Clue> others = clues_;
  const std::vector<std::vector<Cell>> windows = windows_of(shape());
  for (const std::vector<Cell>& window : windows) {
    const auto is_window = [&](const Clue& clue) {
      return clue.kind == ClueKind::extra_region && std::ranges::is_permutation(clue.cells, window);
    };
    if (std::erase_if(others, is_window) == 0) return;
  }
  if (windows.empty()) return;
  clues_ = std::move(others);
  add({ClueKind::windoku});
}

std::optional<ClueKind> Draft::parity_of(const Clue& clue) const {
  if (clue.kind != ClueKind::allowed) return std::nullopt;
  const DigitSet odd = DigitSet::from_bits(0x5555) & shape().digits();
  if (digits_of(clue.values) == odd) return ClueKind::odd;
  if (digits_of(clue.values) == shape().digits() - odd) return ClueKind::even;
  return std::nullopt;
}

// Marks say nothing of a given, so a list that rules its given out stays a clue.
std::optional<Candidates> Draft::take_marks() {
  const auto is_parity = [&](const Clue& clue) { return parity_of(clue).has_value(); };
  if (std::ranges::all_of(clues_, is_parity) || !shape().has_boxes()) return std::nullopt;
  Candidates marks(shape());
  for (const Clue& clue : clues_) {
    if (clue.kind != ClueKind::allowed) return std::nullopt;
    const Cell cell = clue.cells[0];
    if (!givens_.is_filled(cell)) {
      marks[cell] &= digits_of(clue.values);
    } else if (!digits_of(clue.values).contains(givens_[cell])) {
      return std::nullopt;
    }
  }
  clues_.clear();
  return marks;
}

Position Draft::finish(std::shared_ptr<const Rules>* last) && {
  settle_regions();
  settle_windows();
  const std::optional<Candidates> marks = take_marks();
  for (Clue& clue : clues_) {
    if (const std::optional<ClueKind> parity = parity_of(clue)) clue = {*parity, clue.cells};
  }
  stable_sort(clues_, {}, &Clue::kind);
  const bool is_like_last =
      last != nullptr && *last && (*last)->shape() == shape() && std::ranges::equal((*last)->clues(), clues_);
  Position position(givens_, is_like_last ? *last : make_variant(shape(), std::move(clues_)));
  if (last != nullptr) *last = position.variant;
  position.marks = marks;
  return position;
}

std::vector<Cell> cells_from(Shape shape, int row, int column, int down, int across) {
  std::vector<Cell> cells;
  for (; std::min(row, column) >= 0 && std::max(row, column) < shape.size(); row += down, column += across)
    cells.push_back(shape.cell(row, column));
  return cells;
}

std::vector<int> label_groups(Shape shape, std::span<const std::pair<Cell, Cell>> joins) {
  std::vector<int> labels(shape.cell_count());
  std::iota(labels.begin(), labels.end(), 0);
  const auto root_of = [&](int cell) {
    while (labels[cell] != cell) cell = labels[cell] = labels[labels[cell]];
    return cell;
  };
  for (const auto& [first, second] : joins) labels[root_of(second.index())] = root_of(first.index());
  for (int cell = 0; cell < shape.cell_count(); ++cell) labels[cell] = root_of(cell);
  return labels;
}

std::vector<int> label_patches(Shape shape, std::span<const int> colours) {
  std::vector<std::pair<Cell, Cell>> joins;
  const auto join = [&](Cell first, Cell second) {
    if (colours[first.index()] == colours[second.index()]) joins.emplace_back(first, second);
  };
  for (int line = 0; line < shape.size(); ++line) {
    for (int at = 1; at < shape.size(); ++at) {
      join(shape.cell(line, at - 1), shape.cell(line, at));
      join(shape.cell(at - 1, line), shape.cell(at, line));
    }
  }
  return label_groups(shape, joins);
}

std::vector<std::vector<Cell>> cells_by_label(std::span<const int> labels) {
  std::map<int, std::size_t> places;
  std::vector<std::vector<Cell>> groups;
  for (int cell = 0; std::cmp_less(cell, labels.size()); ++cell) {
    const auto [place, is_new] = places.try_emplace(labels[cell], groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].emplace_back(cell);
  }
  return groups;
}

std::vector<std::vector<Cell>> windows_of(Shape shape) {
  const Rules rules(shape, {{ClueKind::windoku}});
  std::vector<std::vector<Cell>> windows;
  for (const HouseInfo& info : rules.houses()) {
    if (info.house.kind == HouseKind::extra) windows.push_back(info.cells);
  }
  return windows;
}

std::vector<int> values_of(DigitSet digits) {
  std::vector<int> values;
  for (const Digit digit : digits) values.push_back(digit.value());
  return values;
}

}  // namespace nonet::formats
