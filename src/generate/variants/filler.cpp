#include "generate/variants/filler.hpp"

#include <algorithm>
#include <bit>

#include "rules/primitives.hpp"

namespace nonet::generation::variants {
namespace {

// A bad early choice can take very long to refute, so the search starts afresh after so many dead ends.
constexpr int kDeadEndsOfFirstRun = 24;
constexpr int kHastyRuns = 3;
constexpr int kDeadEndsOfHastyRun = 12;
// For a cell that fails, and for each open cell of a house that does. At first a cell has one for each peer.
constexpr int kBlameOfCell = 16;
constexpr int kBlameOfHouse = 4;

// Erasing a cell writes a part of a set, which stalls the next read of the whole.
constexpr auto kAlone = [] {
  std::array<CellSet, kMaxCells> sets;
  for (int cell = 0; cell < kMaxCells; ++cell) sets[cell].insert(Cell(cell));
  return sets;
}();

// Peers take care of a table that only keeps two cells from being equal.
bool says_more_than_differ(const rules::PairTable& table, Shape shape) {
  for (const Digit digit : shape.digits()) {
    if (table.seconds[digit.index()] != shape.digits() - DigitSet{digit}) return true;
  }
  return false;
}

}  // namespace

Filler::Filler(const Rules& rules) : rules_(rules), links_(rules.shape().cell_count()), grid_(rules.shape()) {
  for (Houses bit = 1; const HouseInfo& house : rules.houses()) {
    for (const Cell cell : house.cells) houses_of_[cell.index()] |= bit;
    all_houses_ |= bit;
    bit <<= 1;
  }
  for (const rules::Relation& relation : rules.primitives().relations) {
    const rules::PairTable& table = rules.primitives().tables[relation.table];
    if (!says_more_than_differ(table, rules.shape())) continue;
    links_[relation.first.index()].push_back({relation.second, &table.seconds});
    links_[relation.second.index()].push_back({relation.first, &table.firsts});
  }
}

std::optional<Grid> Filler::fill(int most_dead_ends, Random& random) {
  const Shape shape = rules_.shape();
  for (const Cell cell : shape.cells()) blame_[cell.index()] = rules_.peers(cell).size();
  const auto run = [&](int dead_ends) {
    dead_ends_left_ = dead_ends;
    Node node = {.open = shape.cells()};
    std::fill_n(node.cells.begin(), shape.size(), node.open);
    node.lacking.fill(all_houses_);
    return descend(node, node.open, random);
  };
  seeks_hidden_singles_ = false;
  for (int hasty = 0; hasty < kHastyRuns; ++hasty) {
    if (run(kDeadEndsOfHastyRun)) return grid_;
  }
  seeks_hidden_singles_ = true;
  for (int dead_ends = kDeadEndsOfFirstRun; most_dead_ends > 0; dead_ends += dead_ends / 8) {
    if (run(dead_ends)) return grid_;
    most_dead_ends -= dead_ends;
  }
  return std::nullopt;
}

// Guesses in the most blamed of the `tightest` cells.
bool Filler::descend(const Node& node, const CellSet& tightest, Random& random) {
  if (node.open.empty()) return true;
  int most = 0;
  for (const Cell cell : tightest) most = std::max(most, blame_[cell.index()] * kMaxCells + cell.index());
  const Cell cell(most % kMaxCells);
  for (DigitSet untried = digits_of(node, cell); !untried.empty() && dead_ends_left_ > 0;) {
    const Digit digit(random.bit_of(untried.bits()));
    untried.erase(digit);
    Node child = node;
    place(child, cell, digit);
    if (const std::optional<CellSet> next = settle(child); !next) {
      --dead_ends_left_;
      blame_[cell.index()] += kBlameOfCell;
    } else if (descend(child, *next, random)) {
      return true;
    }
  }
  return false;
}

DigitSet Filler::digits_of(const Node& node, Cell cell) const {
  unsigned bits = 0;
  for (int digit = rules_.size() - 1; digit >= 0; --digit)
    bits = 2 * bits + static_cast<unsigned>(node.cells[digit].contains(cell));
  return DigitSet::from_bits(static_cast<std::uint16_t>(bits));
}

void Filler::place(Node& node, Cell cell, Digit digit) {
  grid_.set(cell, digit);
  node.open -= kAlone[cell.index()];
  node.cells[digit.index()] -= rules_.peers(cell);
  node.lacking[digit.index()] &= ~houses_of_[cell.index()];
  for (const Link& link : links_[cell.index()]) {
    for (const Digit barred : rules_.shape().digits() - (*link.leaves)[digit.index()])
      node.cells[barred.index()] -= kAlone[link.other.index()];
  }
}

// Places singles until there are none. Returns the open cells with the fewest candidates, or nothing at a
// dead end.
std::optional<CellSet> Filler::settle(Node& node) {
  while (true) {
    // The cells with at least one, two, three and four candidates.
    std::array<CellSet, 4> at_least;
    for (const CellSet& cells : std::span(node.cells).first(rules_.size())) {
      for (int count = 3; count > 0; --count) at_least[count] |= at_least[count - 1] & cells;
      at_least[0] |= cells;
    }
    const CellSet open = node.open;
    for (const Cell cell : open - at_least[1]) {
      const DigitSet digits = digits_of(node, cell);
      if (digits.empty()) {
        blame_[cell.index()] += kBlameOfCell;
        return std::nullopt;
      }
      place(node, cell, digits.first());
    }
    if (node.open != open) continue;
    if (seeks_hidden_singles_ && !place_hidden_singles(node)) return std::nullopt;
    if (node.open != open) continue;
    if (!at_least[2].contains(open)) return open - at_least[2];
    return at_least[3].contains(open) ? open : open - at_least[3];
  }
}

// False if a house has no place for a digit.
bool Filler::place_hidden_singles(Node& node) {
  for (const Digit digit : rules_.shape().digits()) {
    const Houses& lacking = node.lacking[digit.index()];
    CellSet places = node.cells[digit.index()] & node.open;
    for (Houses rest = lacking; rest != 0; rest &= (rest - 1) & lacking) {
      const CellSet& house = rules_.houses()[std::countr_zero(rest)].cell_set;
      const int count = (house & places).size();
      if (count > 1) continue;
      if (count == 0) {
        for (const Cell cell : house& node.open) blame_[cell.index()] += kBlameOfHouse;
        return false;
      }
      place(node, (house & places).first(), digit);
      places = node.cells[digit.index()] & node.open;
    }
  }
  return true;
}

}  // namespace nonet::generation::variants
