// The vector loops of the magic-square searches.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "nonet/matrix.hpp"

namespace nonet::magic {

/// Copies a row into bytes, with 0 for each number outside 1 to 9.
void narrow_row(const Matrix& grid, std::size_t row, std::uint8_t* out);

/// Counts the normal magic squares among the first `windows` 3x3 windows of three rows. `marks`, unless
/// null, gets a byte for each window: 255 if it is one, else 0.
std::size_t count_lo_shu(const std::array<const std::uint8_t*, 3>& rows, std::size_t windows,
                         std::uint8_t* marks);

/// Four arrays of numbers below a modulus, which is below 2^31.
struct Corners {
  const std::uint32_t* top_left;
  const std::uint32_t* top_right;
  const std::uint32_t* bottom_left;
  const std::uint32_t* bottom_right;
};

/// The first index from `from` at which top left + bottom right = top right + bottom left, else `to`.
std::size_t find_balance(const Corners& corners, std::uint32_t modulus, std::size_t from, std::size_t to);

}  // namespace nonet::magic
