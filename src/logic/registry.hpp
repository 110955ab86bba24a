// Every technique is one row. The rows give two orders of stages, a stage being one run of a finder.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "nonet/technique.hpp"

namespace nonet::logic {

class Board;
class Sink;

using Finder = void (*)(const Board&, Sink&);

struct Row {
  std::string_view id;
  std::string_view name;
  /// The family "uniqueness" is for the techniques, and only those, that assume one solution.
  std::string_view family;
  /// HoDoKu's codes, separated by spaces.
  std::string_view hodoku;
  /// Lower ranks are tried first; 0 keeps it out of that order. Rows with the same rank and the same
  /// finder share one run of it, in which they compete by cost.
  int teaching_rank = 0;
  Finder finder = nullptr;
  /// From 0 to 63: tells the finder which of its techniques this is, such as the size of a fish.
  int variant = 0;
  int rating_rank = 0;
  /// Its lowest score, in tenths.
  int score = 0;
};

/// The techniques of the rating scale.
std::span<const Row> rating_rows();
/// The rest of the catalogue. A row with the id of a rating row adds no technique: it replaces that row's
/// HoDoKu codes and teaching rank and, if it has a finder, the finder and variant that teach it.
std::span<const Row> teaching_rows();

/// Its rating row, if it has one, with whatever a teaching row replaces.
const Row& row_of(Technique technique);

struct Stage {
  struct Member {
    Technique technique;
    int variant = 0;
    Score score;
  };
  Finder finder = nullptr;
  std::vector<Member> rows;
  /// No step of this stage scores less. In the rating order it never falls from one stage to the next.
  Score lowest;
};

std::span<const Stage> stages(Order order);

/// Those that assume one solution.
const TechniqueSet& uniqueness_techniques();

}  // namespace nonet::logic
