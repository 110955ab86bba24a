#include "generate/variants/swaps.hpp"

#include "grid/chute.hpp"

namespace nonet::generation::variants {

template <class NewValue>
void Swaps::add(const CellSet& cells, const Grid& solution, const NewValue& new_value) {
  if (cells.size() > kMostCells) return;
  Swap& swap = swaps_.emplace_back(Swap{cells});
  int at = 0;
  for (const Cell cell : cells)
    swap.gains[at++] = static_cast<std::int8_t>(new_value(cell) - solution[cell].value());
}

Swaps::Swaps(const Rules& frame, const Grid& solution) {
  add_of_digits(frame, solution);
  if (!frame.is_classic()) return;
  for (const HouseKind kind : {HouseKind::row, HouseKind::column}) {
    const int width = chute_width(frame.shape(), kind);
    for (int one = 0; one < frame.size(); ++one) {
      for (int other = one + 1; other % width != 0; ++other)
        add_of_lines({kind, one}, {kind, other}, solution);
    }
  }
}

// Two digits change places in all their cells that a chain of peers joins.
void Swaps::add_of_digits(const Rules& frame, const Grid& solution) {
  std::array<CellSet, kMaxDigits> holding;
  for (const Cell cell : frame.shape().cells()) holding[solution[cell].index()].insert(cell);
  for (const Digit one : frame.shape().digits()) {
    for (const Digit other : DigitSet::below(one.index())) {
      for (CellSet rest = holding[one.index()] | holding[other.index()]; !rest.empty();) {
        CellSet joined;
        for (CellSet front = {rest.first()}; !front.empty(); front &= rest) {
          joined |= front;
          rest -= front;
          for (const Cell cell : front) front |= frame.peers(cell);
        }
        add(joined, solution,
            [&](Cell cell) { return one.value() + other.value() - solution[cell].value(); });
      }
    }
  }
}

// Two lines of one band trade their digits at places where they hold the same set.
void Swaps::add_of_lines(House one, House other, const Grid& solution) {
  const Shape shape = solution.shape();
  std::array<int, kMaxDigits> place_in_one{};
  for (int place = 0; place < shape.size(); ++place)
    place_in_one[solution[shape.cell_in(one, place)].index()] = place;
  const int offset = shape.cell_in(other, 0).index() - shape.cell_in(one, 0).index();
  CellSet done;
  for (int start = 0; start < shape.size(); ++start) {
    CellSet in_one;
    CellSet cells;
    for (int place = start; !done.contains(shape.cell_in(one, place));
         place = place_in_one[solution[shape.cell_in(other, place)].index()]) {
      done.insert(shape.cell_in(one, place));
      in_one.insert(shape.cell_in(one, place));
      cells |= {shape.cell_in(one, place), shape.cell_in(other, place)};
    }
    // A rectangle has been found as a swap of digits.
    if (in_one.size() <= 2) continue;
    add(cells, solution, [&](Cell cell) {
      return solution[Cell(cell.index() + (in_one.contains(cell) ? offset : -offset))].value();
    });
  }
}

CellSet Swaps::unnoticed_by(std::span<const CellSet> cages) const {
  std::array<std::uint8_t, kMaxCells> cage_of{};
  for (std::size_t cage = 0; cage < cages.size(); ++cage) {
    for (const Cell cell : cages[cage]) cage_of[cell.index()] = static_cast<std::uint8_t>(cage);
  }
  for (const Swap& swap : swaps_) {
    // Most have a cell alone in its cage.
    if ((cages[cage_of[swap.cells.first().index()]] & swap.cells).size() == 1) continue;
    std::array<std::int8_t, kMaxCells> gains{};
    int at = 0;
    for (const Cell cell : swap.cells) gains[cage_of[cell.index()]] += swap.gains[at++];
    if (gains == decltype(gains){}) return swap.cells;
  }
  return {};
}

}  // namespace nonet::generation::variants
