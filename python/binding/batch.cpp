// Questions about many puzzles: an array in, arrays out.
#include <cmath>
#include <vector>

#include "arrays.hpp"
#include "nonet/canon.hpp"
#include "nonet/explain.hpp"
#include "nonet/generate.hpp"

namespace nonet::python {
namespace {

// A search needs many puzzles at once to keep its lanes full. Other work is dealt finely, as one puzzle may
// take as long as all the rest.
constexpr Share kSearchShare{256, 8192};
constexpr Share kFineShare{1, 128};

using Work = std::function<void(GridSpan, Range, const Budget&)>;

void spread_puzzles(GridSpan puzzles, Share share, const Limits& limits, const Work& work) try {
  spread(puzzles.size(), share, limits, [&](Range range, const Budget& budget) {
    work(puzzles.subspan(range.first, range.count), range, budget);
  });
} catch (const Error&) {
  // The engine counts from the start of the part that it was given.
  require_digits(puzzles);
  throw;
}

Share search_share(GridSpan puzzles) {
  return puzzles.shape().size() <= Shape().size() ? kSearchShare : kFineShare;
}

// Every status is `timeout` until its puzzle has been reached.
class StatusColumn : public Column<std::uint8_t> {
 public:
  explicit StatusColumn(std::size_t size) : Column(size) {
    std::ranges::fill(statuses({0, size}), Status::timeout);
  }
  std::span<Status> statuses(Range range) const {
    return {reinterpret_cast<Status*>(rows(range).data()), range.count};
  }
  void set(std::size_t index, Status status) const { (*this)[index] = static_cast<std::uint8_t>(status); }
};

nb::tuple solve_many(const GridArray& array, std::string_view box, bool keep, bool any,
                     const Limits& limits) {
  const GridSpan puzzles = grids_of(array, box);
  const StatusColumn codes(puzzles.size());
  const Column<std::uint8_t> solutions(puzzles.size(), keep ? puzzles.shape().cell_count() : 0);
  spread_puzzles(puzzles, search_share(puzzles), limits,
                 [&](GridSpan some, Range range, const Budget& budget) {
                   const std::span<Status> statuses = codes.statuses(range);
                   solve(some, statuses, solutions.rows(range), budget);
                   for (std::size_t at = 0; any && at < range.count; ++at) {
                     if (statuses[at] != Status::multiple) continue;
                     const Solution chosen = budget.is_spent() ? Solution() : solve_any(some[at], budget);
                     statuses[at] = chosen.status;
                     if (chosen.grid)
                       std::ranges::copy(chosen.grid->values(), solutions.row(range.first + at).begin());
                   }
                 });
  return nb::make_tuple(solutions.array(), codes.array());
}

// The counts, which are exact, and which ended in time.
nb::tuple count_many(const GridArray& array, std::string_view box, std::uint64_t limit,
                     const Limits& limits) {
  const GridSpan puzzles = grids_of(array, box);
  const Column<std::uint64_t> numbers(puzzles.size());
  const Column<bool> exact(puzzles.size());
  const Column<bool> in_time(puzzles.size());
  const Share share{1, search_share(puzzles).most};
  spread_puzzles(puzzles, share, limits, [&](GridSpan some, Range range, const Budget& budget) {
    std::vector<Count> counts(range.count);
    count_solutions(some, limit, counts, budget);
    for (std::size_t index = range.first; const Count count : counts) {
      numbers[index] = count.solutions;
      exact[index] = count.ending == Ending::exhausted;
      in_time[index++] = count.ending != Ending::timeout;
    }
  });
  return nb::make_tuple(numbers.array(), exact.array(), in_time.array());
}

// The fields of nonet.Ratings.
nb::tuple rate_many(const GridArray& array, std::string_view box, std::optional<double> ceiling,
                    std::uint32_t work_limit, const Limits& limits) {
  const GridSpan puzzles = grids_of(array, box);
  const RateOptions options = rate_options(ceiling, work_limit);
  const Column<double> er(puzzles.size()), ep(puzzles.size()), ed(puzzles.size());
  for (const auto* scores : {&er, &ep, &ed}) std::ranges::fill(scores->rows({0, puzzles.size()}), NAN);
  const Column<bool> lower_bound(puzzles.size());
  const Column<std::uint64_t> used(puzzles.size(), TechniqueSet().words().size());
  const StatusColumn codes(puzzles.size());
  spread_puzzles(puzzles, kFineShare, limits, [&](GridSpan some, Range range, const Budget& budget) {
    std::vector<Rating> ratings(range.count);
    rate(some, ratings, options, budget);
    for (std::size_t at = 0; at < range.count; ++at) {
      const Rating& rating = ratings[at];
      const std::size_t index = range.first + at;
      codes.set(index, rating.cutoff == Cutoff::budget ? Status::timeout : rating.status);
      if (!has_one_solution(rating.status)) continue;
      er[index] = rating.er.value();
      ep[index] = rating.ep.value();
      ed[index] = rating.ed.value();
      lower_bound[index] = rating.is_lower_bound();
      std::ranges::copy(rating.techniques.words(), used.row(index).begin());
    }
  });
  return nb::make_tuple(er.array(), ep.array(), ed.array(), lower_bound.array(), codes.array(), used.array());
}

// The puzzles, blank where there is not exactly one solution, and the statuses.
nb::tuple minimize_many(const GridArray& array, std::string_view box, const Limits& limits) {
  const GridSpan puzzles = grids_of(array, box);
  const Column<std::uint8_t> minimal(puzzles.size(), puzzles.shape().cell_count());
  const StatusColumn codes(puzzles.size());
  spread_puzzles(puzzles, kFineShare, limits, [&](GridSpan some, Range range, const Budget& budget) {
    for (std::size_t index = range.first; const Minimized& result : minimize(some, budget)) {
      if (result.puzzle) std::ranges::copy(result.puzzle->values(), minimal.row(index).begin());
      codes.set(index++, result.status);
    }
  });
  return nb::make_tuple(minimal.array(), codes.array());
}

nb::object canon_many(const GridArray& array, std::string_view box, const Limits& limits) {
  const GridSpan puzzles = grids_of(array, box);
  const Column<std::uint8_t> forms(puzzles.size(), puzzles.shape().cell_count());
  spread_puzzles(puzzles, kFineShare, limits, [&](GridSpan some, Range range, const Budget&) {
    for (std::size_t at = 0; at < range.count; ++at)
      std::ranges::copy(canonical(some[at]).values(), forms.row(range.first + at).begin());
  });
  return forms.array();
}

nb::object fingerprint_many(const GridArray& array, std::string_view box, const Limits& limits) {
  const GridSpan puzzles = grids_of(array, box);
  const Column<std::uint64_t> words(puzzles.size(), 2);
  spread_puzzles(puzzles, kFineShare, limits, [&](GridSpan some, Range range, const Budget&) {
    for (std::size_t at = 0; at < range.count; ++at) {
      const Fingerprint bits = fingerprint(some[at]);
      std::ranges::copy(std::array{bits.high, bits.low}, words.row(range.first + at).begin());
    }
  });
  return words.array();
}

// One entry for each placement and elimination.
struct Path {
  void add(const Step& step, int number, int size) {
    for (const auto& [candidates, sign] :
         {std::pair(&step.placements, 1), std::pair(&step.eliminations, -1)}) {
      for (const Candidate candidate : *candidates) {
        steps.push_back(number);
        techniques.push_back(step.technique.index());
        moves.push_back(sign * (candidate.cell.index() * size + candidate.digit.value()));
      }
    }
  }

