// bench_calls JOB one|many FILE [VARIANT]: the time of a job for each line of the file, with a call for each
// or one call for all. A variant's time includes reading its rules, unless a batch shares them. For
// `generate` the lines only say how many hard puzzles to make, and of which shape.
#include <algorithm>
#include <functional>
#include <map>

#include "nonet/analyze.hpp"
#include "nonet/canon.hpp"
#include "nonet/decider.hpp"
#include "nonet/diagnose.hpp"
#include "nonet/explain.hpp"
#include "nonet/generate.hpp"
#include "timing.hpp"

int main(int argc, char** argv) {
  using namespace nonet;
  if (argc < 4) return 2;
  const std::vector<Variant> variants = argc > 4 ? parse_variants(argv[4]) : std::vector<Variant>();
  const std::vector<std::string> lines = bench::lines_of(argv[3]);
  const std::size_t count = lines.size();
  std::vector<Grid> grids;
  std::vector<std::uint8_t> values;
  for (const std::string& line : lines) {
    const Grid& grid = grids.emplace_back(Position::parse(line).filled);
    values.insert(values.end(), grid.values().begin(), grid.values().end());
  }
  const GridSpan all(grids.front().shape(), values);
  const auto puzzle = [&](std::size_t at) {
    return variants.empty() ? Position(grids[at]) : Position::parse(lines[at]);
  };

  const Position first = puzzle(0);
  const bool has_one_rule =
      std::ranges::all_of(lines, [&](const std::string& line) { return line.ends_with(first.tails()); });

  const Budget budget{.decider = &sat_decider()};
  const GenerateOptions hard{.shape = all.shape(), .seed = 1, .level = Level::hard, .variants = variants};
  std::vector<Status> statuses(count);
  std::vector<std::uint8_t> solutions(values.size());
  std::vector<Count> counts(count);
  std::vector<Rating> ratings(count);

  struct Job {
    std::function<void(std::size_t at)> one;
    /// Empty where the library has no call for many.
    std::function<void()> many = {};
  };
  const auto solve_one = [&](std::size_t at) { solve(puzzle(at), budget); };
  const std::map<std::string_view, Job> jobs = {
      {"check", {solve_one, [&] { solve(all, statuses, {}, budget); }}},
      {"solve", {solve_one, [&] { solve(all, first.rules(), statuses, solutions, budget); }}},
      {"count",
       {[&](std::size_t at) { count_solutions(puzzle(at), kUsualCountLimit, budget); },
        [&] { count_solutions(all, kUsualCountLimit, counts, budget); }}},
      {"rate",
       {[&](std::size_t at) { rate(puzzle(at), {}, budget); }, [&] { rate(all, ratings, {}, budget); }}},
      {"explain", {[&](std::size_t at) { explain(puzzle(at), {}, budget); }}},
      {"hint", {[&](std::size_t at) { hint(puzzle(at), {}, budget); }}},
      {"generate",
       {[&](std::size_t at) { Generator(hard).make(at, budget); },
        [&] { Generator(hard).make(0, count, [](const Generated&) {}, budget); }}},
      {"minimize", {[&](std::size_t at) { minimize(grids[at], budget); }, [&] { minimize(all, budget); }}},
      {"canon", {[&](std::size_t at) { canonical(grids[at]); }}},
      {"analyze", {[&](std::size_t at) { analyze(puzzle(at), {}, budget); }}},
      {"diagnose", {[&](std::size_t at) { diagnose(puzzle(at), budget); }}},
  };
  const Job& job = jobs.at(argv[1]);
  const auto one_by_one = [&] {
    for (std::size_t at = 0; at < count; ++at) job.one(at);
  };
  const std::string_view name = argv[1];
  const bool has_batch =
      job.many && (variants.empty() || name == "generate" || (name == "solve" && has_one_rule));
  const bool at_once = std::string_view(argv[2]) == "many" && has_batch;
  bench::report(at_once ? bench::best_time(job.many) : bench::best_time(one_by_one), count);
}
