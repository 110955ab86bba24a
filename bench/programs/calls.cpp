// bench_calls JOB one|many FILE: the time of a job for each puzzle of the file, with a call for each or one
// call for all. For `generate` the puzzles only say how many hard ones to make, and of which shape.
#include <functional>
#include <map>

#include "nonet/canon.hpp"
#include "nonet/decider.hpp"
#include "nonet/diagnose.hpp"
#include "nonet/explain.hpp"
#include "nonet/generate.hpp"
#include "timing.hpp"

int main(int argc, char** argv) {
  using namespace nonet;
  if (argc != 4) return 2;
  const std::vector<Grid> puzzles = bench::read_lines(argv[3]);
  const std::size_t count = puzzles.size();
  std::vector<std::uint8_t> values;
  for (const Grid& puzzle : puzzles)
    values.insert(values.end(), puzzle.values().begin(), puzzle.values().end());
  const GridSpan all(puzzles.front().shape(), values);

  const Budget budget{.decider = &sat_decider()};
  const GenerateOptions hard{.shape = all.shape(), .seed = 1, .level = Level::hard};
  std::vector<Status> statuses(count);
  std::vector<std::uint8_t> solutions(values.size());
  std::vector<Count> counts(count);
  std::vector<Rating> ratings(count);

  struct Job {
    std::function<void(std::size_t at)> one;
    /// Empty where the library has no call for many.
    std::function<void()> many = {};
  };
  const auto solve_one = [&](std::size_t at) { solve(puzzles[at], budget); };
  const std::map<std::string_view, Job> jobs = {
      {"check", {solve_one, [&] { solve(all, statuses, {}, budget); }}},
      {"solve", {solve_one, [&] { solve(all, statuses, solutions, budget); }}},
      {"count",
       {[&](std::size_t at) { count_solutions(puzzles[at], kUsualCountLimit, budget); },
        [&] { count_solutions(all, kUsualCountLimit, counts, budget); }}},
      {"rate",
       {[&](std::size_t at) { rate(puzzles[at], {}, budget); }, [&] { rate(all, ratings, {}, budget); }}},
      {"explain", {[&](std::size_t at) { explain(puzzles[at], {}, budget); }}},
      {"hint", {[&](std::size_t at) { hint(puzzles[at], {}, budget); }}},
      {"generate",
       {[&](std::size_t at) { Generator(hard).make(at, budget); },
        [&] { Generator(hard).make(0, count, [](const Generated&) {}, budget); }}},
      {"minimize", {[&](std::size_t at) { minimize(puzzles[at], budget); }, [&] { minimize(all, budget); }}},
      {"canon", {[&](std::size_t at) { canonical(puzzles[at]); }}},
      {"diagnose", {[&](std::size_t at) { diagnose(puzzles[at], budget); }}},
  };
  const Job& job = jobs.at(argv[1]);
  const auto one_by_one = [&] {
    for (std::size_t at = 0; at < count; ++at) job.one(at);
  };
  const bool at_once = std::string_view(argv[2]) == "many" && job.many;
  bench::report(at_once ? bench::best_time(job.many) : bench::best_time(one_by_one), count);
}