  std::vector<std::uint16_t> steps;
  std::vector<std::uint8_t> techniques;
  std::vector<std::int16_t> moves;
};

template <class T>
nb::object joined(const std::vector<Path>& paths, std::vector<T> Path::* field, std::size_t total) {
  const Column<T> column(total);
  auto next = column.rows({0, total}).begin();
  for (const Path& path : paths) next = std::ranges::copy(path.*field, next).out;
  return column.array();
}

// The fields of nonet.Paths.
nb::tuple paths(const GridArray& array, std::string_view box, std::string_view order,
                std::uint32_t work_limit, const Limits& limits) {
  const GridSpan puzzles = grids_of(array, box);
  const ExplainOptions options{.order = parse_order(order), .work_limit = work_limit};
  std::vector<Path> found(puzzles.size());
  const Column<bool> solved(puzzles.size());
  spread_puzzles(puzzles, kFineShare, limits, [&](GridSpan some, Range range, const Budget& budget) {
    for (std::size_t at = 0; at < range.count; ++at) {
      const Explanation explanation = explain(some[at], options, budget);
      solved[range.first + at] = explanation.solved();
      for (int number = 0; const Step& step : explanation.steps)
        found[range.first + at].add(step, number++, puzzles.shape().size());
    }
  });
  const Column<std::int64_t> offsets(found.size() + 1);
  for (std::size_t at = 0; at < found.size(); ++at)
    offsets[at + 1] = offsets[at] + std::ssize(found[at].moves);
  const std::size_t total = offsets[found.size()];
  return nb::make_tuple(offsets.array(), joined(found, &Path::steps, total),
                        joined(found, &Path::techniques, total), joined(found, &Path::moves, total),
                        solved.array());
}

}  // namespace

void bind_batch(nb::module_& module) {
  nb::class_<Limits>(module, "Limits")
      .def(nb::init<int, Seconds, Seconds>(), "threads"_a, "timeout"_a.none(), "timeout_each"_a.none());
  module.def("solve_many", solve_many);
  module.def("count_many", count_many);
  module.def("rate_many", rate_many, "array"_a, "box"_a, "ceiling"_a.none(), "work_limit"_a, "limits"_a);
  module.def("minimize_many", minimize_many);
  module.def("canon_many", canon_many);
  module.def("fingerprint_many", fingerprint_many);
  module.def("paths", paths);
}

}  // namespace nonet::python
