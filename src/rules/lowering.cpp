#include "rules/lowering.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "grid/cells.hpp"
#include "grid/layout.hpp"
#include "grid/per_shape.hpp"
#include "grid/sort.hpp"
#include "rules/kinds.hpp"

namespace nonet::rules {
namespace {

// Of all relations, cases and automata together. A 16x16 with a sandwich on every line needs half of it.
constexpr std::size_t kMostEntries = 4'000'000;
constexpr int kMostExtraHouses = 200;
// So that every variant, with its cells or pencil marks, can be read back from a line of 64 KB.
constexpr std::size_t kLongestSpelling = 60'000;

struct PlainHouses {
  explicit PlainHouses(Shape shape) {
    const Layout& layout = Layout::of(shape);
    for (const House house : layout.houses()) {
      if (house.kind == HouseKind::box && !shape.has_boxes()) continue;
      houses.push_back({house, list_of(layout.cell_set(house)), layout.cell_set(house), name_of(house)});
    }
  }

  std::vector<HouseInfo> houses;
};

bool replaces_boxes(const Clue& clue) {
  return clue.kind == ClueKind::jigsaw || clue.kind == ClueKind::no_boxes;
}

bool fits_a_line(std::span<const Clue> clues, Shape shape) {
  // Spelling takes longer than solving, and no name, number or cell has more characters than this.
  constexpr std::size_t kLongestPart = 32;
  std::size_t parts = 0;
  for (const Clue& clue : clues) parts += 1 + clue.values.size() + clue.cells.size();
  return parts * kLongestPart <= kLongestSpelling || spell_clues(clues, shape).size() <= kLongestSpelling;
}

DigitSet equal_pairs(const PairTable& table) {
  DigitSet digits;
  for (int digit = 0; digit < kMaxDigits; ++digit) digits |= table.seconds[digit] & DigitSet{Digit(digit)};
  return digits;
}

}  // namespace

std::span<const HouseInfo> regions_among(std::span<const HouseInfo> houses) {
  return {houses.begin(), std::ranges::find(houses, House(HouseKind::row, 0), &HouseInfo::house)};
}

std::vector<Term> terms_of(Cells cells, int weight, std::vector<Term> terms) {
  terms.reserve(terms.size() + cells.size() + 2);
  for (const Cell cell : cells) terms.push_back({cell, weight});
  return terms;
}

Lowering::Lowering(Shape shape, std::span<const Clue> clues)
    : has_boxes(shape.has_boxes()),
      houses(per_shape<PlainHouses>(shape).houses),
      peers(shape.cell_count()),
      shape_(shape),
      clues_(clues) {
  std::fill_n(primitives->digits.begin(), shape.cell_count(), shape.digits());
}

void Lowering::run() {
  if (clues_.size() > kMostClues) {
    throw Error("the puzzle has " + std::to_string(clues_.size()) + " clues, and the limit is " +
                std::to_string(kMostClues));
  }
  for (const Clue& clue : clues_) check(clue);
  // Other clues ask about the regions, so those come first.
  for (const Clue& clue : clues_) {
    if (replaces_boxes(clue)) lower(clue);
  }
  for (const Clue& clue : clues_) {
    if (!replaces_boxes(clue)) lower(clue);
  }
  if (!fits_a_line(clues_, shape_))
    throw Error("the clues take more than " + std::to_string(kLongestSpelling) + " characters to write");
  if (has_regions_set_) stable_sort(primitives->groups, {}, &Group::clue);
  find_peers();
}

void Lowering::check(const Clue& clue) {
  clue_ = static_cast<int>(&clue - clues_.data());
  const Kind& kind = kind_of(clue.kind);
  if (std::ranges::any_of(clue.cells, [&](Cell cell) { return cell.index() >= shape_.cell_count(); }))
    throw Error("a cell of the " + std::string(kind.info.name) + " lies outside the grid");
  const auto require_count = [&](Arity arity, std::size_t count, std::string_view things) {
    if (!arity.contains(count))
      require(false, "have " + arity.text(things) + ", not " + std::to_string(count));
  };
  require_count(kind.cells, clue.cells.size(), "cell");
  require_count(kind.values, clue.values.size(), "number");
  constexpr int kLargestValue = 0xFFFF;
  require(std::ranges::all_of(clue.values, [](int v) { return -kLargestValue <= v && v <= kLargestValue; }),
          "have no number beyond 65535");
}

void Lowering::lower(const Clue& clue) {
  clue_ = static_cast<int>(&clue - clues_.data());
  kind_of(clue.kind).lower(clue, *this);
}

const HouseInfo* Lowering::region_of(Cell cell) const {
  for (const HouseInfo& region : regions()) {
    if (region.cell_set.contains(cell)) return &region;
  }
  return nullptr;
}

void Lowering::require(bool does, std::string_view must) const {
  if (!does) throw Error(name_of_clue(clues_[clue_], shape_) + " must " + std::string(must));
}

DigitSet Lowering::digits_of(std::span<const int> values) const {
  DigitSet digits;
  for (const int value : values) {
    if (value < 1 || value > size())
      require(false, "list digits from 1 to " + std::to_string(size()) + ", not " + std::to_string(value));
    digits.insert(Digit::from_value(value));
  }
  return digits;
}

void Lowering::set_regions(const std::vector<std::vector<Cell>>& new_regions) {
  require(!std::exchange(has_regions_set_, true), "be the only rule that replaces the boxes");
  has_boxes = false;
  houses.erase(houses.begin(), houses.begin() + std::ssize(regions()));
  std::vector<HouseInfo> made;
  for (const std::vector<Cell>& cells : new_regions) {
    const int index = static_cast<int>(made.size());
    made.push_back({{HouseKind::box, index}, cells, set_of(cells), "region " + std::to_string(index + 1)});
    differ(cells);
  }
  houses.insert(houses.begin(), std::move_iterator(made.begin()), std::move_iterator(made.end()));
}

void Lowering::house(Cells cells, std::string name) {
  differ(cells);
  if (std::cmp_not_equal(cells.size(), size())) return;
  const House last = houses.back().house;
  const House house(HouseKind::extra, last.kind == HouseKind::extra ? last.index + 1 : 0);
  require(house.index < kMostExtraHouses, "not be one of more than 200 extra houses");
  const CellSet set = set_of(cells);
  houses.push_back({house, list_of(set), set, name.empty() ? name_of(house) : std::move(name)});
}

void Lowering::see_each_other(Cells cells) {
  const CellSet set = set_of(cells);
  for (const Cell cell : cells) peers[cell.index()] |= set;
}

void Lowering::differ(Cells cells) {
  require(std::cmp_equal(set_of(cells).size(), cells.size()), "list no cell twice");
  require(std::cmp_less_equal(cells.size(), size()), "have no more cells than there are digits");
  see_each_other(cells);
  primitives->groups.push_back({.cells = {cells.begin(), cells.end()}, .clue = clue_});
}

void Lowering::group(Cells cells, std::span<const DigitSet> sets, std::optional<int> total) {
  differ(cells);
  if (sets.empty()) return add({.cells = {cells.begin(), cells.end()}});
  primitives->groups.back().sets = sets;
  primitives->groups.back().total = total;
}

void Lowering::restrict(Cell cell, DigitSet digits) {
  primitives->restrictions.push_back({cell, digits & shape_.digits(), clue_});
  primitives->digits[cell.index()] &= digits;
}

int Lowering::store(const PairTable& table) {
  std::vector<PairTable>& tables = primitives->tables;
  const auto at = std::ranges::find(tables, table) - tables.begin();
  if (at == std::ssize(tables)) tables.push_back(table);
  return static_cast<int>(at);
}

void Lowering::relate(Cell first, Cell second, int table) {
  if (first == second) return restrict(first, equal_pairs(primitives->tables[table]));
  constexpr std::size_t kEntriesOfRelation = 16;
  spend(kEntriesOfRelation);
  primitives->relations.push_back({first, second, table, clue_});
}

void Lowering::relate_along(Cells cells, int table) {
  for (std::size_t at = 1; at < cells.size(); ++at) relate(cells[at - 1], cells[at], table);
}

void Lowering::relate_all(Cells cells, int table) {
  for (std::size_t second = 1; second < cells.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) relate(cells[first], cells[second], table);
  }
}

