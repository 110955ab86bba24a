#include "logic/sets.hpp"

#include <algorithm>

namespace nonet::logic {

std::vector<Candidate> CandidateSet::list() const {
  std::vector<Candidate> candidates;
  for (const Digit digit : digits_) {
    for (const Cell cell : cells(digit)) candidates.push_back({cell, digit});
  }
  std::ranges::sort(candidates);
  return candidates;
}

}  // namespace nonet::logic
