// bench_magic nonet|usual|read FILE SQUARES: times one pass over a grid of bytes in memory.
#include "nonet/magic.hpp"

#include <cstring>
#include <string_view>

#include "nonet/read_matrix.hpp"
#include "timing.hpp"

namespace {

using nonet::magic::Matrix;

// The usual accepted solution of LeetCode 840, with its customary early test of the centre.
bool is_magic(const std::uint8_t* top, const std::uint8_t* middle, const std::uint8_t* bottom) {
  if (middle[1] != 5) return false;
  bool seen[10] = {};
  for (const std::uint8_t* row : {top, middle, bottom}) {
    for (int column = 0; column < 3; ++column) {
      const int value = row[column];
      if (value < 1 || value > 9 || seen[value]) return false;
      seen[value] = true;
    }
    if (row[0] + row[1] + row[2] != 15) return false;
  }
  for (int column = 0; column < 3; ++column) {
    if (top[column] + middle[column] + bottom[column] != 15) return false;
  }
  return top[0] + middle[1] + bottom[2] == 15 && top[2] + middle[1] + bottom[0] == 15;
}

std::uint64_t count_as_usual(const Matrix& grid) {
  const auto* cells = reinterpret_cast<const std::uint8_t*>(grid.data);
  std::uint64_t count = 0;
  for (std::size_t row = 0; row + 2 < grid.rows; ++row) {
    for (std::size_t column = 0; column + 2 < grid.columns; ++column) {
      const std::uint8_t* top = cells + row * grid.columns + column;
      count += is_magic(top, top + grid.columns, top + 2 * grid.columns) ? 1 : 0;
    }
  }
  return count;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  const std::string_view mode = argv[1];
  std::ifstream file(argv[2], std::ios::binary);
  const nonet::magic::Table table = nonet::magic::read_matrix(
      [&](std::span<char> buffer) { return file.read(buffer.data(), std::ssize(buffer)).gcount(); });
  const Matrix grid = table.matrix();
  const std::uint64_t squares = std::stoull(argv[3]);
  bool right = grid.element == nonet::magic::Element::u8;
  const double seconds = nonet::bench::best_time([&] {
    if (mode == "nonet") right &= nonet::magic::count(grid) == squares;
    if (mode == "usual") right &= count_as_usual(grid) == squares;
    // The C library's fastest look at every byte: a search for one that is not there.
    if (mode == "read") right &= std::memchr(grid.data, UINT8_MAX, grid.rows * grid.columns) == nullptr;
  });
  nonet::bench::report(seconds, 1);
  return right ? 0 : 2;
}
