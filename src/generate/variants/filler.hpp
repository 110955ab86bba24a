#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "nonet/rules.hpp"
#include "platform/random.hpp"

namespace nonet::generation::variants {

/// Finds random full grids under rules for the whole grid: houses, peers, and tables for pairs of cells.
/// The engine's search would be no use here, as the solution that it meets first varies with the CPU.
class Filler {
 public:
  /// The rules must outlive it.
  explicit Filler(const Rules& rules);

  /// Nothing if it meets so many dead ends first.
  std::optional<Grid> fill(int most_dead_ends, Random& random);

 private:
  /// A bit for each of the first 64 houses. Peers take care of any others.
  using Houses = std::uint64_t;
  struct Node {
    /// For each digit, the cells that no placed digit keeps from it.
    std::array<CellSet, kMaxDigits> cells;
    /// And the houses that lack it.
    std::array<Houses, kMaxDigits> lacking;
    CellSet open;
  };
  /// What each digit of some cell leaves to another.
  struct Link {
    Cell other;
    const std::array<DigitSet, kMaxDigits>* leaves;
  };

  bool descend(const Node& node, const CellSet& tightest, Random& random);
  DigitSet digits_of(const Node& node, Cell cell) const;
  void place(Node& node, Cell cell, Digit digit);
  std::optional<CellSet> settle(Node& node);
  bool place_hidden_singles(Node& node);

  const Rules& rules_;
  std::vector<std::vector<Link>> links_;
  Houses all_houses_ = 0;
  std::array<Houses, kMaxCells> houses_of_{};
  /// How often each cell had a part in a dead end. The search turns to those cells first.
  std::array<int, kMaxCells> blame_{};
  int dead_ends_left_ = 0;
  /// Under loose rules, looking for hidden singles costs more than it saves.
  bool seeks_hidden_singles_ = false;
  /// The open cells hold what was last tried there.
  Grid grid_;
};

}  // namespace nonet::generation::variants
