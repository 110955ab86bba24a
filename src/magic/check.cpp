#include <algorithm>
#include <map>

#include "magic/cells.hpp"
#include "nonet/magic.hpp"

namespace nonet::magic {
namespace {

// Diagonals wrap around, and are numbered by the column in which they meet the top row.
struct Sums {
  explicit Sums(const Matrix& square)
      : rows(square.rows), columns(square.rows), diagonals(square.rows), antidiagonals(square.rows) {
    const std::size_t side = square.rows;
    const auto wrap = [side](std::size_t index) { return index < side ? index : index - side; };
    for (std::size_t row = 0; row < side; ++row) {
      for_each_in_row(square, row, [&](std::size_t column, Integer value) {
        rows[row] += value;
        columns[column] += value;
        diagonals[wrap(column + side - row)] += value;
        antidiagonals[wrap(column + row)] += value;
      });
    }
  }

  std::vector<Line> lines() const {
    std::vector<Line> all;
    all.reserve(2 * rows.size() + 2);
    for (std::size_t at = 0; at < rows.size(); ++at) all.push_back({Line::Kind::row, at, rows[at]});
    for (std::size_t at = 0; at < rows.size(); ++at) all.push_back({Line::Kind::column, at, columns[at]});
    all.push_back({Line::Kind::diagonal, 0, diagonals.front()});
    all.push_back({Line::Kind::antidiagonal, 0, antidiagonals.back()});
    return all;
  }

  std::vector<Integer> rows, columns, diagonals, antidiagonals;
};

Integer commonest_sum(const std::vector<Line>& lines) {
  std::map<Integer, std::size_t> counts;
  for (const Line& line : lines) ++counts[line.sum];
  return std::ranges::max_element(lines, {}, [&](const Line& line) { return counts[line.sum]; })->sum;
}

bool holds_each_once(const Matrix& square) {
  std::vector<bool> seen(square.rows * square.rows);
  for (std::size_t row = 0; row < square.rows; ++row) {
    for (std::size_t column = 0; column < square.rows; ++column) {
      const Integer value = square.at(row, column);
      if (value < 1 || value > seen.size() || seen[static_cast<std::size_t>(value - 1)]) return false;
      seen[static_cast<std::size_t>(value - 1)] = true;
    }
  }
  return true;
}

bool is_associative(const Matrix& square) {
  const std::size_t last = square.rows - 1;
  const Integer pair = square.at(0, 0) + square.at(last, last);
  for (std::size_t row = 0; row <= last / 2; ++row) {
    for (std::size_t column = 0; column <= last; ++column) {
      if (square.at(row, column) + square.at(last - row, last - column) != pair) return false;
    }
  }
  return true;
}

}  // namespace

std::string name_of(const Line& line) {
  if (line.kind == Line::Kind::diagonal) return "diagonal";
  if (line.kind == Line::Kind::antidiagonal) return "antidiagonal";
  return (line.kind == Line::Kind::row ? "row " : "column ") + std::to_string(line.index + 1);
}

Verdict check(const Matrix& grid) {
  require_cells(grid);
  if (grid.rows != grid.columns) return {};
  const Sums sums(grid);
  Verdict verdict{.square = true, .differing = sums.lines()};
  verdict.sum = commonest_sum(verdict.differing);
  const auto has_the_sum = [&](Integer sum) { return sum == verdict.sum; };
  std::erase_if(verdict.differing, [&](const Line& line) { return has_the_sum(line.sum); });
  if (!verdict.differing.empty()) return verdict;

  verdict.magic = true;
  verdict.normal = holds_each_once(grid);
  verdict.pandiagonal = std::ranges::all_of(sums.diagonals, has_the_sum) &&
                        std::ranges::all_of(sums.antidiagonals, has_the_sum);
  verdict.associative = is_associative(grid);
  return verdict;
}

}  // namespace nonet::magic
