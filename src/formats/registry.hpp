#pragma once

#include <span>
#include <string_view>

#include "formats/context.hpp"

namespace nonet::formats {

/// A reader is offered a line that has just been taken, and may take more. It throws Error for a record that
/// is of its kind but cannot be read, having taken all the lines of that record.
using Read = Outcome(Context& context, std::string_view line, Record& record);

struct InputKind {
  Read* read;
  /// The values of `ReadOptions::format` that it serves, with spaces between them.
  std::string_view names;
};

/// In the order in which they are offered a line. JSON comes before them all.
std::span<const InputKind> input_kinds();

}  // namespace nonet::formats
