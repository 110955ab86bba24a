#include "logic/sets.hpp"

#include <algorithm>

#include "grid/sort.hpp"

namespace nonet::logic {

std::vector<Candidate> CandidateSet::list() const {
  std::vector<Candidate> candidates;
  for (const Digit digit : digits_) {
    for (const Cell cell : cells(digit)) candidates.push_back({cell, digit});
  }
  sort(candidates);
  return candidates;
}

bool CandidateSet::intersects(const CandidateSet& other) const {
  for (const Digit digit : (digits_ & other.digits_)) {
    if (cells(digit).intersects(other.cells(digit))) return true;
  }
  return false;
}

CandidateSet operator&(const CandidateSet& one, const CandidateSet& other) {
  CandidateSet both;
  for (const Digit digit : one.digits_ & other.digits_)
    both.insert(digit, one.cells(digit) & other.cells(digit));
  return both;
}

}  // namespace nonet::logic
