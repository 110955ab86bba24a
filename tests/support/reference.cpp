#include "support/reference.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace nonet::reference {
namespace {

class Backtracker {
 public:
  Backtracker(const Position& position, std::size_t limit)
      : position_(position), grid_(position.filled), limit_(limit) {}

  std::vector<Grid> run() {
    const int size = grid_.shape().size();
    const int rows = grid_.shape().box_rows();
    const int columns = grid_.shape().box_columns();
    for (int row = 0; row < size; ++row) {
      for (int column = 0; column < size; ++column) {
        const Spot spot{row * size + column, row, column, row / rows * rows + column / columns};
        const int value = grid_.values()[spot.cell];
        if (value == 0) {
          blanks_.push_back(spot);
        } else if ((values_seen_from(spot) >> value & 1) != 0) {
          return {};
        } else {
          toggle(spot, value);
        }
      }
    }
    descend(0);
    return found_;
  }

 private:
  struct Spot {
    int cell, row, column, box;
  };

  unsigned values_seen_from(Spot spot) const {
    return rows_[spot.row] | columns_[spot.column] | boxes_[spot.box];
  }

  void toggle(Spot spot, int value) {
    rows_[spot.row] ^= 1U << value;
    columns_[spot.column] ^= 1U << value;
    boxes_[spot.box] ^= 1U << value;
  }

  unsigned options_of(Spot spot) const {
    const DigitSet digits = position_.marks ? (*position_.marks)[Cell(spot.cell)] : all_digits_;
    return (unsigned{digits.bits()} << 1) & ~values_seen_from(spot);
  }

  // The first `filled` blanks have been filled. The one with the fewest options is next.
  void descend(std::size_t filled) {
    if (filled == blanks_.size()) {
      found_.push_back(grid_);
      return;
    }
    unsigned options = options_of(blanks_[filled]);
    for (std::size_t other = filled + 1; other < blanks_.size() && std::popcount(options) > 1; ++other) {
      if (std::popcount(options_of(blanks_[other])) >= std::popcount(options)) continue;
      std::swap(blanks_[filled], blanks_[other]);
      options = options_of(blanks_[filled]);
    }
    const Spot spot = blanks_[filled];
    for (; options != 0 && found_.size() < limit_; options &= options - 1) {
      const int value = std::countr_zero(options);
      grid_.values()[spot.cell] = value;
      toggle(spot, value);
      descend(filled + 1);
      toggle(spot, value);
    }
  }

  const Position& position_;
  Grid grid_;
  std::size_t limit_;
  DigitSet all_digits_ = grid_.shape().digits();
  std::array<unsigned, kMaxDigits> rows_{}, columns_{}, boxes_{};
  std::vector<Spot> blanks_;
  std::vector<Grid> found_;
};

// Not std::shuffle, whose results differ between standard libraries.
std::vector<int> random_order(int count, std::mt19937& random) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (int last = count - 1; last > 0; --last) std::swap(order[last], order[random() % (last + 1)]);
  return order;
}

std::vector<int> random_lines(int groups, int group_size, std::mt19937& random) {
  std::vector<int> lines;
  for (const int group : random_order(groups, random)) {
    for (const int line : random_order(group_size, random)) lines.push_back(group * group_size + line);
  }
  return lines;
}

}  // namespace

bool see_each_other(Shape shape, int first_cell, int second_cell) {
  const int row_a = first_cell / shape.size();
  const int row_b = second_cell / shape.size();
  const int column_a = first_cell % shape.size();
  const int column_b = second_cell % shape.size();
  const bool same_box = row_a / shape.box_rows() == row_b / shape.box_rows() &&
                        column_a / shape.box_columns() == column_b / shape.box_columns();
  return first_cell != second_cell && (row_a == row_b || column_a == column_b || same_box);
}

bool is_solved(const Grid& grid) {
  const auto values = grid.values();
  for (int a = 0; a < grid.shape().cell_count(); ++a) {
    if (values[a] < 1 || values[a] > grid.shape().size()) return false;
    for (int b = 0; b < a; ++b) {
      if (values[a] == values[b] && see_each_other(grid.shape(), a, b)) return false;
    }
  }
  return true;
}

bool solves(const Grid& solution, const Position& position) {
  if (solution.shape() != position.shape() || !is_solved(solution)) return false;
  for (const Cell cell : solution.shape().cells()) {
    if (position.filled.is_filled(cell)) {
      if (position.filled[cell] != solution[cell]) return false;
    } else if (position.marks && !(*position.marks)[cell].contains(solution[cell])) {
      return false;
    }
  }
  return true;
}

std::vector<Grid> solutions(const Position& position, std::size_t limit) {
  return Backtracker(position, limit).run();
}

Grid shuffled_solution(Shape shape, std::mt19937& random) {
  const std::vector<int> digits = random_order(shape.size(), random);
  const std::vector<int> rows = random_lines(shape.box_columns(), shape.box_rows(), random);
  const std::vector<int> columns = random_lines(shape.box_rows(), shape.box_columns(), random);
  Grid grid(shape);
  for (int row = 0; row < shape.size(); ++row) {
    const int shift = rows[row] % shape.box_rows() * shape.box_columns() + rows[row] / shape.box_rows();
    for (int column = 0; column < shape.size(); ++column) {
      grid.set(shape.cell(row, column), Digit(digits[(shift + columns[column]) % shape.size()]));
    }
  }
  return grid;
}

Grid keep_share(const Grid& solution, double share, std::mt19937& random) {
  Grid puzzle = solution;
  for (const Cell cell : solution.shape().cells()) {
    if (static_cast<double>(random()) >= share * std::mt19937::max()) puzzle.clear(cell);
  }
  return puzzle;
}

Grid transposed(const Grid& grid) {
  const int size = grid.shape().size();
  Grid turned(grid.shape().transposed());
  for (int cell = 0; cell < size * size; ++cell)
    turned.values()[cell % size * size + cell / size] = grid.values()[cell];
  return turned;
}

}  // namespace nonet::reference
