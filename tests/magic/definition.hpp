// The definitions, word for word, and grids to try them on.
#pragma once

#include <algorithm>
#include <numeric>
#include <ostream>
#include <random>
#include <vector>

#include "nonet/magic.hpp"

namespace nonet::magic {

inline void PrintTo(Place place, std::ostream* out) { *out << name_of(place); }
inline void PrintTo(const Window& window, std::ostream* out) {
  *out << window.size << " at " << name_of(window.top_left) << " summing to " << to_string(window.sum);
}

struct Numbers {
  Numbers(std::size_t height, std::size_t width, std::int64_t fill = 0)
      : rows(height), columns(width), cells(height * width, fill) {}

  std::int64_t& operator()(std::size_t row, std::size_t column) { return cells[row * columns + column]; }
  std::int64_t operator()(std::size_t row, std::size_t column) const { return cells[row * columns + column]; }
  Matrix matrix() const { return Matrix::of(cells, columns); }

  std::size_t rows, columns;
  std::vector<std::int64_t> cells;
};

inline std::optional<Integer> magic_sum(const Numbers& grid, std::size_t top, std::size_t left,
                                        std::size_t size) {
  Integer diagonal = 0, antidiagonal = 0;
  for (std::size_t at = 0; at < size; ++at) {
    diagonal += grid(top + at, left + at);
    antidiagonal += grid(top + at, left + size - 1 - at);
  }
  for (std::size_t line = 0; line < size; ++line) {
    Integer row = 0, column = 0;
    for (std::size_t at = 0; at < size; ++at) {
      row += grid(top + line, left + at);
      column += grid(top + at, left + line);
    }
    if (row != diagonal || column != diagonal || antidiagonal != diagonal) return std::nullopt;
  }
  return diagonal;
}

inline std::vector<Place> find_slowly(const Numbers& grid, std::size_t size) {
  std::vector<std::int64_t> wanted(size * size);
  std::iota(wanted.begin(), wanted.end(), 1);
  std::vector<Place> places;
  for (std::size_t top = 0; top + size <= grid.rows; ++top) {
    for (std::size_t left = 0; left + size <= grid.columns; ++left) {
      if (!magic_sum(grid, top, left, size)) continue;
      std::vector<std::int64_t> held(size * size);
      for (std::size_t at = 0; at < held.size(); ++at) held[at] = grid(top + at / size, left + at % size);
      std::ranges::sort(held);
      if (held == wanted) places.push_back({top, left});
    }
  }
  return places;
}

inline Window largest_slowly(const Numbers& grid) {
  for (std::size_t size = std::min(grid.rows, grid.columns);; --size) {
    for (std::size_t top = 0; top + size <= grid.rows; ++top) {
      for (std::size_t left = 0; left + size <= grid.columns; ++left) {
        if (const auto sum = magic_sum(grid, top, left, size)) return {{top, left}, size, *sum};
      }
    }
  }
}

/// Writes a normal square somewhere, turned at random, and half the time against the right edge.
inline void plant(Numbers& grid, std::size_t size, std::mt19937_64& random) {
  if (size > grid.rows || size > grid.columns) return;
  const std::vector<std::uint32_t> square = make(size);
  const std::size_t top = random() % (grid.rows - size + 1);
  const std::size_t left = random() % 2 == 0 ? grid.columns - size : random() % (grid.columns - size + 1);
  const std::uint64_t turn = random();
  for (std::size_t at = 0; at < square.size(); ++at) {
    std::size_t row = at / size, column = at % size;
    if ((turn & 1) != 0) row = size - 1 - row;
    if ((turn & 2) != 0) column = size - 1 - column;
    if ((turn & 4) != 0) std::swap(row, column);
    grid(top + row, left + column) = square[at];
  }
}

}  // namespace nonet::magic
