// What the timing programs share.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include "nonet/grid.hpp"

namespace nonet::bench {

inline std::vector<std::string> lines_of(const std::string& file) {
  std::ifstream text(file);
  std::vector<std::string> lines;
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  if (lines.empty()) throw Error(file + " holds no puzzle");
  return lines;
}

/// The puzzles of a file of bare lines.
inline std::vector<Grid> read_lines(const std::string& file) {
  std::vector<Grid> puzzles;
  for (const std::string& line : lines_of(file)) puzzles.push_back(Grid::parse(line));
  return puzzles;
}

/// Seconds that `work` takes: the best of three runs, of more if they are short, and of fewer if very long.
template <class Work>
double best_time(const Work& work) {
  double best = 1e9;
  double spent = 0;
  for (int runs = 0; (runs < 3 && spent < 3) || spent < 0.1; ++runs) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    best = std::min(best, taken.count());
    spent += taken.count();
  }
  return best;
}

/// In the form that the harness reads.
inline void report(double seconds, std::size_t puzzles) {
  std::printf("%.4f us/puzzle\n", seconds * 1e6 / static_cast<double>(puzzles));
}

}  // namespace nonet::bench
