// Lines that hold no puzzle: comments, titles, counts and the remarks of other programs.
#pragma once

#include <string_view>

#include "formats/context.hpp"

namespace nonet::formats {

/// Whether the line is empty, a comment or a remark.
bool skip_comment(Context& context, std::string_view line);

/// For a line that no format wants. Throws Error unless it is a title or a border.
void skip_title(Context& context, std::string_view line);

/// One of the sentences that QQWing prints after a puzzle.
bool is_qqwing_prose(std::string_view line);

}  // namespace nonet::formats
