#pragma once

#include "formats/context.hpp"

namespace nonet::formats {

/// Reads a drawn grid from `context.start` on.
Outcome read_grid(Context& context, Record& record);

}  // namespace nonet::formats
