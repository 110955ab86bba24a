#pragma once

#include <span>
#include <string_view>

#include "formats/kinds/kinds.hpp"

namespace nonet::formats {

struct InputKind {
  Read* read;
  /// The values of `ReadOptions::format` that it serves, with spaces between them.
  std::string_view names;
};

/// In the order in which they are offered a line. JSON comes before them all.
std::span<const InputKind> input_kinds();

}  // namespace nonet::formats
