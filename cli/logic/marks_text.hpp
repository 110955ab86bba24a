// A step on the pencil marks, drawn in characters.
#pragma once

#include <string>

#include "nonet/alphabet.hpp"
#include "nonet/step.hpp"

namespace nonet::cli {

/// The position's pencil marks, with the step marked on them in signs and, if wanted, in colour.
std::string draw_marks(const Position& position, const Step& step, Alphabet alphabet, bool colour);

/// What those signs mean, as a line.
inline constexpr const char* kMarksLegend =
    "=5 is filled, +5 is placed, -5 is removed, and *5 is part of the pattern.";

}  // namespace nonet::cli
