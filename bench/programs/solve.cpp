// bench_solve batch|single FILE: the time to find each solution and prove it the only one.
#include "nonet/solve.hpp"

#include "nonet/decider.hpp"
#include "timing.hpp"

int main(int argc, char** argv) {
  using namespace nonet;
  if (argc != 3) return 2;
  const std::vector<Grid> puzzles = bench::read_lines(argv[2]);
  const std::vector<std::uint8_t> values = bench::values_of(puzzles);
  std::vector<Status> statuses(puzzles.size());
  std::vector<std::uint8_t> solutions(values.size());
  const Budget budget{.decider = &sat_decider()};

  const auto batch = [&] { solve({puzzles.front().shape(), values}, statuses, solutions, budget); };
  const auto single = [&] {
    for (std::size_t at = 0; at < puzzles.size(); ++at) statuses[at] = solve(puzzles[at], budget).status;
  };
  const bool in_batch = std::string_view(argv[1]) == "batch";
  bench::report(in_batch ? bench::best_time(batch) : bench::best_time(single), puzzles.size());
}
