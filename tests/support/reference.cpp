#include "support/reference.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nonet::reference {
namespace {

class Backtracker {
 public:
  Backtracker(const Position& position, std::size_t limit)
      : position_(position), grid_(position.filled), limit_(limit), peers_(grid_.values().size()) {
    const int cells = grid_.shape().cell_count();
    for (int a = 0; a < cells; ++a) {
      for (int b = 0; b < cells; ++b) {
        if (see_each_other(grid_.shape(), a, b)) peers_[a].push_back(b);
      }
    }
  }

  std::vector<Grid> run() {
    for (int cell = 0; cell < grid_.shape().cell_count(); ++cell) {
      const int value = grid_.values()[cell];
      if (value != 0 && (values_seen_from(cell) >> value & 1) != 0) return {};
    }
    descend();
    return found_;
  }

 private:
  unsigned values_seen_from(int cell) const {
    unsigned seen = 0;
    const auto values = grid_.values();
    for (const int peer : peers_[cell]) seen |= 1U << values[peer];
    return seen;
  }

  unsigned options_of(int cell) const {
    const DigitSet digits = position_.marks ? (*position_.marks)[Cell(cell)] : grid_.shape().digits();
    return (unsigned{digits.bits()} << 1) & ~values_seen_from(cell);
  }

  void descend() {
    int cell = -1;
    unsigned options = ~0U;
    for (int other = 0; other < grid_.shape().cell_count() && std::popcount(options) > 1; ++other) {
      if (grid_.values()[other] != 0) continue;
      const unsigned other_options = options_of(other);
      if (std::popcount(other_options) < std::popcount(options)) {
        cell = other;
        options = other_options;
      }
    }
    if (cell < 0) {
      found_.push_back(grid_);
      return;
    }
    for (; options != 0 && found_.size() < limit_; options &= options - 1) {
      grid_.values()[cell] = std::countr_zero(options);
      descend();
    }
    grid_.values()[cell] = 0;
  }

  const Position& position_;
  Grid grid_;
  std::size_t limit_;
  std::vector<std::vector<int>> peers_;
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
