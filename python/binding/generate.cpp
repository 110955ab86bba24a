#include "nonet/generate.hpp"

#include <nanobind/stl/vector.h>

#include <cmath>
#include <vector>

#include "arrays.hpp"
#include "nonet/read.hpp"

namespace nonet::python {
namespace {

using Text = std::optional<std::string_view>;

// A Generator does not tell what it was asked for.
struct Request {
  GenerateOptions options;
  Generator generator;
};

void open(Request* self, Box box, std::uint64_t seed, Text level, Text rating, Text technique, Text clues,
          Text symmetry, const Puzzle* pattern, bool minimal, bool sparse, bool practice, Seconds patience) {
  GenerateOptions options{
      .shape = pattern != nullptr ? pattern->position.shape() : shape_of(box).value_or(Shape()),
      .seed = seed,
      .sparse = sparse,
      .minimal = minimal,
      .practice = practice};
  if (level) options.set_level(*level);
  if (rating) options.rating = parse_rating_interval(*rating);
  if (technique) options.technique = Technique::parse(*technique);
  if (clues) options.clues = parse_clue_interval(*clues);
  if (symmetry) options.symmetry = parse_symmetry(*symmetry);
  if (pattern != nullptr) options.pattern = pattern->position.givens.filled_cells();
  options.patience = patience.value_or(options.patience);
  new (self) Request{options, Generator(options)};
}

// Puzzles, solutions, ratings and practice positions. A puzzle that was not found has a blank solution, and
// none after it is looked for.
nb::tuple make(const Request& request, std::uint64_t start, std::size_t count, const Limits& limits) {
  const std::size_t cells = request.options.shape.cell_count();
  const Column<std::uint8_t> puzzles(count, cells), solutions(count, cells);
  const Column<double> er(count);
  std::vector<Puzzle> practice(request.options.practice ? count : 0);
  const auto store = [&](const Generated& made) {
    const std::size_t index = made.index - start;
    std::ranges::copy(made.puzzle.values(), puzzles.row(index).begin());
    std::ranges::copy(made.solution.values(), solutions.row(index).begin());
    er[index] = made.er ? made.er->value() : NAN;
    if (made.practice) practice[index] = {*made.practice};
  };
  std::atomic<std::size_t> gap = count;
  const std::size_t batch = request.generator.batch_size();
  spread(count, {batch, batch == 1 ? 1 : 8 * batch}, limits, [&](Range range, const Budget& budget) {
    if (gap < range.first) return;
    Budget own = budget;
    own.cancelled = [&] { return gap < range.first || budget.cancelled(); };
    if (request.generator.make(start + range.first, range.count, store, own) == range.count) return;
    for (std::size_t known = gap; range.first < known && !gap.compare_exchange_weak(known, range.first);) {
    }
  });
  return nb::make_tuple(puzzles.array(), solutions.array(), er.array(), practice);
}

}  // namespace

void bind_generate(nb::module_& module) {
  nb::class_<Request>(module, "Generator")
      .def("__init__", open, "box"_a.none(), "seed"_a, "level"_a.none(), "rating"_a.none(),
           "technique"_a.none(), "clues"_a.none(), "symmetry"_a.none(), "pattern"_a.none(), "minimal"_a,
           "sparse"_a, "practice"_a, "patience"_a.none())
      .def("make", make)
      .def("box", [](const Request& self) { return self.options.shape.name(); })
      .def("advice", [](const Request& self) { return self.generator.advice(); });
  module.def(
      "read_pattern",
      [](std::string_view text, Box box) { return Puzzle{read_pattern(text, shape_of(box))}; }, "text"_a,
      "box"_a.none());
}

}  // namespace nonet::python
