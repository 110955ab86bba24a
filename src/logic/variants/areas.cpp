#include "logic/variants/areas.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "grid/cells.hpp"
#include "grid/sort.hpp"
#include "rules/digit_sets.hpp"
#include "rules/primitives.hpp"

namespace nonet::logic::variants {
namespace {

constexpr int kMostRegions = 4;

std::vector<HouseSet> touching_regions(const Geometry& geometry) {
  const Shape shape = geometry.shape();
  const HouseSet regions = houses_of_kind(HouseKind::box);
  std::array<HouseSet, kMaxDigits> beside;
  const auto join = [&](Cell one, Cell other) {
    for (const House region : geometry.house_set(one) & regions)
      beside[region.index] |= geometry.house_set(other) & regions;
    for (const House region : geometry.house_set(other) & regions)
      beside[region.index] |= geometry.house_set(one) & regions;
  };
  for (int line = 0; line < shape.size(); ++line) {
    for (int at = 1; at < shape.size(); ++at) {
      join(shape.cell(line, at - 1), shape.cell(line, at));
      join(shape.cell(at - 1, line), shape.cell(at, line));
    }
  }
  std::vector<HouseSet> unions;
  for (const House region : geometry.all_houses() & regions) unions.push_back({region});
  for (std::size_t at = 0; at < unions.size() && unions[at].size() < kMostRegions; ++at) {
    HouseSet next;
    for (const House region : unions[at]) next |= beside[region.index];
    for (const House region : next - unions[at]) {
      const HouseSet grown = unions[at] | HouseSet{region};
      if (std::ranges::find(unions, grown) == unions.end()) unions.push_back(grown);
    }
  }
  std::erase_if(unions, [](HouseSet houses) { return houses.size() == 1; });
  return unions;
}

}  // namespace

Areas::Areas(const Geometry& geometry) : geometry_(geometry) {
  const rules::Primitives& primitives = geometry.rules().primitives();
  const std::span<const Clue> clues = geometry.rules().clues();
  for (const rules::Group& group : primitives.groups) {
    if (group.total) sums_.push_back({&clues[group.clue], set_of(group.cells), *group.total});
  }
  for (const rules::Sum& sum : primitives.sums) {
    if (std::ranges::any_of(sum.terms, [](rules::Term term) { return std::abs(term.weight) != 1; })) continue;
    CellSet positive;
    CellSet negative;
    for (const auto [cell, weight] : sum.terms) (weight > 0 ? positive : negative).insert(cell);
    if (positive.size() >= negative.size())
      sums_.push_back({&clues[sum.clue], positive, sum.total, negative});
    if (negative.size() >= positive.size())
      sums_.push_back({&clues[sum.clue], negative, -sum.total, positive});
  }
  for (KnownSum& sum : sums_) {
    for (const Cell cell : sum.cells) sum.houses |= geometry.house_set(cell);
  }
}

std::span<const Area> Areas::of_one_house() {
  if (of_one_house_) return *of_one_house_;
  of_one_house_.emplace().reserve(geometry_.all_houses().size());
  for (const House house : geometry_.all_houses()) add({house}, *of_one_house_);
  return *of_one_house_;
}

std::span<const Area> Areas::of_several_houses() {
  if (of_several_houses_) return *of_several_houses_;
  std::vector<HouseSet> unions = runs_of_lines(geometry_.shape());
  std::ranges::copy(touching_regions(geometry_), std::back_inserter(unions));
  stable_sort(unions, {}, &HouseSet::size);
  of_several_houses_.emplace().reserve(unions.size());
  for (const HouseSet houses : unions) add(houses, *of_several_houses_);
  return *of_several_houses_;
}

// Which sums lie where is as good as random, so they are sorted without branches.
void Areas::sort_sums(HouseSet houses, const CellSet& cells) {
  inside_.resize(sums_.size());
  crossing_.resize(sums_.size());
  std::size_t inside = 0;
  std::size_t crossing = 0;
  for (const KnownSum& sum : sums_) {
    const auto is_inside = static_cast<std::size_t>(((sum.cells - cells) | sum.plus).empty());
    inside_[inside] = crossing_[crossing] = &sum;
    inside += is_inside;
    crossing += static_cast<std::size_t>(sum.houses.intersects(houses)) - is_inside;
  }
  inside_.resize(inside);
  crossing_.resize(crossing);
  CellSet taken;
  std::erase_if(inside_, [&](const KnownSum* sum) {
    if (taken.intersects(sum->cells)) return true;
    taken |= sum->cells;
    return false;
  });
}

std::vector<const KnownSum*> Areas::sums_inside(const Area& area) {
  sort_sums(area.houses, area.cells);
  return inside_;
}

void Areas::add(HouseSet houses, std::vector<Area>& areas) {
  Area area{.houses = houses, .rest = houses.size() * rules::total_of(geometry_.shape().digits())};
  for (const House house : houses) area.cells |= geometry_.cell_set(house);
  sort_sums(houses, area.cells);
  area.loose = area.cells;
  for (const KnownSum* const sum : inside_) {
    area.loose -= sum->cells;
    area.rest -= sum->total;
  }
  area.crossings.reserve(crossing_.size());
  for (const KnownSum* const sum : crossing_) {
    const CellSet within = sum->cells & area.cells;
    if (!area.loose.contains(within)) continue;
    area.crossings.push_back({sum, within, (sum->cells - within) | sum->plus});
    area.loose -= within;
  }
  if (area.loose != area.cells) areas.push_back(std::move(area));
}

std::vector<HouseSet> runs_of_lines(Shape shape) {
  std::vector<HouseSet> runs;
  for (int length = 2; length < shape.size(); ++length) {
    for (const HouseKind kind : {HouseKind::row, HouseKind::column}) {
      for (int first = 0; first + length <= shape.size(); ++first)
        runs.push_back(houses_of_kind(kind, ((1 << length) - 1) << first));
    }
  }
  return runs;
}

}  // namespace nonet::logic::variants
