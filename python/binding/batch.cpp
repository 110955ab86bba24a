// Questions about many puzzles: an array in, arrays out.
#include <nanobind/stl/vector.h>

#include <cmath>
#include <vector>

#include "arrays.hpp"
#include "nonet/canon.hpp"
#include "nonet/rules.hpp"

namespace nonet::python {
namespace {

// A search needs many puzzles at once to keep its lanes full. Other work is dealt finely, as one puzzle may
// take as long as all the rest.
constexpr ChunkSize kSearchChunks{256, 8192};
constexpr ChunkSize kSmallChunks{1, 128};

// Grids of one shape, with the rules of each unless all are classic.
class PuzzleArray {
 public:
  PuzzleArray(GridArray array, std::string_view box, std::vector<std::string> rules)
      : array_(std::move(array)), grids_(grids_of(array_, box)), rules_(std::move(rules)) {
    if (!rules_.empty() && rules_.size() != size()) throw Error("a batch needs the rules of each puzzle");
  }

  std::size_t size() const { return grids_.size(); }
  Shape shape() const { return grids_.shape(); }
  ChunkSize search_chunks() const {
    const bool has_one_rule =
        rules_.empty() || std::ranges::count(rules_, rules_.front()) == std::ssize(rules_);
    return shape().size() <= Shape().size() && has_one_rule ? kSearchChunks : kSmallChunks;
  }

  /// Deals the puzzles to threads, in ranges that have the same rules.
  void run_in_chunks(ChunkSize chunks, const Limits& limits,
                     const std::function<void(const PuzzleSpan&, Range, const Budget&)>& work) const try {
    python::run_in_chunks(size(), chunks, limits, [&](Range range, const Budget& budget) {
      for (std::size_t first = range.first, end = first + range.count; first < end;) {
        const Range alike{first, count_alike(first, end)};
        work({grids_.subspan(first, alike.count), variant_of(first)}, alike, budget);
        first += alike.count;
      }
    });
  } catch (const Error&) {
    // The engine's error numbers the puzzle within its chunk. This throws one with its index in the batch.
    require_digits(grids_);
    throw;
  }

 private:
  std::size_t count_alike(std::size_t first, std::size_t end) const {
    std::size_t next = rules_.empty() ? end : first;
    while (next < end && rules_[next] == rules_[first]) ++next;
    return next - first;
  }

  std::shared_ptr<const Rules> variant_of(std::size_t index) const {
    if (rules_.empty() || rules_[index].empty()) return nullptr;
    return make_variant(shape(), parse_clues(rules_[index], shape()));
  }

