#pragma once

#include <cstddef>
#include <optional>

#include "formats/text/lines.hpp"

namespace nonet::formats {

inline constexpr int kDeepestJson = 64;

/// The length of the JSON value that starts `offset` bytes into `lines.buffered()`, reading as much as that
/// takes. It only pairs brackets and quotes, so that a parser gets one value of bounded size and depth.
/// A value that is cut short ends with its input, or before a line that starts a new object in the margin.
/// Nothing if it is longer than `Lines::kLongestRecord`. Throws FatalError if it nests too deeply.
std::optional<std::size_t> json_extent(Lines& lines, std::size_t offset);

}  // namespace nonet::formats
