// bench_rate batch|single FILE: the time to rate each puzzle.
#include "nonet/rate.hpp"

#include "timing.hpp"

int main(int argc, char** argv) {
  using namespace nonet;
  if (argc != 3) return 2;
  const std::vector<Grid> puzzles = bench::read_lines(argv[2]);
  const std::vector<std::uint8_t> values = bench::values_of(puzzles);
  std::vector<Rating> ratings(puzzles.size());

  const auto batch = [&] { rate({puzzles.front().shape(), values}, ratings); };
  const auto single = [&] {
    for (std::size_t at = 0; at < puzzles.size(); ++at) ratings[at] = rate(puzzles[at]);
  };
  const bool in_batch = std::string_view(argv[1]) == "batch";
  bench::report(in_batch ? bench::best_time(batch) : bench::best_time(single), puzzles.size());
}
