#include "logic/variants/narrower.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "platform/mix.hpp"
#include "search/narrow.hpp"

namespace nonet::logic::variants {
namespace {

// Partial fillings that one search for ways may try.
constexpr int kMostTries = 300;
constexpr std::size_t kRemembered = 2048;

bool narrow_pair(const rules::Relation& relation, const Geometry& geometry, Candidates& candidates) {
  const rules::PairTable& table = geometry.rules().primitives().tables[relation.table];
  const bool differ = geometry.sees(relation.first, relation.second);
  DigitSet firsts;
  DigitSet seconds;
  for (const Digit digit : candidates[relation.first]) {
    const DigitSet partners = (table.seconds[digit.index()] & candidates[relation.second]) -
                              (differ ? DigitSet{digit} : DigitSet());
    if (!partners.empty()) firsts.insert(digit);
    seconds |= partners;
  }
  candidates[relation.first] = firsts;
  candidates[relation.second] = seconds;
  return !firsts.empty();
}

// Along a line, one pass there and one back carry every bound to both ends.
bool narrow_pairs(Relations relations, const Geometry& geometry, Candidates& candidates) {
  const auto holds = [&](const rules::Relation& relation) {
    return narrow_pair(relation, geometry, candidates);
  };
  return std::ranges::all_of(relations, holds) &&
         std::all_of(relations.rbegin() + 1, relations.rend(), holds);
}

// A cage or a single dot is narrowed as quickly as it is looked up.
bool is_quick(const Constraint& constraint) {
  const Relations* const relations = std::get_if<Relations>(&constraint.rule);
  return constraint.group() != nullptr || (relations != nullptr && relations->size() == 1);
}

// Adds to a hash, which is mixed only at the end.
std::uint64_t folded(std::uint64_t key, int value) { return (key + value) * kGoldenStep; }

// The totals that the rule of 45 gives have no fixed place in memory, so a total goes by what it says.
std::uint64_t hash_of(const Constraint& constraint) {
  const auto hash = []<class Rule>(const Rule& rule) -> std::uint64_t {
    if constexpr (std::is_same_v<Rule, Total>) {
      // The order of the terms counts, since it decides how they are grouped for bounds.
      std::uint64_t key = mix(rule.total);
      for (const auto [cell, weight] : rule.terms) key = folded(key, weight * kMaxCells + cell.index());
      return key;
    } else if constexpr (std::is_same_v<Rule, Relations>) {
      return reinterpret_cast<std::uintptr_t>(rule.data());
    } else {
      return reinterpret_cast<std::uintptr_t>(rule);
    }
  };
  return mix(std::visit(hash, constraint.rule));
}

}  // namespace

Candidates& Narrower::load(const Board& board, const Constraint& constraint) {
  variants::load(board, constraint.cells, scratch_);
  return scratch_;
}

bool Narrower::narrow(const Constraint& constraint, Candidates& candidates, Look look) {
  const auto work_out = [&] {
    return look == Look::direct ? narrow_directly(constraint, candidates)
                                : narrow_exactly(constraint, candidates);
  };
  if (look == Look::direct && is_quick(constraint)) return work_out();
  std::uint64_t key = folded(hash_of(constraint), static_cast<int>(look));
  std::array<Cell, kMostUndecided + 1> undecided;
  std::size_t count = 0;
  for (const Cell cell : constraint.cells) {
    key = folded(key, candidates[cell].bits());
    undecided[count] = cell;
    count += static_cast<std::size_t>(candidates[cell].size() > 1);
    if (count > kMostUndecided) return work_out();
  }
  key = mix(key);
  answers_.resize(kRemembered);
  Answer& answer = answers_[key % kRemembered];
  if (answer.key == key) {
    for (std::size_t at = 0; at < count; ++at) candidates[undecided[at]] = answer.digits[at];
    return answer.holds;
  }
  answer = {key, work_out()};
  for (std::size_t at = 0; at < count; ++at) answer.digits[at] = candidates[undecided[at]];
  return answer.holds;
}

bool Narrower::is_possible(const Constraint& constraint, Candidates candidates, Look look) {
  for (const Cell cell : constraint.cells) {
    if (candidates[cell].empty()) return false;
  }
  if (look == Look::direct) return narrow(constraint, candidates);
  return !for_each_way(constraint, candidates, [](const Candidates& /*way*/) { return true; });
}

bool Narrower::for_each_way(const Constraint& constraint, const Candidates& candidates,
                            const WayVisitor& visit) {
  if (const Total* const total = std::get_if<Total>(&constraint.rule))
    return for_each_way_to_add_up(*total, geometry_, candidates, visit);
  int tries = kMostTries;
  return search(constraint, candidates, visit, tries);
}

bool Narrower::narrow_directly(const Constraint& constraint, Candidates& candidates) const {
  const auto narrow_by = [&]<class Rule>(const Rule& rule) {
    if constexpr (std::is_same_v<Rule, const rules::Group*>) {
      return narrow_to_combinations(*rule, candidates);
    } else if constexpr (std::is_same_v<Rule, Total>) {
      return narrow_to_bounds(rule, geometry_, candidates);
    } else if constexpr (std::is_same_v<Rule, Relations>) {
      return narrow_pairs(rule, geometry_, candidates);
    } else {
      return nonet::narrow(*rule, geometry_.rules(), candidates);
    }
  };
  return std::visit(narrow_by, constraint.rule);
}

// One way vouches for a candidate in every cell, so few searches are needed.
bool Narrower::narrow_exactly(const Constraint& constraint, Candidates& candidates) {
  if (!settle(constraint, candidates)) return false;
  Candidates untried = candidates;
  const WayVisitor note = [&](const Candidates& way) {
    for (const Cell cell : constraint.cells) untried[cell] -= way[cell];
    return true;
  };
  for (const Cell cell : constraint.cells) {
    for (const Digit digit : untried[cell]) {
      const DigitSet before = std::exchange(candidates[cell], {digit});
      const bool has_no_way = for_each_way(constraint, candidates, note);
      candidates[cell] = has_no_way ? before - DigitSet{digit} : before;
    }
    if (candidates[cell].empty()) return false;
  }
  return true;
}

// Narrows, and takes decided digits from their peers, until neither changes anything.
bool Narrower::settle(const Constraint& constraint, Candidates& candidates) {
  CellSet decided;
  for (int before = -1, left = 0; std::exchange(before, left) != left;) {
    if (!narrow(constraint, candidates)) return false;
    for (const Cell cell : constraint.cells - decided) {
      if (candidates[cell].size() != 1) continue;
      decided.insert(cell);
      for (const Cell peer : geometry_.peers(cell) & constraint.cells) {
        candidates[peer] -= candidates[cell];
        if (candidates[peer].empty()) return false;
      }
    }
    left = decided.size();
    for (const Cell cell : constraint.cells) left += kMaxCells * candidates[cell].size();
  }
  return true;
}

// Returns false if it stopped before the end.
bool Narrower::search(const Constraint& constraint, Candidates candidates, const WayVisitor& visit,
                      int& tries) {
  if (--tries < 0) return false;
  if (!settle(constraint, candidates)) return true;
  std::optional<Cell> smallest;
  for (const Cell cell : constraint.cells) {
    const int size = candidates[cell].size();
    if (size > 1 && (!smallest || size < candidates[*smallest].size())) smallest = cell;
  }
  if (!smallest) return !visit(candidates);
  for (const Digit digit : candidates[*smallest]) {
    candidates[*smallest] = {digit};
    if (!search(constraint, candidates, visit, tries)) return false;
  }
  return true;
}

}  // namespace nonet::logic::variants
