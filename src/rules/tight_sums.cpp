#include "rules/tight_sums.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "grid/sort.hpp"
#include "rules/network.hpp"

namespace nonet::rules {
namespace {

// With no more, even if each has every cell, what they add up to fits a lane.
constexpr std::size_t kMostAddends = 15;
// How many of the tightest sums of each number of addends are extended by one more.
constexpr std::size_t kBeam = 4;
constexpr std::size_t kMostKept = 6;
constexpr double kLoosestKept = 4;

// The square of the distance from the total to the nearer extreme, over the distance between the extremes.
double looseness_of(const Sum& sum, const Rules& rules) {
  const Equation equation = equation_of(sum.terms, sum.total, rules);
  int least = 0;
  int most = 0;
  for (const Equation::Part& part : equation.parts) {
    const int lowest = part.is_negative ? kMaxDigits - rules.size() : 0;
    const int spread = part.run * (part.run - 1) / 2;
    least += part.weight * (part.run * lowest + spread);
    most += part.weight * (part.run * (lowest + rules.size() - 1) - spread);
  }
  const double slack = std::max(std::min(equation.total - least, most - equation.total), 0);
  return slack * slack / (most - least + 1);
}

// Of the addends whose bits are set.
Sum total_of(std::span<const Sum> addends, unsigned chosen) {
  std::array<int, kMaxCells> weights{};
  Sum sum;
  for (; chosen != 0; chosen &= chosen - 1) {
    const Sum& addend = addends[std::countr_zero(chosen)];
    sum.total += addend.total;
    for (const Term& term : addend.terms) weights[term.cell.index()] += term.weight;
  }
  for (int cell = 0; cell < kMaxCells; ++cell) {
    if (weights[cell] != 0) sum.terms.push_back({Cell(cell), weights[cell]});
  }
  return sum;
}

struct Ranked {
  double looseness;
  Sum sum;
  unsigned chosen = 0;
};

}  // namespace

std::vector<Sum> tightest_sums(const Rules& rules, std::vector<Sum> offered, std::span<const Sum> addends) {
  std::vector<Ranked> ranked;
  const auto rank = [&](Sum sum, unsigned chosen) {
    const double looseness = looseness_of(sum, rules);
    ranked.push_back({looseness, std::move(sum), chosen});
  };
  for (Sum& sum : offered) rank(std::move(sum), 0);

  const std::size_t count = std::min(addends.size(), kMostAddends);
  std::vector<unsigned> bases(count);
  for (std::size_t at = 0; at < count; ++at) bases[at] = 1U << at;
  for (std::size_t added = 1; added < count; ++added) {
    const auto first = std::ssize(ranked);
    for (const unsigned base : bases) {
      for (std::size_t at = 0; at < count; ++at) {
        const unsigned chosen = base | 1U << at;
        if (chosen != base &&
            std::ranges::count(ranked.begin() + first, ranked.end(), chosen, &Ranked::chosen) == 0)
          rank(total_of(addends, chosen), chosen);
      }
    }
    stable_sort(std::span(ranked).subspan(first), {}, &Ranked::looseness);
    bases.clear();
    for (auto one = ranked.begin() + first; one != ranked.end() && bases.size() < kBeam; ++one)
      bases.push_back(one->chosen);
  }

  stable_sort(ranked, {}, &Ranked::looseness);
  std::vector<Sum> tightest;
  for (Ranked& one : ranked) {
    if (one.looseness >= kLoosestKept || tightest.size() == kMostKept) break;
    if (std::ranges::count(tightest, one.sum.terms, &Sum::terms) == 0) tightest.push_back(std::move(one.sum));
  }
  return tightest;
}

}  // namespace nonet::rules
