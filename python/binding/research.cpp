// Neighbours and data sets.
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <vector>

#include "arrays.hpp"
#include "nonet/data_set.hpp"

namespace nonet::python {
namespace {

// For puzzles of one shape: the givens of the neighbours, the index of the puzzle that each came from, and
// how many puzzles were finished. A neighbour has the rules of its puzzle.
nb::tuple vary(const std::vector<Puzzle>& puzzles, std::string_view box, const nb::dict& options,
               Seconds timeout) {
  const auto request = request_of<VaryRequest>(options);
  std::vector<std::uint8_t> values;
  std::vector<std::size_t> inputs;
  const std::size_t done = without_gil(timeout, 1, [&](const Budget& budget) {
    std::vector<Position> clues;
    clues.reserve(puzzles.size());
    for (const Puzzle& puzzle : puzzles) clues.push_back(clues_of(puzzle.position, budget));
    const auto visit = [&](std::size_t input, const Position& neighbour) {
      values.insert(values.end(), neighbour.givens.values().begin(), neighbour.givens.values().end());
      inputs.push_back(input);
    };
    return for_each_neighbour(clues, request.options, visit, budget);
  });
  return nb::make_tuple(array_of({Shape::parse(box), values}), inputs, done);
}

struct Recipe {
  Shape shape;
  DataSet set;
};

void open(Recipe* self, std::string_view box, std::uint64_t seed,
          const std::vector<std::pair<std::string, std::uint64_t>>& quotas,
          const std::optional<std::string>& clues, const std::vector<std::pair<std::string, double>>& splits,
          const GridArray& excluded, Seconds timeout_each) {
  DataSetOptions options = {.shape = Shape::parse(box), .seed = seed, .splits = {}};
  for (const auto& [level, count] : quotas) options.quotas.push_back({parse_level(level), count});
  if (clues) options.clues = parse_clue_interval(*clues);
  for (const auto& [name, share] : splits) options.splits.push_back({name, share});
  const GridSpan grids = grids_of(excluded, box);
  for (std::size_t at = 0; at < grids.size(); ++at) options.excluded.push_back(grids[at]);
  options.patience = timeout_each.value_or(options.patience);
  new (self) Recipe{options.shape, DataSet(options)};
}

// Puzzles, solutions, ratings and the places of splits. A row that was not made has a blank solution.
nb::tuple make_rows(const Recipe& recipe, std::uint64_t first, std::size_t count, const Limits& limits) {
  const std::size_t cells = recipe.shape.cell_count();
  const Column<std::uint8_t> puzzles(count, cells), solutions(count, cells);
  const Column<double> er(count);
  const Column<std::uint64_t> splits(count);
  std::atomic<bool> has_failed = false;
  run_in_chunks(count, {1, 1}, limits, [&](Range range, const Budget& budget) {
    const std::optional<DataRow> row =
        has_failed ? std::nullopt : recipe.set.row(first + range.first, budget);
    if (!row) return has_failed.store(true);
    std::ranges::copy(row->made.puzzle.values(), puzzles.row(range.first).begin());
    std::ranges::copy(row->made.solution.values(), solutions.row(range.first).begin());
    er[range.first] = row->made.er.value_or(Score()).value();
    splits[range.first] = row->split;
  });
  return nb::make_tuple(puzzles.array(), solutions.array(), er.array(), splits.array());
}

}  // namespace

void bind_research(nb::module_& module) {
  module.def("vary", vary, "puzzles"_a, "box"_a, "options"_a, "timeout"_a.none());
  nb::class_<Recipe>(module, "DataSet")
      .def("__init__", open, "box"_a, "seed"_a, "quotas"_a, "clues"_a.none(), "splits"_a, "excluded"_a,
           "timeout_each"_a.none())
      .def("size", [](const Recipe& self) { return self.set.size(); })
      .def("rows", make_rows);
}

}  // namespace nonet::python
