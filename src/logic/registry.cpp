#include "logic/registry.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "nonet/error.hpp"

namespace nonet {
namespace logic {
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
  const auto row_of = [&](Technique technique) -> const Row& { return entries[technique.index()].*side; };
  std::vector<Technique> order;
  for (const Technique technique : TechniqueSet::below(static_cast<int>(entries.size()))) {
    if (row_of(technique).*rank != 0) order.push_back(technique);
  }
  std::ranges::stable_sort(order, {}, [&](Technique technique) { return row_of(technique).*rank; });
  std::vector<Stage> result;
  for (const Technique technique : order) {
    const Row& row = row_of(technique);
    const Score score(row.score);
    const bool shares_run = !result.empty() && result.back().finder == row.finder &&
                            row_of(result.back().rows.front().technique).*rank == row.*rank;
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

const Row& row_of(Technique technique) { return registry().entries[technique.index()].taught; }

}  // namespace

std::span<const Stage> stages(Order order) {
  return order == Order::rating ? registry().rating : registry().teaching;
}

const TechniqueSet& uniqueness_techniques() { return registry().uniqueness; }

}  // namespace logic

Score Score::at_most(double value) {
  if (std::isnan(value) || value < 0) throw Error("a rating is a number from 0, such as 7.2");
  constexpr double kRoundingSlack = 1e-6;
  return Score(static_cast<int>(std::min(value, kTopScore.value()) * 10 + kRoundingSlack));
}

std::string Score::text() const { return std::to_string(tenths_ / 10) + '.' + std::to_string(tenths_ % 10); }

std::optional<Technique> Technique::find(std::string_view id) {
  for (const Technique technique : techniques()) {
    if (technique.id() == id) return technique;
  }
  return std::nullopt;
}

Technique Technique::parse(std::string_view id) {
  if (const auto technique = find(id)) return *technique;
  std::string similar;
  for (const Technique technique : techniques()) {
    if (id.empty() || technique.id().find(id) == std::string_view::npos) continue;
    similar.append(similar.empty() ? "; try " : ", ").append(technique.id());
  }
  throw Error("no technique is called '" + std::string(id) + "'" + similar);
}

std::string_view Technique::id() const { return logic::row_of(*this).id; }
std::string_view Technique::name() const { return logic::row_of(*this).name; }
std::string_view Technique::family() const { return logic::row_of(*this).family; }
bool Technique::is_taught() const { return logic::row_of(*this).teaching_rank != 0; }
bool Technique::needs_uniqueness() const { return logic::uniqueness_techniques().contains(*this); }

std::vector<std::string_view> Technique::hodoku_codes() const {
  std::vector<std::string_view> codes;
  for (std::string_view rest = logic::row_of(*this).hodoku; !rest.empty();) {
    codes.push_back(rest.substr(0, rest.find(' ')));
    rest.remove_prefix(std::min(rest.size(), codes.back().size() + 1));
  }
  return codes;
}

std::optional<Score> Technique::score() const {
  const logic::Row& row = logic::row_of(*this);
  return row.rating_rank != 0 ? std::optional(Score(row.score)) : std::nullopt;
}

TechniqueSet techniques() { return logic::registry().all; }

TechniqueSet techniques_named(std::string_view id_or_family) {
  TechniqueSet family;
  for (const Technique technique : techniques()) {
    if (technique.family() == id_or_family) family.insert(technique);
  }
  return family.empty() ? TechniqueSet{Technique::parse(id_or_family)} : family;
}

}  // namespace nonet
