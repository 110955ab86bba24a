#include "logic/variants/total.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace nonet::logic::variants {
namespace {

// More than any sum can make up for.
constexpr int kOutOfReach = 4 * rules::kLargestSum;
// Partial fillings that one search for ways may try.
constexpr int kMostTries = 5000;

// Cells of one weight that all see each other.
struct Clique {
  /// The bounds of their digits' sum, times the weight, without the member at `skipped`.
  Bounds bounds(int skipped = -1) const {
    unsigned offered = 0;
    for (int at = 0; at < count; ++at) offered |= at == skipped ? 0 : digits[at];
    // Each cell takes the lowest free digit that is not below its own, and likewise from the top.
    unsigned free_low = offered;
    unsigned free_high = offered;
    Bounds sum;
    for (int at = 0; at < count; ++at) {
      if (at == skipped) continue;
      const unsigned own = digits[at];
      const unsigned from_lowest = free_low & (own | (0 - own));
      const unsigned up_to_highest = free_high & ((1U << std::bit_width(own)) - 1);
      if (from_lowest == 0 || up_to_highest == 0) return {kOutOfReach, -kOutOfReach};
      free_low ^= 1U << std::countr_zero(from_lowest);
      free_high ^= std::bit_floor(up_to_highest);
      sum.least += std::countr_zero(from_lowest) + 1;
      sum.most += static_cast<int>(std::bit_width(up_to_highest));
    }
    return weight > 0 ? Bounds{weight * sum.least, weight * sum.most}
                      : Bounds{weight * sum.most, weight * sum.least};
  }

  int weight = 1;
  int count = 0;
  std::array<Cell, kMaxDigits> cells;
  std::array<std::uint16_t, kMaxDigits> digits{};
};

// Splits the terms whose cells are in `left` into cliques, each as large as a first fit makes it.
template <class Visit>
void for_each_clique(std::span<const rules::Term> terms, CellSet left, const Geometry& geometry,
                     const Candidates& candidates, const Visit& visit) {
  for (auto first = terms.begin(); first != terms.end(); ++first) {
    if (!left.contains(first->cell)) continue;
    Clique clique{.weight = first->weight};
    CellSet fitting = left;
    for (const auto [cell, weight] : std::span(first, terms.end())) {
      if (weight != clique.weight || !fitting.contains(cell) || clique.count == kMaxDigits) continue;
      clique.cells[clique.count] = cell;
      clique.digits[clique.count++] = candidates[cell].bits();
      fitting &= geometry.peers(cell);
      left.erase(cell);
    }
    visit(clique);
  }
}

Bounds bounds_within(std::span<const rules::Term> terms, const CellSet& cells, const Geometry& geometry,
                     const Candidates& candidates) {
  Bounds sum;
  for_each_clique(terms, cells, geometry, candidates, [&](const Clique& clique) {
    const Bounds own = clique.bounds();
    sum = {sum.least + own.least, sum.most + own.most};
  });
  return sum;
}

// Those of `digits` that come to between `least` and `most`, times the weight.
DigitSet digits_within(DigitSet digits, int weight, Bounds room) {
  if (weight == 1) return digits & (DigitSet::below(room.most) - DigitSet::below(room.least - 1));
  if (weight == -1) return digits_within(digits, 1, {-room.most, -room.least});
  for (const Digit digit : digits) {
    const int value = weight * digit.value();
    if (value < room.least || value > room.most) digits.erase(digit);
  }
  return digits;
}

bool narrow_two(rules::Term one, rules::Term other, int total, const Geometry& geometry,
                Candidates& candidates) {
  const bool differ = geometry.sees(one.cell, other.cell);
  DigitSet ones;
  DigitSet others;
  for (const Digit digit : candidates[one.cell]) {
    const int rest = total - one.weight * digit.value();
    const int value = rest / other.weight;
    if (value * other.weight != rest || value < 1 || value > kMaxDigits) continue;
    const Digit partner = Digit::from_value(value);
    if (!candidates[other.cell].contains(partner) || (differ && partner == digit)) continue;
    ones.insert(digit);
    others.insert(partner);
  }
  candidates[one.cell] = ones;
  candidates[other.cell] = others;
  return !ones.empty();
}

class Adder {
 public:
  Adder(const Total& total, const Geometry& geometry, const Candidates& candidates, const WayVisitor& visit)
      : geometry_(geometry), way_(candidates), visit_(visit), rest_(total.total) {
    open_.reserve(total.terms.size());
    for (const rules::Term term : total.terms) {
      if (candidates[term.cell].size() == 1) {
        rest_ -= term.weight * candidates[term.cell].first().value();
        for (const rules::Term other : total.terms) {
          if (geometry.sees(term.cell, other.cell)) way_[other.cell] -= candidates[term.cell];
        }
      } else {
        open_.push_back(term);
      }
    }
    is_broken_ = std::ranges::any_of(total.terms, [&](rules::Term term) { return way_[term.cell].empty(); });
  }

