#include "rules/network.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "grid/cells.hpp"
#include "rules/derive.hpp"
#include "rules/digit_sets.hpp"
#include "rules/lowering.hpp"

namespace nonet::rules {
namespace {

// A cage with more sets than this, as there are from 12x12 up, is cheaper to hold to its bounds.
constexpr std::size_t kMostSets = 40;
// Two houses that share only two cells seldom lock a digit in them.
constexpr int kLeastOverlapOfHouses = 3;

class Builder {
 public:
  Builder(const Rules& rules, Derivation derivation, Network& network)
      : rules_(rules), shape_(rules.shape()), derivation_(derivation), network_(network) {}

  void build() {
    const Primitives& primitives = rules_.primitives();
    network_.has_boxes = rules_.has_boxes();
    network_.cases = primitives.cases;
    network_.automata = primitives.automata;
    std::fill_n(network_.interest.begin(), shape_.cell_count(), kPlainInterest);
    add_houses();
    for (const Group& group : primitives.groups) {
      if (std::ssize(group.cells) < shape_.size()) {
        add_cage(set_of(group.cells), group.sets, group.total);
      } else {
        add_house(set_of(group.cells));
      }
    }
    for (const Sum& sum : primitives.sums) add_sum(sum);
    add_relations();
    for (const Cases& cases : primitives.cases) draw_interest(set_of(cases.cells), 2);
    for (const Automaton& automaton : primitives.automata) draw_interest(set_of(automaton.cells), 1);
    network_.derived = derive_sums(rules_, houses_, derivation_);
    for (const Sum& sum : network_.derived) add_sum(sum);
    add_aparts();
  }

 private:
  // Shares out as much as so many cells have to begin with.
  void draw_interest(const CellSet& cells, int plain_cells) {
    const int share = plain_cells * kPlainInterest / cells.size();
    for (const Cell cell : cells)
      network_.interest[cell.index()] =
          static_cast<std::uint16_t>(std::min(network_.interest[cell.index()] + share, 1000));
  }

  void add_houses() {
    houses_.reserve(rules_.houses().size());
    for (const HouseInfo& house : rules_.houses()) {
      if (network_.has_boxes && house.house.kind != HouseKind::extra) {
        houses_.push_back(house.cell_set);
      } else {
        add_house(house.cell_set);
      }
    }
    if (network_.houses.empty() || derivation_ == Derivation::quick) return;
    for (const auto& [inside, outside] : derive_leftovers(rules_, houses_)) {
      if (outside.empty()) {
        add_house(inside);
      } else {
        network_.crossings.push_back({FewCells(inside), FewCells(outside)});
      }
    }
  }

  void add_house(const CellSet& cells) {
    if (std::ranges::find(houses_, cells) != houses_.end()) return;
    cross_houses(cells, Crossing::kHouse, kLeastOverlapOfHouses);
    houses_.push_back(cells);
    network_.houses.emplace_back(cells);
  }

  void cross_houses(const CellSet& cells, std::size_t other, int least_shared) {
    for (const CellSet& house : houses_) {
      if (house.intersects(cells) && (house & cells).size() >= least_shared)
        network_.crossings.push_back(
            {FewCells(house - cells), FewCells(cells - house), static_cast<std::uint16_t>(other)});
    }
  }

  void add_cage(const CellSet& cells, std::span<const DigitSet> sets, std::optional<int> total) {
    if (sets.size() > kMostSets) {
      network_.equations.push_back(equation_of(terms_of(list_of(cells)), *total, rules_));
      sets = {};
    }
    if (total && cells.size() == 2)
      add_pair(list_of(cells), pair_table(shape_.size(), [&](int a, int b) { return a + b == *total; }));
    network_.cages.push_back({FewCells(cells), sets});
    draw_interest(cells, 3);
    cross_houses(cells, network_.cages.size(),
                 derivation_ == Derivation::quick ? std::max(cells.size(), 2) : 2);
  }

