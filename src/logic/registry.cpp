#include "logic/registry.hpp"

#include <algorithm>
#include <utility>

namespace nonet::logic {
namespace {

// A technique's row in each order.
struct Entry {
  Row taught;
  Row rated;
};

std::vector<Entry> merged_entries() {
  std::vector<Entry> entries;
  for (const Row& row : rating_rows()) entries.push_back({row, row});
  for (const Row& row : teaching_rows()) {
    const auto same = std::ranges::find(entries, row.id, [](const Entry& entry) { return entry.taught.id; });
    if (same == entries.end()) {
      entries.push_back({row, row});
      continue;
    }
    same->taught.hodoku = row.hodoku;
    same->taught.teaching_rank = row.teaching_rank;
    if (row.finder == nullptr) continue;
    same->taught.finder = row.finder;
    same->taught.variant = row.variant;
  }
  // A technique that is only rated is listed after its predecessor in the rating order.
  std::vector<std::pair<int, Entry>> ranked;
  for (const Entry& entry : entries) {
    const int rank = entry.taught.teaching_rank;
    ranked.emplace_back(rank != 0 || ranked.empty() ? rank : ranked.back().first, entry);
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<int, Entry>::first);
  std::ranges::transform(ranked, entries.begin(), &std::pair<int, Entry>::second);
  return entries;
}

std::vector<Stage> stages_of(const std::vector<Entry>& entries, Row Entry::* side, int Row::* rank) {
  const auto side_of = [&](Technique technique) -> const Row& { return entries[technique.index()].*side; };
  std::vector<Technique> order;
  for (const Technique technique : TechniqueSet::below(static_cast<int>(entries.size()))) {
    if (side_of(technique).*rank != 0) order.push_back(technique);
  }
  std::ranges::stable_sort(order, {}, [&](Technique technique) { return side_of(technique).*rank; });
  std::vector<Stage> result;
  for (const Technique technique : order) {
    const Row& row = side_of(technique);
    const Score score(row.score);
    const bool shares_run = !result.empty() && result.back().finder == row.finder &&
                            side_of(result.back().rows.front().technique).*rank == row.*rank;
    if (!shares_run) result.push_back({row.finder, {}, score});
    result.back().rows.push_back({technique, row.variant, score});
    result.back().lowest = std::min(result.back().lowest, score);
  }
  return result;
}

struct Registry {
  Registry() {
    for (const Technique technique : all) {
      if (entries[technique.index()].taught.family == "uniqueness") uniqueness.insert(technique);
    }
  }

  std::vector<Entry> entries = merged_entries();
  TechniqueSet all = TechniqueSet::below(static_cast<int>(entries.size()));
  TechniqueSet uniqueness;
  std::vector<Stage> teaching = stages_of(entries, &Entry::taught, &Row::teaching_rank);
  std::vector<Stage> rating = stages_of(entries, &Entry::rated, &Row::rating_rank);
};

const Registry& registry() {
  static const Registry kRegistry;
  return kRegistry;
}

}  // namespace

const Row& row_of(Technique technique) { return registry().entries[technique.index()].taught; }

std::span<const Stage> stages(Order order) {
  return order == Order::rating ? registry().rating : registry().teaching;
}

const TechniqueSet& uniqueness_techniques() { return registry().uniqueness; }

}  // namespace nonet::logic

nonet::TechniqueSet nonet::techniques() { return logic::registry().all; }