  /// Returns false if it stopped before the end.
  bool run() { return is_broken_ || fill(0, rest_); }

 private:
  bool fill(int at, int rest) {
    if (at == std::ssize(open_)) return rest != 0 || !visit_(way_);
    if (--tries_ < 0) return false;
    const auto [cell, weight] = open_[at];
    const std::span<const rules::Term> later = std::span(open_).subspan(at + 1);
    Bounds room = {rest, rest};
    for (const rules::Term term : later) {
      const unsigned digits = way_[term.cell].bits();
      if (digits == 0) return true;
      const int lowest = term.weight * (std::countr_zero(digits) + 1);
      const int highest = term.weight * static_cast<int>(std::bit_width(digits));
      room = {room.least - std::max(lowest, highest), room.most - std::min(lowest, highest)};
    }
    const DigitSet before = way_[cell];
    for (const Digit digit : digits_within(before, weight, room)) {
      way_[cell] = {digit};
      CellSet losers;
      for (const rules::Term term : later) {
        if (!way_[term.cell].contains(digit) || !geometry_.sees(cell, term.cell)) continue;
        way_[term.cell].erase(digit);
        losers.insert(term.cell);
      }
      if (!fill(at + 1, rest - weight * digit.value())) return false;
      for (const Cell loser : losers) way_[loser].insert(digit);
    }
    way_[cell] = before;
    return true;
  }

  const Geometry& geometry_;
  Candidates way_;
  const WayVisitor& visit_;
  /// What the undecided terms must come to.
  int rest_;
  std::vector<rules::Term> open_;
  bool is_broken_ = false;
  int tries_ = kMostTries;
};

}  // namespace

CellSet Total::cells() const {
  CellSet set;
  for (const rules::Term term : terms) set.insert(term.cell);
  return set;
}

Bounds bounds_of(std::span<const rules::Term> terms, const Geometry& geometry, const Candidates& candidates) {
  return bounds_within(terms, geometry.shape().cells(), geometry, candidates);
}

bool narrow_to_bounds(const Total& total, const Geometry& geometry, Candidates& candidates) {
  int rest = total.total;
  CellSet open;
  std::array<rules::Term, 2> latest;
  for (const rules::Term term : total.terms) {
    const DigitSet digits = candidates[term.cell];
    if (digits.size() == 1) {
      rest -= term.weight * digits.first().value();
    } else {
      open.insert(term.cell);
      latest = {latest[1], term};
    }
  }
  if (open.size() == 2) return narrow_two(latest[0], latest[1], rest, geometry, candidates);
  const Bounds all = bounds_within(total.terms, open, geometry, candidates);
  bool holds = all.least <= rest && rest <= all.most;
  if (!holds) return false;
  for_each_clique(total.terms, open, geometry, candidates, [&](const Clique& clique) {
    const Bounds own = clique.bounds();
    for (int at = 0; at < clique.count; ++at) {
      const Bounds without = clique.bounds(at);
      const Bounds room = {rest - (all.most - own.most + without.most),
                           rest - (all.least - own.least + without.least)};
      DigitSet& digits = candidates[clique.cells[at]];
      digits = digits_within(digits, clique.weight, room);
      holds = holds && !digits.empty();
    }
  });
  return holds;
}

bool for_each_way_to_add_up(const Total& total, const Geometry& geometry, const Candidates& candidates,
                            const WayVisitor& visit) {
  return Adder(total, geometry, candidates, visit).run();
}

}  // namespace nonet::logic::variants