void Lowering::sum(std::vector<Term> terms, int total) {
  const Cell any_cell = terms.front().cell;
  std::int64_t reach = 0;
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    reach += std::int64_t{std::abs(term->weight)} * size();
    const auto first = std::ranges::find(terms.begin(), term, term->cell, &Term::cell);
    if (first != term) first->weight += std::exchange(term->weight, 0);
  }
  require(reach <= kLargestSum, "not be able to come to more than 16000");
  std::erase_if(terms, [](const Term& term) { return term.weight == 0; });
  int least = 0;
  int most = 0;
  for (const Term& term : terms) {
    least += std::min(term.weight, term.weight * size());
    most += std::max(term.weight, term.weight * size());
  }
  if (total < least || total > most) return add({.cells = {any_cell}});
  if (!terms.empty()) primitives->sums.push_back({std::move(terms), total, clue_});
}

void Lowering::add(Cases cases) {
  spend(cases.digits.size());
  cases.clue = clue_;
  primitives->cases.push_back(std::move(cases));
}

void Lowering::accept(Cells cells, Automaton automaton) {
  automaton.cells.assign(cells.begin(), cells.end());
  spend(automaton.edges.size());
  automaton.clue = clue_;
  primitives->automata.push_back(std::move(automaton));
}

void Lowering::spend(std::size_t entries) {
  entries_ += entries;
  if (entries_ > kMostEntries) throw Error("the clues are too many and too large to be taken together");
}

void Lowering::find_peers() {
  for (const HouseInfo& house : houses) {
    for (const Cell cell : house.cells) peers[cell.index()] |= house.cell_set;
  }
  std::vector<std::uint8_t> differs;
  differs.reserve(primitives->tables.size());
  for (const PairTable& table : primitives->tables) differs.push_back(equal_pairs(table).empty() ? 1 : 0);
  for (const Relation& relation : primitives->relations) {
    if (differs[relation.table] == 0) continue;
    peers[relation.first.index()].insert(relation.second);
    peers[relation.second.index()].insert(relation.first);
  }
  for (const Cell cell : shape_.cells()) peers[cell.index()].erase(cell);
}

}  // namespace nonet::rules
