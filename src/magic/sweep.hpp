#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "nonet/matrix.hpp"

namespace nonet::magic {

/// Moves a band of windows down a grid, looking for normal magic squares.
class Sweep {
 public:
  virtual ~Sweep() = default;

  /// Takes the next row, and counts the squares that end on it. `marks`, unless null, gets a byte for each
  /// window: 255 if it is one, else 0. Before there are enough rows it may be left as it is.
  virtual std::size_t add(const Matrix& rows, std::size_t row, std::uint8_t* marks) = 0;

  /// Copies whatever it still needs of the rows that it was given.
  virtual void release() {}
};

/// For 3x3 windows, on three or more columns.
std::unique_ptr<Sweep> lo_shu_sweep(std::size_t columns);

/// For windows of any size, on at least so many columns.
std::unique_ptr<Sweep> general_sweep(std::size_t size, std::size_t columns);

}  // namespace nonet::magic
