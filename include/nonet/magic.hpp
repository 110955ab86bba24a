// Magic squares. A square is *magic* if its rows, its columns and both diagonals have one sum, and a magic
// square of side K is *normal* if it holds 1 to K*K once each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "nonet/budget.hpp"
#include "nonet/matrix.hpp"

namespace nonet::magic {

/// The longest side of a window to look for, or of a square to make.
inline constexpr std::size_t kMaxOrder = 10'000;

/// Finds the normal magic windows of one size in a grid that arrives a few rows at a time. It keeps only as
/// many rows as a window has.
class Finder {
 public:
  using Visit = std::function<void(Place)>;

  /// `visit`, if given, gets the top-left cell of each window in reading order.
  /// Throws Error unless `size` is from 1 to kMaxOrder.
  explicit Finder(std::size_t size = 3, Visit visit = {});
  ~Finder();

  /// Takes the next rows, which need not outlive the call. False if the budget ran out before the last.
  /// Throws Error if they are of another length than those before.
  bool add(const Matrix& rows, const Budget& budget = {});

  /// How many windows there have been so far.
  std::uint64_t count() const { return count_; }

 private:
  struct Search;

  std::size_t size_;
  Visit visit_;
  std::unique_ptr<Search> search_;
  std::uint64_t rows_ = 0;
  std::uint64_t count_ = 0;
};

/// How many windows of this size, overlapping or not, are normal magic squares.
/// Nothing if the budget ran out.
std::optional<std::uint64_t> count(const Matrix& grid, std::size_t size = 3, const Budget& budget = {});

/// Their top-left cells in reading order. Nothing if the budget ran out.
std::optional<std::vector<Place>> find(const Matrix& grid, std::size_t size = 3, const Budget& budget = {});

struct Window {
  Place top_left;
  std::size_t size = 0;
  /// Of each line.
  Integer sum = 0;
  friend constexpr bool operator==(const Window&, const Window&) = default;
};

/// The largest magic window, normal or not; of several, the first in reading order. Nothing if the budget
/// ran out. It takes 20 bytes a cell. Throws Error on an empty grid, or one past kMaxHeldCells.
std::optional<Window> largest(const Matrix& grid, const Budget& budget = {});

/// A row, column or diagonal of a square, with its sum.
struct Line {
  enum class Kind : std::uint8_t { row, column, diagonal, antidiagonal };

  Kind kind = Kind::row;
  std::size_t index = 0;
  Integer sum = 0;
  friend constexpr bool operator==(const Line&, const Line&) = default;
};

/// "row 2", "column 5", "diagonal" (from the top left), "antidiagonal".
std::string name_of(const Line& line);

/// What a whole grid is. Only a magic square is called normal, pandiagonal or associative.
struct Verdict {
  bool square = false;
  bool magic = false;
  bool normal = false;
  /// The diagonals that wrap around the edges have the sum too.
  bool pandiagonal = false;
  /// All pairs of cells opposite each other about the centre have one sum.
  bool associative = false;
  /// The sum that most lines of a square have; in a tie, that of the first of them.
  Integer sum = 0;
  /// The lines with another sum: rows, then columns, then diagonals.
  std::vector<Line> differing;
};

/// Throws Error on an empty grid.
Verdict check(const Matrix& grid);

/// A normal magic square, row after row. Throws Error for orders 0 and 2, and past kMaxOrder.
std::vector<std::uint32_t> make(std::size_t order);

}  // namespace nonet::magic
