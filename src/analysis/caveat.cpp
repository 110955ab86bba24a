#include "nonet/caveat.hpp"

#include "nonet/solve.hpp"

namespace nonet {

std::string explain_caveat(const Position& position, std::string_view caveat, const Budget& budget) {
  // A puzzle that lacks some of its rules shows a second solution far sooner.
  constexpr double kSeconds = 1;
  const Status status = solve(position, budget.within(kSeconds)).status;
  if (has_one_solution(status) || status == Status::timeout) return "";
  const std::string fault = status == Status::multiple ? "several solutions" : "no solution";
  return "the puzzle has " + fault + "; " + std::string(caveat);
}

}  // namespace nonet