  GridArray array_;
  GridSpan grids_;
  std::vector<std::string> rules_;
};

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

nb::tuple solve_many(const PuzzleArray& puzzles, const nb::dict& options, const Limits& limits) {
  const SolveRequest request = request_of<SolveRequest>(options);
  if (request.all) throw Error("nonet.solutions gives all solutions");
  const StatusColumn codes(puzzles.size());
  const Column<std::uint8_t> solutions(puzzles.size(), puzzles.shape().cell_count());
  puzzles.run_in_chunks(puzzles.search_chunks(), limits,
                        [&](const PuzzleSpan& some, Range range, const Budget& budget) {
                          request.run_all(some, codes.statuses(range), solutions.rows(range), budget);
                        });
  return nb::make_tuple(solutions.array(), codes.array());
}

// The codes of the statuses. "valid" has the one after the last.
nb::object check_many(const PuzzleArray& puzzles, const nb::dict& options, const Limits& limits) {
  constexpr auto kValid = static_cast<std::uint8_t>(Status::timeout) + 1;
  const CheckRequest request = request_of<CheckRequest>(options);
  const StatusColumn codes(puzzles.size());
  puzzles.run_in_chunks(puzzles.search_chunks(), limits,
                        [&](const PuzzleSpan& some, Range range, const Budget& budget) {
                          for (std::size_t index = range.first;
                               const std::optional<Status> status : request.run_all(some, budget))
                            codes[index++] = status ? static_cast<std::uint8_t>(*status) : kValid;
                        });
  return codes.array();
}

// The counts, which are exact, and which ended in time.
nb::tuple count_many(const PuzzleArray& puzzles, const nb::dict& options, const Limits& limits) {
  const CountRequest request = request_of<CountRequest>(options);
  const Column<std::uint64_t> numbers(puzzles.size());
  const Column<bool> exact(puzzles.size());
  const Column<bool> in_time(puzzles.size());
  const ChunkSize chunks{1, puzzles.search_chunks().most};
  puzzles.run_in_chunks(chunks, limits, [&](const PuzzleSpan& some, Range range, const Budget& budget) {
    for (std::size_t index = range.first; const Count count : request.run_all(some, budget)) {
      numbers[index] = count.solutions;
      exact[index] = count.ending == Ending::exhausted;
      in_time[index++] = count.ending != Ending::timeout;
    }
  });
  return nb::make_tuple(numbers.array(), exact.array(), in_time.array());
}

// The fields of nonet.Ratings.
nb::tuple rate_many(const PuzzleArray& puzzles, const nb::dict& options, const Limits& limits) {
  const RateRequest request = request_of<RateRequest>(options);
  const Column<double> er(puzzles.size()), ep(puzzles.size()), ed(puzzles.size());
  const Column<double> effort(request.effort ? puzzles.size() : 0);
  for (const auto* scores : {&er, &ep, &ed}) std::ranges::fill(scores->rows({0, puzzles.size()}), NAN);
  if (request.effort) std::ranges::fill(effort.rows({0, puzzles.size()}), NAN);
  const Column<bool> lower_bound(puzzles.size());
  const Column<std::uint64_t> used(puzzles.size(), TechniqueSet().words().size());
  const StatusColumn codes(puzzles.size());
  puzzles.run_in_chunks(kSmallChunks, limits, [&](const PuzzleSpan& some, Range range, const Budget& budget) {
    const std::vector<Rated> results = request.run_all(some, budget);
    for (std::size_t at = 0; at < range.count; ++at) {
      const Rating& rating = results[at].rating;
      const std::size_t index = range.first + at;
      codes.set(index, timed_out(results[at]) ? Status::timeout : rating.status);
      if (!has_one_solution(rating.status)) continue;
      er[index] = rating.er.value();
      ep[index] = rating.ep.value();
      ed[index] = rating.ed.value();
      lower_bound[index] = rating.is_lower_bound();
      std::ranges::copy(rating.techniques.words(), used.row(index).begin());
      if (results[at].has_effort()) effort[index] = results[at].effort->effort;
    }
  });
  return nb::make_tuple(er.array(), ep.array(), ed.array(), lower_bound.array(), codes.array(), used.array(),
                        request.effort ? effort.array() : nb::none());
}

// The puzzles, blank where there is not exactly one solution, and the statuses.
nb::tuple minimize_many(const PuzzleArray& puzzles, const nb::dict& options, const Limits& limits) {
  const MinimizeRequest request = request_of<MinimizeRequest>(options);
  const Column<std::uint8_t> minimal(puzzles.size(), puzzles.shape().cell_count());
  const StatusColumn codes(puzzles.size());
  puzzles.run_in_chunks(kSmallChunks, limits, [&](const PuzzleSpan& some, Range range, const Budget& budget) {
    for (std::size_t index = range.first; const Minimized& result : request.run_all(some, budget)) {
      if (result.puzzle) std::ranges::copy(result.puzzle->values(), minimal.row(index).begin());
      codes.set(index++, result.status);
    }
  });
  return nb::make_tuple(minimal.array(), codes.array());
}

nb::object canon_many(const PuzzleArray& puzzles, const nb::dict& options, const Limits& limits) {
  const CanonRequest request = request_of<CanonRequest>(options);
  const Column<std::uint8_t> forms(puzzles.size(), puzzles.shape().cell_count());
  puzzles.run_in_chunks(kSmallChunks, limits, [&](const PuzzleSpan& some, Range range, const Budget& budget) {
    for (std::size_t at = 0; at < range.count; ++at)
      std::ranges::copy(request.run(some[at], budget).values(), forms.row(range.first + at).begin());
  });
  return forms.array();
}

nb::object shuffle_many(const PuzzleArray& puzzles, const nb::dict& options, const Limits& limits) {
  const ShuffleRequest request = request_of<ShuffleRequest>(options);
  if (request.count > SIZE_MAX / std::max<std::size_t>(puzzles.size(), 1)) throw std::bad_alloc();
  const Column<std::uint8_t> copies(puzzles.size() * request.count, puzzles.shape().cell_count());
  puzzles.run_in_chunks(kSmallChunks, limits, [&](const PuzzleSpan& some, Range range, const Budget& budget) {
    for (std::size_t at = 0; at < range.count; ++at) {
      const Grid clues = classic_clues_of(some[at], "shuffle");
      for (std::size_t copy = 0; copy < request.count && !budget.is_spent(); ++copy) {
        std::ranges::copy(shuffled(clues, request.seed, copy).values(),
                          copies.row((range.first + at) * request.count + copy).begin());
      }
    }
  });
  return copies.array();
}

nb::object fingerprint_many(const PuzzleArray& puzzles, const Limits& limits) {
  const Column<std::uint64_t> words(puzzles.size(), 2);
  puzzles.run_in_chunks(kSmallChunks, limits, [&](const PuzzleSpan& some, Range range, const Budget&) {
    for (std::size_t at = 0; at < range.count; ++at) {
      const Fingerprint bits = fingerprint(classic_clues_of(some[at], "fingerprint"));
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
nb::tuple paths(const PuzzleArray& puzzles, const nb::dict& options, const Limits& limits) {
  const ExplainRequest request = request_of<ExplainRequest>(options);
  std::vector<Path> found(puzzles.size());
  const Column<bool> solved(puzzles.size());
  puzzles.run_in_chunks(kSmallChunks, limits, [&](const PuzzleSpan& some, Range range, const Budget& budget) {
    for (std::size_t at = 0; at < range.count; ++at) {
      const Explanation explanation = request.run(some[at], budget);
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
  nb::class_<PuzzleArray>(module, "PuzzleArray")
      .def(nb::init<GridArray, std::string_view, std::vector<std::string>>());
  module.def("check_many", check_many);
  module.def("solve_many", solve_many);
  module.def("count_many", count_many);
  module.def("rate_many", rate_many);
  module.def("minimize_many", minimize_many);
  module.def("shuffle_many", shuffle_many);
  module.def("canon_many", canon_many);
  module.def("fingerprint_many", fingerprint_many);
  module.def("paths", paths);
}

}  // namespace nonet::python
