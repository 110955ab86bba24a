// How commands that give steps draw them. nonet-print does the drawing (print/steps.cpp), and nonet hands
// over to it (lean/print.cpp).
#pragma once

#include <optional>
#include <string>

#include "logic/step_options.hpp"
#include "nonet/print.hpp"

namespace nonet::cli {

/// By the ending of a file's name, in either case.
std::optional<print::Format> drawing_format(const std::string& file);

enum class Steps { in_sequence, side_by_side };

/// `explain`, `hint` or `all_steps`.
using FindSteps = Explanation (*)(const Position&, const ExplainOptions&, const Budget&);

/// Draws the steps of every input into `options.run.output`, which has a `drawing_format`.
Exit draw_steps(const StepOptions& options, FindSteps find, Steps steps);

}  // namespace nonet::cli
