#pragma once

#include <string_view>

#include "formats/context.hpp"

namespace nonet::formats {

/// Is offered the start of a line that has not been taken, since JSON has no limit on lines. If JSON starts
/// there, it sets `context.resume` to read it.
bool open_json(Context& context, std::string_view line);

}  // namespace nonet::formats