  void add_sum(const Sum& sum) {
    CellSet cells;
    for (const Term& term : sum.terms) cells.insert(term.cell);
    if (sum.terms.size() < static_cast<std::size_t>(shape_.size()) &&
        std::ranges::all_of(sum.terms, [](Term term) { return term.weight == 1; }) &&
        see_each_other(rules_, cells)) {
      const std::span<const DigitSet> sets = sets_with_total(shape_, cells.size(), sum.total);
      if (!sets.empty()) return add_cage(cells, sets, sum.total);
    }
    if (sum.terms.size() == 2) {
      const auto holds = [&](int a, int b) {
        return a * sum.terms[0].weight + b * sum.terms[1].weight == sum.total;
      };
      return add_pair(std::array{sum.terms[0].cell, sum.terms[1].cell}, pair_table(shape_.size(), holds));
    }
    Equation equation = equation_of(sum.terms, sum.total, rules_);
    // A derived total may be beyond reach, and then the given rules have no solution either.
    if (equation.total < 0 || equation.opposite_total < 0) return;
    network_.equations.push_back(std::move(equation));
    draw_interest(cells, 2);
  }

  // The place in `pairs` of a table, less its equal pairs if the cells see each other.
  std::size_t place_of(PairTable table, bool are_peers) {
    for (int digit = 0; are_peers && digit < shape_.size(); ++digit) {
      table.firsts[digit].erase(Digit(digit));
      table.seconds[digit].erase(Digit(digit));
    }
    const auto place = std::ranges::find(network_.pairs, table, &Pairs::table) - network_.pairs.begin();
    if (place == std::ssize(network_.pairs)) network_.pairs.push_back({table, {}});
    return place;
  }

  void add_pair(Cells cells, const PairTable& table) {
    add_pair(cells[0], cells[1], place_of(table, rules_.peers(cells[0]).contains(cells[1])));
  }

  void add_pair(Cell first, Cell second, std::size_t place) {
    network_.pairs[place].cells.push_back({first, second});
    draw_interest({first, second}, 2);
  }

  // A relation that only says that its cells differ is left to `add_aparts`.
  void add_relations() {
    const Primitives& primitives = rules_.primitives();
    if (primitives.relations.empty()) return;
    const auto different =
        std::ranges::find(primitives.tables, pair_table(shape_.size(), std::not_equal_to<>())) -
        primitives.tables.begin();
    constexpr std::size_t kUnknown = SIZE_MAX;
    std::vector<std::size_t> places(2 * primitives.tables.size(), kUnknown);
    for (const Relation& relation : primitives.relations) {
      if (relation.table == different) {
        has_aparts_ = true;
        continue;
      }
      const bool are_peers = rules_.peers(relation.first).contains(relation.second);
      std::size_t& place = places[2 * relation.table + (are_peers ? 1 : 0)];
      if (place == kUnknown) place = place_of(primitives.tables[relation.table], are_peers);
      add_pair(relation.first, relation.second, place);
    }
  }

  void add_aparts() {
    if (!has_aparts_) return;
    std::vector<CellSet> housemates(shape_.cell_count());
    for (const HouseInfo& house : rules_.houses()) {
      for (const Cell cell : house.cells) housemates[cell.index()] |= house.cell_set;
    }
    network_.aparts.reserve(shape_.cell_count());
    for (const Cell cell : shape_.cells()) {
      Apart apart = {cell, {}};
      for (const Cell peer : rules_.peers(cell) - housemates[cell.index()]) {
        if (apart.peers.size() == kMaxDigits) network_.aparts.push_back(std::exchange(apart, {cell, {}}));
        apart.peers.push_back(peer);
      }
      if (apart.peers.size() > 0) network_.aparts.push_back(apart);
    }
  }

  const Rules& rules_;
  Shape shape_;
  Derivation derivation_;
  Network& network_;
  // The derived ones too.
  std::vector<CellSet> houses_;
  bool has_aparts_ = false;
};

}  // namespace

bool see_each_other(const Rules& rules, const CellSet& cells) {
  for (const Cell cell : cells) {
    if (cells - rules.peers(cell) != CellSet{cell}) return false;
  }
  return true;
}

const Network& network_of(const Rules& rules, Derivation derivation) {
  Primitives::Prepared& prepared = rules.primitives().prepared[static_cast<std::size_t>(derivation)];
  std::call_once(prepared.once, [&] {
    const auto network = std::make_shared<Network>();
    Builder(rules, derivation, *network).build();
    prepared.network = network;
  });
  return *prepared.network;
}

}  // namespace nonet::rules
