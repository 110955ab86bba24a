// The three classic constructions, each as a formula for one cell, counted from 0.
#include "nonet/magic.hpp"

namespace nonet::magic {
namespace {

// The Siamese method: start in the middle of the top row, walk up and right, and step down when blocked.
std::size_t odd_cell(std::size_t order, std::size_t row, std::size_t column) {
  return (row + column + order / 2 + 1) % order * order + (row + 2 * column + 1) % order;
}

// Count forwards, but backwards on the diagonals of each 4x4 block.
std::size_t doubly_even_cell(std::size_t order, std::size_t row, std::size_t column) {
  const std::size_t place = row * order + column;
  const bool on_diagonal = row % 4 == column % 4 || row % 4 + column % 4 == 3;
  return on_diagonal ? order * order - 1 - place : place;
}

// Conway's LUX method: each cell of an odd square becomes four, numbered in the shape of a letter.
std::size_t singly_even_cell(std::size_t order, std::size_t row, std::size_t column) {
  constexpr std::size_t kL[2][2] = {{3, 0}, {1, 2}}, kU[2][2] = {{0, 3}, {1, 2}}, kX[2][2] = {{0, 3}, {2, 1}};
  const std::size_t half = order / 2, middle = half / 2, block_row = row / 2, block_column = column / 2;
  // Rows of L down to the middle, one of U, then X; the central L changes places with the U below it.
  const bool swapped = block_column == middle && block_row >= middle;
  const auto* letter = kX;
  if (block_row <= middle + 1) letter = (block_row <= middle) != swapped ? kL : kU;
  return 4 * odd_cell(half, block_row, block_column) + letter[row % 2][column % 2];
}

}  // namespace

std::vector<std::uint32_t> make(std::size_t order) {
  if (order == 2) {
    throw Error(
        "there is no normal magic square of order 2: the top row and the left column share a corner, so "
        "their other two cells would have to be equal");
  }
  if (order < 1 || order > kMaxOrder) throw Error("the order must be from 1 to " + std::to_string(kMaxOrder));
  const auto cell = order % 2 == 1 ? odd_cell : order % 4 == 0 ? doubly_even_cell : singly_even_cell;
  std::vector<std::uint32_t> cells;
  cells.reserve(order * order);
  for (std::size_t row = 0; row < order; ++row) {
    for (std::size_t column = 0; column < order; ++column) {
      cells.push_back(static_cast<std::uint32_t>(cell(order, row, column) + 1));
    }
  }
  return cells;
}

}  // namespace nonet::magic
