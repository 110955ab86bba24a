#pragma once

#include "nonet/shape.hpp"

namespace nonet {

/// How many rows make a band, or how many columns a stack.
constexpr int chute_width(Shape shape, HouseKind lines) {
  return lines == HouseKind::row ? shape.box_rows() : shape.box_columns();
}

}  // namespace nonet
