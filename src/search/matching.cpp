// A house pairs its cells with digits, and a digit pairs rows with columns. A candidate that is in no perfect
// matching of either kind is false (Régin's filter for "all different").
#include "search/matching.hpp"

#include <array>
#include <bit>

#include "grid/layout.hpp"

namespace nonet {
namespace {

// For each left node, the right nodes that it may be paired with, a bit each.
using Edges = std::array<unsigned, kMaxDigits>;

class Matching {
 public:
  Matching(const Edges& edges, int size) : edges_(edges), size_(size) { left_of_.fill(kUnmatched); }

  bool complete() {
    for (int left = 0; left < size_; ++left) {
      unsigned visited = 0;
      if (!augment(left, visited)) return false;
    }
    return true;
  }

  // An edge is in some perfect matching when it lies on a cycle that alternates with this one.
  Edges usable_edges() const {
    Edges reach{};
    for (int right = 0; right < size_; ++right) reach[right] = edges_[left_of_[right]];
    for (int via = 0; via < size_; ++via) {
      for (int right = 0; right < size_; ++right)
        reach[right] |= (reach[right] >> via & 1) != 0 ? reach[via] : 0;
    }
    Edges usable{};
    for (int right = 0; right < size_; ++right) {
      for (int other = 0; other < size_; ++other)
        usable[left_of_[right]] |= (reach[other] >> right & 1) << other;
      usable[left_of_[right]] &= edges_[left_of_[right]];
    }
    return usable;
  }

 private:
  static constexpr int kUnmatched = -1;

  bool augment(int left, unsigned& visited) {
    while (const unsigned open = edges_[left] & ~visited) {
      const int right = std::countr_zero(open);
      visited |= 1U << right;
      if (left_of_[right] == kUnmatched || augment(left_of_[right], visited)) {
        left_of_[right] = left;
        return true;
      }
    }
    return false;
  }

  const Edges& edges_;
  int size_;
  std::array<int, kMaxDigits> left_of_{};
};

// `candidate_at(left, right)` is the candidate that an edge stands for.
template <class CandidateAt>
bool prune(Candidates& candidates, CandidateAt candidate_at) {
  const int size = candidates.shape().size();
  Edges edges{};
  for (int left = 0; left < size; ++left) {
    for (int right = 0; right < size; ++right)
      edges[left] |= candidates.contains(candidate_at(left, right)) ? 1U << right : 0;
  }
  Matching matching(edges, size);
  if (!matching.complete()) return false;
  const Edges usable = matching.usable_edges();
  for (int left = 0; left < size; ++left) {
    for (unsigned lost = edges[left] & ~usable[left]; lost != 0; lost &= lost - 1) {
      const Candidate candidate = candidate_at(left, std::countr_zero(lost));
      candidates[candidate.cell].erase(candidate.digit);
    }
  }
  return true;
}

}  // namespace

bool prune_by_matching(Candidates& candidates) {
  const Shape shape = candidates.shape();
  const Layout& layout = Layout::of(shape);
  Candidates before;
  do {
    before = candidates;
    for (const House house : layout.houses()) {
      const std::span<const Cell> cells = layout.cells_in(house);
      if (!prune(candidates, [&](int place, int digit) { return Candidate{cells[place], Digit(digit)}; }))
        return false;
    }
    for (const Digit digit : shape.digits()) {
      if (!prune(candidates, [&](int row, int column) { return Candidate{shape.cell(row, column), digit}; }))
        return false;
    }
  } while (candidates != before);
  return true;
}

}  // namespace nonet
