// A window is magic when all of these are zero: each row's sum less that of the row above, the same for
// columns, and each diagonal's sum less the top row's. Give each difference an arbitrary weight and add
// them up modulo a prime: that is the window's fingerprint. A row or column keeps its weight in every
// window, so by prefix sums the fingerprint falls apart into one term for each corner cell:
//
//     fingerprint = top left + bottom right - top right - bottom left
#include "magic/fingerprints.hpp"

#include <algorithm>
#include <vector>

#include "magic/cells.hpp"
#include "magic/kernels.hpp"
#include "platform/mix.hpp"

namespace nonet::magic {
namespace {

// Far from the round numbers and well-known moduli of which a grid might hold multiples.
constexpr std::uint32_t kPrime = 2147462111;

struct Residue {
  template <class T>
  static Residue of(T number) {
    using Wide = decltype(number + std::int64_t{});
    const auto rest = static_cast<std::int64_t>(number % static_cast<Wide>(kPrime));
    return {static_cast<std::uint32_t>(rest < 0 ? rest + kPrime : rest)};
  }

  friend Residue operator+(Residue a, Residue b) {
    return {std::min(a.value + b.value, a.value + b.value - kPrime)};
  }
  friend Residue operator-(Residue a, Residue b) {
    return {std::min(a.value - b.value, a.value - b.value + kPrime)};
  }
  friend Residue operator*(Residue a, Residue b) { return of(std::uint64_t{a.value} * b.value); }

  std::uint32_t value = 0;
};

// Weights that follow no pattern.
Residue weight(std::uint64_t index) { return Residue::of(mix(index)); }

// What is summed down one column, as far as the last row.
struct ColumnSums {
  Residue weight;
  Residue own;
  // Of the row, up to and with this column.
  Residue row_prefix;
  // The weighted differences between the prefixes of rows, and between columns up to this one.
  Residue row_term, column_term;
};

}  // namespace

Fingerprints::Fingerprints(const Matrix& grid)
    : grid_(grid), planes_(new std::uint32_t[plane_count * grid.rows * (grid.columns + 1)]) {}

bool Fingerprints::compute(Pace& pace) {
  const std::size_t rows = grid_.rows, columns = grid_.columns;
  const Residue antidiagonal_weight = weight(rows + columns);
  std::vector<ColumnSums> sums(columns);
  for (std::size_t column = 0; column < columns; ++column) sums[column].weight = weight(rows + column);
  std::vector<Residue> cells(columns), diagonals(rows + columns), antidiagonals(rows + columns);

  for (std::size_t row = 0; row < rows; ++row) {
    if (pace.is_spent_after(columns)) return false;
    for_each_in_row(grid_, row, [&](std::size_t column, auto value) { cells[column] = Residue::of(value); });
    const Residue row_weight = weight(row);
    // The top row stands against both diagonals, so it counts with both their weights.
    Residue top_row;
    ColumnSums left;
    at(row_terms, row)[0] = 0;
    for (std::size_t column = 0; column < columns; ++column) {
      const ColumnSums above = sums[column];
      ColumnSums& here = sums[column];
      const Residue cell = cells[column], weighted = cell * antidiagonal_weight;
      here.own = above.own + cell;
      here.row_prefix = left.row_prefix + cell;
      here.row_term = above.row_term + row_weight * (here.row_prefix - above.row_prefix);
      here.column_term = left.column_term + here.weight * (here.own - left.own);
      Residue& diagonal = diagonals[rows + column - row];
      Residue& antidiagonal = antidiagonals[row + column];

      at(top_left, row)[column] = (left.row_term + above.column_term - diagonal + top_row).value;
      top_row = top_row + cell + weighted;
      at(top_right, row)[column] = (here.row_term + above.column_term + antidiagonal + top_row).value;
      diagonal = diagonal + cell;
      antidiagonal = antidiagonal + weighted;
      at(bottom_left, row)[column] = (left.row_term + here.column_term - antidiagonal).value;
      at(bottom_right, row)[column] = (here.row_term + here.column_term + diagonal).value;
      at(row_terms, row)[column + 1] = here.row_term.value;
      left = here;
    }
  }
  return true;
}

std::size_t Fingerprints::find_magic(std::size_t top, std::size_t size, std::size_t from,
                                     std::size_t to) const {
  const std::size_t last = size - 1;
  const Corners corners{at(top_left, top), at(top_right, top) + last, at(bottom_left, top + last),
                        at(bottom_right, top + last) + last};
  return find_balance(corners, kPrime, from, to);
}

std::size_t Fingerprints::find_equal_rows(std::size_t top, std::size_t bottom, std::size_t width,
                                          std::size_t from, std::size_t to) const {
  const Corners corners{at(row_terms, top), at(row_terms, top) + width, at(row_terms, bottom),
                        at(row_terms, bottom) + width};
  return find_balance(corners, kPrime, from, to);
}

}  // namespace nonet::magic
