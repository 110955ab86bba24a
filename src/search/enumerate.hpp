#pragma once

#include "search/search.hpp"

namespace nonet {

/// One solution, chosen by the candidates alone, of which there must be some. Nothing if the budget ran out.
std::optional<Grid> chosen_solution(Candidates candidates, const Budget& budget);

}  // namespace nonet
