// The search kernel: depth-first search with one node in each 16-bit vector lane.
//
//              lane 0   lane 1   lane 2   ...
//     cell 0   {3,7}    {3}      {1,2,9}       A node is a column: the candidates of every cell.
//     cell 1   {5}      {5}      {4,6}         Neighbouring lanes may hold branches of one puzzle or
//     ...                                      different puzzles, and all advance without a jump.
//
// Which solution it finds first, and how long it takes, depend on the CPU unless `width` is set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nonet/solve.hpp"
#include "search/roots.hpp"

namespace nonet {

/// How the search of one root went.
struct RootResult {
  enum class End : std::uint8_t { exhausted, limit, stalled, timeout };

  /// Unless it stalled.
  Count count() const {
    return {solutions, end == End::timeout ? Ending::timeout
                       : end == End::limit ? Ending::limit
                                           : Ending::exhausted};
  }

  std::uint64_t solutions = 0;
  /// Roughly how many rounds it has had all lanes to itself, less a few for each solution.
  std::int32_t barren_rounds = 0;
  End end = End::exhausted;
};

/// A lane has 16 bits to say whose node it holds.
inline constexpr std::size_t kMostRoots = 8192;
/// Every vector path has at least this many lanes.
inline constexpr int kPortableWidth = 8;

struct Guide;

struct LaneSearch {
  /// Notes a solution of a root, whose values `copy` writes where they are wanted. True once it has enough.
  template <class Copy>
  bool record(std::size_t root, const Copy& copy) const {
    const std::size_t cells = roots.shape.cell_count();
    RootResult& result = results[root];
    if (result.solutions == 0 && !first_solutions.empty()) copy(&first_solutions[root * cells]);
    if (all_solutions != nullptr) {
      all_solutions->resize(all_solutions->size() + cells);
      copy(&(*all_solutions)[all_solutions->size() - cells]);
    }
    if (++result.solutions < limit) return false;
    result.end = RootResult::End::limit;
    return true;
  }

  Roots roots;
  /// Solutions wanted of each root.
  std::uint64_t limit = 1;
  /// A root stalls once its `barren_rounds` pass this.
  std::int32_t patience = INT32_MAX;
  /// Lanes to use, or 0 for all. With kPortableWidth and one root, every CPU runs the very same search.
  int width = 0;
  /// One for each root, fresh.
  std::span<RootResult> results = {};
  /// If not empty, gets the first solution of each root that has one, laid out like the roots.
  std::span<std::uint8_t> first_solutions = {};
  /// If set, gets every solution appended.
  std::vector<std::uint8_t>* all_solutions = nullptr;
  /// After so many rounds, every root that is still open stalls.
  std::uint64_t most_rounds = UINT64_MAX;
  /// If set, gets the nodes that are then left appended, as roots from which the search can go on.
  std::vector<DigitSet>* unfinished = nullptr;
  /// For variant rules. Without it the search starts from a fresh one.
  Guide* guide = nullptr;
};

/// Returns how many rounds it took.
std::uint64_t run_lanes(const LaneSearch& search, const Budget& budget);

/// The half of `run_lanes` for roots with variant rules.
std::uint64_t run_variant_lanes(const LaneSearch& search, const Budget& budget);

}  // namespace nonet
