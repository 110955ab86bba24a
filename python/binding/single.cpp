// Questions about one puzzle. A status crosses as its code.
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <vector>

#include "arrays.hpp"
#include "nonet/canon.hpp"
#include "nonet/generate.hpp"
#include "nonet/rules.hpp"

namespace nonet::python {
namespace {

using Answer = std::pair<int, std::optional<Puzzle>>;

Answer answer(Status status, const std::optional<Grid>& grid, const Puzzle& question) {
  if (!grid) return {static_cast<int>(status), std::nullopt};
  return {static_cast<int>(status), Puzzle{*grid, question.alphabet}};
}

Answer solve_one(const Puzzle& puzzle, bool any, Seconds timeout) {
  const Solution solution = released(timeout, [&](const Budget& budget) {
    return any ? solve_any(puzzle.position, budget) : solve(puzzle.position, budget);
  });
  return answer(solution.status, solution.grid, puzzle);
}

Answer minimize_one(const Puzzle& puzzle, Seconds timeout) {
  const Minimized result =
      released(timeout, [&](const Budget& budget) { return minimize(puzzle.position.givens, budget); });
  return answer(result.status, result.puzzle, puzzle);
}

// The count, whether it is exact, and whether the time ran out.
std::tuple<std::uint64_t, bool, bool> count_one(const Puzzle& puzzle, std::uint64_t limit, Seconds timeout) {
  const Count count = released(
      timeout, [&](const Budget& budget) { return count_solutions(puzzle.position, limit, budget); });
  return {count.solutions, count.ending == Ending::exhausted, count.ending == Ending::timeout};
}

// The solutions, and whether the time ran out.
nb::tuple solutions(const Puzzle& puzzle, std::uint64_t limit, Seconds timeout) {
  std::vector<std::uint8_t> values;
  const auto keep = [&](const Grid& grid) {
    values.insert(values.end(), grid.values().begin(), grid.values().end());
  };
  const Count count = released(
      timeout, [&](const Budget& budget) { return for_each_solution(puzzle.position, limit, keep, budget); });
  return nb::make_tuple(array_of({puzzle.position.shape(), values}), count.ending == Ending::timeout);
}

// The status, whether the time ran out, and the fields of nonet.Rating.
nb::tuple rate_one(const Puzzle& puzzle, std::optional<double> ceiling, std::uint32_t work_limit,
                   Seconds timeout) {
  const RateOptions options = rate_options(ceiling, work_limit);
  const Rating rating =
      released(timeout, [&](const Budget& budget) { return rate(puzzle.position, options, budget); });
  nb::list used;
  for (const Technique technique : rating.techniques) used.append(technique.id());
  return nb::make_tuple(static_cast<int>(rating.status), rating.cutoff == Cutoff::budget,
                        nb::make_tuple(rating.er.value(), rating.ep.value(), rating.ed.value(),
                                       name_of(rating.level()), nb::tuple(used), rating.is_lower_bound()));
}

std::vector<std::pair<std::string, std::string>> clashes(const Puzzle& puzzle) {
  const Shape shape = puzzle.position.shape();
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const Clash clash : find_clashes(puzzle.position.filled))
    pairs.emplace_back(shape.name_of(clash.first), shape.name_of(clash.second));
  return pairs;
}

}  // namespace

void bind_single(nb::module_& module) {
  module.def("solve", solve_one, "position"_a, "any"_a, "timeout"_a.none());
  module.def("minimize", minimize_one, "position"_a, "timeout"_a.none());
  module.def("count", count_one, "position"_a, "limit"_a, "timeout"_a.none());
  module.def("solutions", solutions, "position"_a, "limit"_a, "timeout"_a.none());
  module.def("rate", rate_one, "position"_a, "ceiling"_a.none(), "work_limit"_a, "timeout"_a.none());
  module.def("clashes", clashes);
  module.def("canon",
             [](const Puzzle& puzzle) { return Puzzle{canonical(puzzle.position.givens), puzzle.alphabet}; });
  module.def("fingerprint", [](const Puzzle& puzzle) {
    const Fingerprint bits = fingerprint(puzzle.position.givens);
    return std::pair(bits.high, bits.low);
  });
}

}  // namespace nonet::python
