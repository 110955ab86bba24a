// Questions about one puzzle. A status goes to Python as its index in nonet.STATUSES.
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <vector>

#include "arrays.hpp"
#include "nonet/canon.hpp"
#include "nonet/rules.hpp"

namespace nonet::python {
namespace {

using GridAnswer = std::pair<int, std::optional<Puzzle>>;

GridAnswer solve_one(const Puzzle& puzzle, const nb::dict& options, Seconds timeout, Threads threads) {
  const SolveRequest request = request_of<SolveRequest>(options);
  if (request.all) throw Error("nonet.solutions gives all solutions");
  const Solution solution = without_gil(
      timeout, threads, [&](const Budget& budget) { return request.run(puzzle.position, budget); });
  if (!solution.grid) return {static_cast<int>(solution.status), std::nullopt};
  return {static_cast<int>(solution.status), Puzzle{*solution.grid, puzzle.alphabet}};
}

std::string_view check_one(const Puzzle& puzzle, const nb::dict& options, Seconds timeout, Threads threads) {
  const CheckRequest request = request_of<CheckRequest>(options);
  return CheckRequest::word_for(without_gil(
      timeout, threads, [&](const Budget& budget) { return request.run(puzzle.position, budget); }));
}

GridAnswer minimize_one(const Puzzle& puzzle, const nb::dict& options, Seconds timeout, Threads threads) {
  const MinimizeRequest request = request_of<MinimizeRequest>(options);
  const Minimized result = without_gil(
      timeout, threads, [&](const Budget& budget) { return request.run(puzzle.position, budget); });
  if (!result.puzzle) return {static_cast<int>(result.status), std::nullopt};
  return {static_cast<int>(result.status), Puzzle{result.position(), puzzle.alphabet}};
}

// The count, whether it is exact, and whether the time ran out.
std::tuple<std::uint64_t, bool, bool> count_one(const Puzzle& puzzle, const nb::dict& options,
                                                Seconds timeout, Threads threads) {
  const CountRequest request = request_of<CountRequest>(options);
  const Count count = without_gil(timeout, threads,
                                  [&](const Budget& budget) { return request.run(puzzle.position, budget); });
  return {count.solutions, count.ending == Ending::exhausted, count.ending == Ending::timeout};
}

// The solutions, and whether the time ran out.
nb::tuple solutions(const Puzzle& puzzle, const nb::dict& options, Seconds timeout, Threads threads) {
  const SolveRequest request = request_of<SolveRequest>(options);
  std::vector<std::uint8_t> values;
  const auto keep = [&](const Grid& grid) {
    values.insert(values.end(), grid.values().begin(), grid.values().end());
  };
  const std::optional<Status> ending = without_gil(
      timeout, threads, [&](const Budget& budget) { return request.list(puzzle.position, budget, keep); });
  return nb::make_tuple(array_of({puzzle.position.shape(), values}), ending == Status::timeout);
}

// The status, whether the time ran out, the fields of nonet.Rating, and those of the effort or None.
nb::tuple rate_one(const Puzzle& puzzle, const nb::dict& options, Seconds timeout, Threads threads) {
  const RateRequest request = request_of<RateRequest>(options);
  const Rated rated = without_gil(timeout, threads,
                                  [&](const Budget& budget) { return request.run(puzzle.position, budget); });
  const Rating& rating = rated.rating;
  nb::list used;
  for (const Technique technique : rating.techniques) used.append(technique.id());
  nb::object effort = nb::none();
  if (rated.has_effort())
    effort = nb::make_tuple(rated.effort->effort, rated.effort->steps, rated.effort->bottlenecks);
  return nb::make_tuple(static_cast<int>(rating.status), timed_out(rated),
                        nb::make_tuple(rating.er.value(), rating.ep.value(), rating.ed.value(),
                                       name_of(rating.level()), nb::tuple(used), rating.is_lower_bound()),
                        effort);
}

std::vector<std::pair<std::string, std::string>> clashes(const Puzzle& puzzle) {
  const Shape shape = puzzle.position.shape();
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const Clash clash : find_clashes(puzzle.position))
    pairs.emplace_back(shape.name_of(clash.first), shape.name_of(clash.second));
  return pairs;
}

}  // namespace

void bind_single(nb::module_& module) {
  const auto define = [&](const char* name, auto function) {
    module.def(name, function, "position"_a, "options"_a, "timeout"_a.none(), "threads"_a.none());
  };
  define("solve", solve_one);
  define("check", check_one);
  define("minimize", minimize_one);
  define("count", count_one);
  define("solutions", solutions);
  define("rate", rate_one);
  module.def("clashes", clashes);
  module.def("describe_clashes", [](const Puzzle& puzzle) { return describe_clashes(puzzle.position); });
  module.def("canon", [](const Puzzle& puzzle, const nb::dict& options) {
    return Puzzle{request_of<CanonRequest>(options).run(puzzle.position, {}), puzzle.alphabet};
  });
  module.def("shuffle", [](const Puzzle& puzzle, const nb::dict& options) {
    const std::uint64_t seed = request_of<ShuffleRequest>(options).seed;
    return Puzzle{shuffled(classic_clues_of(puzzle.position, "shuffle"), seed, 0), puzzle.alphabet};
  });
  module.def("fingerprint", [](const Puzzle& puzzle) {
    const Fingerprint bits = fingerprint(classic_clues_of(puzzle.position, "fingerprint"));
    return std::pair(bits.high, bits.low);
  });
}

}  // namespace nonet::python
