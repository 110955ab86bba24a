#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "magic/pace.hpp"
#include "nonet/matrix.hpp"

namespace nonet::magic {

/// Tells from a window's four corners alone whether it may be magic. It never turns down one that is, and
/// passes about one in 2^31 of the others.
class Fingerprints {
 public:
  explicit Fingerprints(const Matrix& grid);

  /// Must come first. False if the budget ran out.
  bool compute(Pace& pace);

  /// The first left column in [from, to) of a window that may be magic, else `to`.
  std::size_t find_magic(std::size_t top, std::size_t size, std::size_t from, std::size_t to) const;

  /// The same for rows `top` to `bottom` that may have equal sums over `width` columns.
  std::size_t find_equal_rows(std::size_t top, std::size_t bottom, std::size_t width, std::size_t from,
                              std::size_t to) const;

 private:
  enum Plane : std::uint8_t { top_left, top_right, bottom_left, bottom_right, row_terms, plane_count };

  std::uint32_t* at(Plane plane, std::size_t row) const {
    return planes_.get() + (plane * grid_.rows + row) * (grid_.columns + 1);
  }

  Matrix grid_;
  std::unique_ptr<std::uint32_t[]> planes_;
};

}  // namespace nonet::magic
