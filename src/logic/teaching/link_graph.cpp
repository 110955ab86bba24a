#include "logic/teaching/link_graph.hpp"

#include <algorithm>

#include "logic/subsets.hpp"

namespace nonet::logic::teaching {
namespace {

// Beyond 9x9, larger sets are too many to search, and too large for a person to see.
constexpr int kLargestSetOfLargeGrids = 5;
// A step with a larger set than this is seldom easier to follow than one already found without.
constexpr int kLargestSmallSet = 3;

}  // namespace

template <int kLargestSet>
struct LinkGraph::Kept {
  void rebuild(const Board& board) {
    graph.build(board);
    graph.add_sets(kLargestSet);
  }
  LinkGraph graph;
};

LinkGraph& LinkGraph::plain(const Board& board, const Sink& sink) {
  return sink.workspace().current<Kept<1>>(board).graph;
}

LinkGraph& LinkGraph::with_sets(const Board& board, const Sink& sink) {
  if (sink.bound() != Sink::kNoBound) return sink.workspace().current<Kept<kLargestSmallSet>>(board).graph;
  return sink.workspace().current<Kept<kMaxDigits>>(board).graph;
}

void LinkGraph::build(const Board& board) {
  board_ = &board;
  nodes_.clear();
  bonds_.clear();
  ports_.clear();
  rivals_.clear();
  rival_ranges_.clear();

  std::uint8_t number = 0;
  for (const Cell cell : board.empty_cells()) {
    singles_[cell.index()].fill(-1);
    groups_[cell.index()].fill(-1);
    for (const Digit digit : board.digits(cell)) numbers_[cell.index()][digit.index()] = number++;
  }
  for (const Cell cell : board.cells_with(2)) add_set({}, {cell}, board.digits(cell));
  for (const Digit digit : board.shape().digits()) {
    const HouseSet pairs = board.houses_with_two_places(digit);
    for (const House house : pairs) {
      const CellSet cells = board.cells(digit, house);
      const CellSet first = {cells.first()};
      add_bond(house_bond, house, std::array{node_for(digit, first), node_for(digit, cells - first)});
    }
    for (const House house : board.houses_with_a_place(digit) - pairs) add_groups(digit, house);
  }
}

// Bonds each way of splitting the digit's places between two houses that cross this one.
void LinkGraph::add_groups(Digit digit, House house) {
  const Geometry& layout = board_->layout();
  const PlaceSet places = board_->places(house, digit);
  const bool in_box = house.kind == HouseKind::box;
  const auto part_with = [&](Place place, HouseKind kind) {
    return places & layout.overlap(house, layout.house_of(layout.cell_at(house, place), kind));
  };
  const std::array crossings = {in_box ? HouseKind::row : HouseKind::box, HouseKind::column};
  const auto kinds = std::span(crossings).first(in_box ? 2 : 1);
  std::array<PlaceSet, 8> parts;
  auto parts_end = parts.begin();
  const auto add = [&](PlaceSet part) {
    if (!part.contains(places.first())) part = places - part;
    if (part == places || std::find(parts.begin(), parts_end, part) != parts_end) return;
    *parts_end++ = part;
    add_bond(group_bond, house,
             std::array{node_for(digit, layout.cells_at(house, part)),
                        node_for(digit, layout.cells_at(house, places - part))});
  };
  for (const HouseKind kind : kinds) {
    const PlaceSet part = part_with(places.first(), kind);
    const PlaceSet rest = places - part;
    if (rest.empty()) return;
    for (const HouseKind other_kind : kinds) {
      const PlaceSet other = part_with(rest.first(), other_kind);
      if (!other.contains(rest)) continue;
      // Where the two houses cross, the shared cell may count for either.
      add(part);
      add(other);
    }
  }
}

void LinkGraph::add_set(House house, const CellSet& cells, DigitSet digits) {
  std::array<int, kMaxDigits> nodes{};
  std::size_t count = 0;
  for (const Digit digit : digits) nodes[count++] = node_for(digit, cells & board_->cells(digit));
  add_bond(count == 2 ? cell_bond : set_bond, house, std::span(nodes).first(count));
}

int LinkGraph::node_for(Digit digit, const CellSet& cells) {
  const Cell first = cells.first();
  const int size = cells.size();
  const int fresh = static_cast<int>(nodes_.size());
  int& latest = (size == 1 ? singles_ : groups_)[first.index()][digit.index()];
  for (int known = latest; known >= 0; known = nodes_[known].next_group) {
    if (nodes_[known].cells == cells) return known;
  }
  Node node{.cells = cells, .sight = board_->cells(digit), .digit = digit, .cell = first, .size = size};
  node.next_group = std::exchange(latest, fresh);
  for (const Cell cell : cells) node.sight &= board_->layout().peers(cell);
  for (const Cell cell : node.sight) node.victims.insert(number_of(cell, digit));
  if (size == 1) {
    for (const Digit other : board_->digits(first) - DigitSet{digit})
      node.victims.insert(number_of(first, other));
  }
  nodes_.push_back(node);
  rival_ranges_.emplace_back();
  return fresh;
}

void LinkGraph::add_bond(BondKind kind, House house, std::span<const int> nodes) {
  Bond bond{.kind = kind,
            .house = house,
            .first_port = static_cast<int>(ports_.size()),
            .port_count = static_cast<int>(nodes.size())};
  for (const int index : nodes) {
    Node& node = nodes_[index];
    bond.cells |= node.cells;
    bond.digits.insert(node.digit);
    Port port{.node = index, .bond = static_cast<int>(bonds_.size()), .next = node.first_port, .kind = kind};
    for (const int other : nodes) {
      if (other == index) continue;
      port.victims |= nodes_[other].victims;
      port.contacts.insert(number_of(nodes_[other].cell, nodes_[other].digit));
    }
    port.contacts |= port.victims;
    node.first_port = static_cast<int>(ports_.size());
    ports_.push_back(port);
  }
  if (kind == set_bond) bond.cost += kCellCost * bond.cells.size();
  bonds_.push_back(bond);
}

void LinkGraph::find_rivals(int node) {
  RivalRange& range = rival_ranges_[node];
  range.first = static_cast<int>(rivals_.size());
  const Node& from = nodes_[node];
  const auto add_single = [&](Cell cell, Digit digit) {
    const int single = singles_[cell.index()][digit.index()];
    if (single >= 0 && single != node) rivals_.push_back(single);
  };
  for (const Cell cell : from.sight) add_single(cell, from.digit);
  for (const Cell cell : from.sight) {
    for (int group = groups_[cell.index()][from.digit.index()]; group >= 0;
         group = nodes_[group].next_group) {
      if (from.sight.contains(nodes_[group].cells)) rivals_.push_back(group);
    }
  }
  range.of_its_digit = static_cast<int>(rivals_.size()) - range.first;
  for (const Digit digit : from.is_single() ? board_->digits(from.cell) : DigitSet())
    add_single(from.cell, digit);
  range.count = static_cast<int>(rivals_.size()) - range.first;
}

void LinkGraph::add_sets(int most_cells) {
  const Board& board = *board_;
  const Geometry& layout = board.layout();
  const int largest =
      std::min(most_cells, board.size() > Shape().size() ? kLargestSetOfLargeGrids : board.size());
  // The largest come first: a node lists its latest bond first, and searches keep what they meet first.
  for (int size = largest; size >= 2; --size) {
    for (const House house : layout.houses()) {
      if (board.empty_places(house).size() <= size) continue;
      Subsets subsets(size, size + 1);
      for (const Place place : board.empty_places(house))
        subsets.add(place.index(), board.digits(layout.cell_at(house, place)).bits());
      subsets.any([&](Subsets::Bits places, Subsets::Bits digits) {
        const CellSet cells = layout.cells_at(house, PlaceSet::from_bits(places));
        if (std::popcount(digits) > size && House(layout.houses_with(cells).first()) == house)
          add_set(house, cells, DigitSet::from_bits(digits));
        return false;
      });
    }
  }
}

bool are_rivals(const Node& one, const Node& other) {
  if (one.digit == other.digit) return one.sight.contains(other.cells);
  return one.is_single() && other.is_single() && one.cell == other.cell;
}

void add_common_victims(const Board& board, const Node& one, const Node& other, CandidateSet& victims) {
  if (one.is_single() && other.is_single() && one.cell == other.cell) {
    victims.insert(one.cell, board.digits(one.cell) - DigitSet{one.digit, other.digit});
  } else if (one.digit == other.digit) {
    victims.insert(one.digit, one.sight & other.sight);
  } else {
    if (one.is_single() && other.sight.contains(one.cell)) victims.insert({one.cell, other.digit});
    if (other.is_single() && one.sight.contains(other.cell)) victims.insert({other.cell, one.digit});
  }
}

}  // namespace nonet::logic::teaching
