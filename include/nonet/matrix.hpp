// Grids of integers of any size, in which magic.hpp looks for magic squares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "nonet/error.hpp"

namespace nonet::magic {

/// Holds every signed and unsigned 64-bit integer, and the sum of any line of them.
__extension__ using Integer = __int128;

std::string to_string(Integer value);

/// The most cells that are held in memory at once. Counting and finding have no such limit.
inline constexpr std::size_t kMaxHeldCells = 100'000'000;

/// How a matrix stores a number, in the machine's byte order. An `i128` must fit `i64` or `u64`.
enum class Element : std::uint8_t { i8, u8, i16, u16, i32, u32, i64, u64, i128 };

template <class T>
  requires std::is_integral_v<T> || std::is_same_v<T, Integer>
constexpr Element element_of() {
  constexpr bool kSigned = T(-1) < T(0);
  if (sizeof(T) == 1) return kSigned ? Element::i8 : Element::u8;
  if (sizeof(T) == 2) return kSigned ? Element::i16 : Element::u16;
  if (sizeof(T) == 4) return kSigned ? Element::i32 : Element::u32;
  if (sizeof(T) == 8) return kSigned ? Element::i64 : Element::u64;
  return Element::i128;
}

/// A cell of a matrix, counted from 0.
struct Place {
  std::uint64_t row = 0;
  std::uint64_t column = 0;
  friend constexpr bool operator==(Place, Place) = default;
};

/// "r4c7", counted from 1.
std::string name_of(Place place);

/// Rows of integers in someone else's memory, described as NumPy describes an array. Strides are in
/// bytes and may be negative, and nothing needs to be aligned.
struct Matrix {
  /// Rows that stand end to end. Throws Error unless `cells` holds a whole number of them.
  template <class T>
  static Matrix of(std::span<const T> cells, std::size_t columns) {
    if (columns == 0 ? !cells.empty() : cells.size() % columns != 0) throw Error("the last row is cut short");
    return {reinterpret_cast<const std::byte*>(cells.data()), element_of<T>(),
            columns == 0 ? 0 : cells.size() / columns,        columns,
            static_cast<std::ptrdiff_t>(columns * sizeof(T)), sizeof(T)};
  }
  template <class T>
  static Matrix of(const std::vector<T>& cells, std::size_t columns) {
    return of(std::span(cells), columns);
  }

  const std::byte* address(std::size_t row, std::size_t column = 0) const {
    return data + static_cast<std::ptrdiff_t>(row) * row_stride +
           static_cast<std::ptrdiff_t>(column) * column_stride;
  }
  Integer at(std::size_t row, std::size_t column) const;

  /// The part that starts at a cell, which must lie within this matrix.
  Matrix part(std::size_t top, std::size_t left, std::size_t height, std::size_t width) const {
    return {address(top, left), element, height, width, row_stride, column_stride};
  }
  Matrix transposed() const { return {data, element, columns, rows, column_stride, row_stride}; }

  const std::byte* data = nullptr;
  Element element = Element::u8;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::ptrdiff_t row_stride = 0;
  std::ptrdiff_t column_stride = 0;
};

/// Owns a matrix that grows by rows, in cells no wider than its numbers need.
class Table {
 public:
  /// Throws Error if the rows are of another length than those before, or past kMaxHeldCells.
  void append(const Matrix& rows);

  /// Valid until the next `append`.
  Matrix matrix() const;

 private:
  std::variant<std::vector<std::uint8_t>, std::vector<std::int32_t>, std::vector<std::int64_t>,
               std::vector<Integer>>
      cells_;
  std::size_t columns_ = 0;
};

}  // namespace nonet::magic
