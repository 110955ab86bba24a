// bench_formats read|write FILE: the time to read the file's puzzles from memory, or to write them as lines.
#include <iterator>

#include "nonet/write.hpp"
#include "timing.hpp"

int main(int argc, char** argv) {
  using namespace nonet;
  if (argc != 3) return 2;
  constexpr std::size_t kBatchSize = 2048;
  std::ifstream file(argv[2], std::ios::binary);
  const std::string text(std::istreambuf_iterator<char>(file), {});

  std::size_t puzzles = 0;
  const auto read = [&] {
    puzzles = 0;
    Reader reader(source_of(text));
    for (Batch batch = reader.next(kBatchSize); !batch.empty(); batch = reader.next(kBatchSize))
      puzzles += batch.size();
  };
  const Batch first = Reader(source_of(text)).next(kBatchSize);
  const auto write = [&] {
    std::string lines;
    append_lines(lines, first.grids().value());
    puzzles = first.size();
  };
  const double seconds =
      std::string_view(argv[1]) == "read" ? bench::best_time(read) : bench::best_time(write);
  bench::report(seconds, puzzles);
}
