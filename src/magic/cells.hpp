// Reading a Matrix, whatever its element.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "nonet/matrix.hpp"

namespace nonet::magic {

/// Calls `use` with a zero of the element's type.
template <class Use>
auto with_element(Element element, const Use& use) {
  switch (element) {
    // NOLINTNEXTLINE(bugprone-branch-clone): the types differ.
    case Element::i8:
      return use(std::int8_t{});
    case Element::u8:
      return use(std::uint8_t{});
    case Element::i16:
      return use(std::int16_t{});
    case Element::u16:
      return use(std::uint16_t{});
    case Element::i32:
      return use(std::int32_t{});
    case Element::u32:
      return use(std::uint32_t{});
    case Element::i64:
      return use(std::int64_t{});
    case Element::u64:
      return use(std::uint64_t{});
    default:
      return use(Integer{});
  }
}

template <class T>
T load(const std::byte* address) {
  T value;
  std::memcpy(&value, address, sizeof value);
  return value;
}

/// Calls `use(column, value)` along a row, with the value in its own type.
template <class Use>
void for_each_in_row(const Matrix& grid, std::size_t row, const Use& use) {
  with_element(grid.element, [&, grid]<class T>(T) {
    for (std::size_t column = 0; column < grid.columns; ++column) {
      use(column, load<T>(grid.address(row, column)));
    }
  });
}

/// Throws Error unless a row is as long as those before it.
void require_width(std::size_t columns, std::size_t expected);
/// Throws Error on an empty grid.
void require_cells(const Matrix& grid);
/// Throws Error past kMaxHeldCells.
void require_room(std::size_t rows, std::size_t columns);

}  // namespace nonet::magic
