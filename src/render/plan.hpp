// Which grids stand on which page of a book, and where.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "render/pages.hpp"

namespace nonet::print {

/// Equal grids in rows and columns, each under a caption.
class Arrangement {
 public:
  /// Of all ways to arrange so many, the one with the largest grids, which are at most `most_side`.
  Arrangement(int count, const Pages& pages, double caption, double most_side);

  int count() const { return rows_ * columns_; }
  double side() const { return side_; }
  double caption() const { return caption_; }
  /// The top left of a grid, below its caption.
  Point corner(int index, const Area& body) const;

 private:
  int rows_ = 1;
  int columns_ = 1;
  double caption_;
  double side_ = 0;
};

struct Entry {
  const Puzzle* puzzle;
  std::uint64_t number;
};

struct PlannedPage {
  const std::string* heading;
  bool opens_section;
  Arrangement arrangement;
  std::vector<Entry> entries;
};

struct Plan {
  std::vector<PlannedPage> puzzles;
  std::vector<PlannedPage> solutions;
};

/// Throws Error if there is no puzzle, or the grids would be too small to read.
Plan plan_book(const Book& book, const Pages& pages);

}  // namespace nonet::print
