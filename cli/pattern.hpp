#pragma once

#include <optional>
#include <string>

#include "nonet/grid.hpp"

namespace nonet::cli {

/// A grid that is filled where the pattern has a clue. `argument` is a mask or a puzzle, typed in place or
/// in a file. In a mask any character but `.`, `0`, `-` and `_` marks a clue. Throws if it cannot be read.
Grid read_pattern(const std::string& argument, std::optional<Shape> shape);

}  // namespace nonet::cli
