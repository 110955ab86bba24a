#pragma once

#include <functional>

#include "request.hpp"

namespace nonet::web {

/// Appends a line of JSON for each grid.
using AnswerGrids = std::function<void(GridSpan, const Budget&, std::string& lines)>;
using AnswerPosition = std::function<std::string(const Position&, const Budget&)>;

/// A list with an answer, or {line, error}, for each record of the subject. Plain grids are answered
/// together.
std::string answer_many(const Request& request, const AnswerGrids& answer_grids,
                        const AnswerPosition& answer_one);

}  // namespace nonet::web
