// The nodes and bonds of the link graph.
#include "logic/teaching/link_graph.hpp"

#include <algorithm>

#include "logic/subsets.hpp"
#include "logic/teaching/allowance.hpp"

namespace nonet::logic::teaching {
namespace {

// Larger sets are too many to search, and too large for a person to see.
constexpr int kLargestSetOfLargeGrids = 5;
// A step with a larger set than this is seldom easier to follow than one already found without.
constexpr int kLargestSmallSet = 3;

// A set that lies in both a line and a box is added for the box alone.
bool lie_in_one_box(const Geometry& layout, House house, PlaceSet places) {
  const House box = layout.house_of(layout.cell_at(house, places.first()), HouseKind::box);
  return house != box && layout.overlap(house, box).contains(places);
}

}  // namespace

LinkGraph& LinkGraph::with_sets(const Board& board, const Sink& sink) {
  int largest = is_large(board) ? kLargestSetOfLargeGrids : board.size();
  if (sink.bound() != Sink::kNoBound) largest = kLargestSmallSet;
  LinkGraph& graph = of(board, sink);
  if (graph.largest_set_ == largest) return graph;
  if (graph.largest_set_ > 1) graph.rebuild(board);
  graph.add_sets(largest);
  return graph;
}

void LinkGraph::rebuild(const Board& board) {
  board_ = &board;
  largest_set_ = 1;
  sketches_.rebuild(board);
  namesakes_.assign(sketches_.count(), {});
  nodes_.clear();
  bonds_.clear();
  ports_.clear();
  // Room for the small sets too, as a rule.
  nodes_.reserve(2 * namesakes_.size());
  bonds_.reserve(2 * namesakes_.size());
  ports_.reserve(4 * namesakes_.size());

  for (const Cell cell : board.cells_with(2)) {
    const Digit low = board.digits(cell).first();
    const int one = node_for({cell, low});
    add_pair(cell_bond, {}, one, node_for({cell, (board.digits(cell) - DigitSet{low}).first()}));
  }
  for (const Digit digit : board.shape().digits()) {
    const HouseSet pairs = board.houses_with_two_places(digit);
    for (const House house : pairs) add_split(house_bond, digit, house, {board.places(house, digit).first()});
    for (const House house : board.houses_with_a_place(digit) - pairs) add_groups(digit, house);
  }
  forget_rivals();
}

// Bonds `part` of the digit's places in the house with the rest.
void LinkGraph::add_split(BondKind kind, Digit digit, House house, PlaceSet part) {
  const int one = node_for(digit, house, part);
  add_pair(kind, house, one, node_for(digit, house, board_->places(house, digit) - part));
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
    add_split(group_bond, digit, house, part);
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

void LinkGraph::add_set(House house, PlaceSet places, DigitSet digits) {
  std::array<int, kMaxDigits> nodes{};
  std::size_t count = 0;
  for (const Digit digit : digits)
    nodes[count++] = node_for(digit, house, places & board_->places(house, digit));
  add_bond(set_bond, house, std::span<const int>(nodes).first(count));
  bonds_.back().cost += kCellCost * places.size();
}

int LinkGraph::node_for(Candidate candidate) {
  const auto [cell, digit] = candidate;
  const int number = sketches_.number_of(cell, digit);
  int& single = namesakes_[number].single;
  if (single >= 0) return single;
  const Sketch victims = sketches_[number].in_peers | sketches_[number].in_cell;
  return single = add_node({.cells = {cell},
                            .sight = board_->cells(digit) & board_->layout().peers(cell),
                            .victims = victims,
                            .contacts = victims | sketches_[number].itself,
                            .digit = digit,
                            .cell = cell,
                            .size = 1});
}

int LinkGraph::node_for(Digit digit, House house, PlaceSet places) {
  const Cell first = board_->layout().cell_at(house, places.first());
  return places.size() == 1 ? node_for({first, digit}) : group_for({first, digit}, house, places);
}

int LinkGraph::group_for(Candidate first, House house, PlaceSet places) {
  const Geometry& layout = board_->layout();
  const int number = sketches_.number_of(first.cell, first.digit);
  int& latest = namesakes_[number].latest_group;
  const CellSet cells = layout.cells_at(house, places);
  for (int known = latest; known >= 0; known = nodes_[known].next_group) {
    if (nodes_[known].cells == cells) return known;
  }
  CellSet sight = board_->cells(first.digit);
  Sketch victims = sketches_[number].in_peers;
  for (const Place place : places) {
    const Cell cell = layout.cell_at(house, place);
    sight &= layout.peers(cell);
    victims &= sketches_[sketches_.number_of(cell, first.digit)].in_peers;
  }
  return latest = add_node({.cells = cells,
                            .sight = sight,
                            .victims = victims,
                            .contacts = victims | sketches_[number].itself,
                            .digit = first.digit,
                            .cell = first.cell,
                            .size = places.size(),
                            .next_group = latest});
}

int LinkGraph::add_node(const Node& node) {
  nodes_.push_back(node);
  return static_cast<int>(nodes_.size()) - 1;
}

void LinkGraph::add_pair(BondKind kind, House house, int one, int other) {
  const std::array nodes = {one, other};
  add_bond(kind, house, std::span(nodes));
}

template <std::size_t kCount>
void LinkGraph::add_bond(BondKind kind, House house, std::span<const int, kCount> nodes) {
  CellSet cells;
  DigitSet digits;
  const int first_port = static_cast<int>(ports_.size());
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    Node& node = nodes_[nodes[at]];
    cells |= node.cells;
    digits.insert(node.digit);
    Sketch victims;
    Sketch contacts;
    for (std::size_t other = 0; other < nodes.size(); ++other) {
      if (other == at) continue;
      victims |= nodes_[nodes[other]].victims;
      contacts |= nodes_[nodes[other]].contacts;
    }
    const int next = std::exchange(node.first_port, static_cast<int>(ports_.size()));
    ports_.push_back({victims, contacts, nodes[at], static_cast<int>(bonds_.size()), next, kind});
  }
  bonds_.push_back({cells, digits, kind, house, kBondCost, first_port, static_cast<int>(nodes.size())});
}

void LinkGraph::add_sets(int largest) {
  const Board& board = *board_;
  const Geometry& layout = board.layout();
  largest_set_ = largest;
  // The largest come first: a node lists its latest bond first, and searches keep what they meet first.
  for (int size = largest; size >= 2; --size) {
    for (const House house : layout.houses()) {
      if (board.empty_places(house).size() <= size) continue;
      Subsets subsets(size, size + 1);
      for (const Place place : board.empty_places(house))
        subsets.add(place.index(), board.digits(layout.cell_at(house, place)).bits());
      subsets.any([&](Subsets::Bits places, Subsets::Bits digits) {
        if (std::popcount(digits) > size && !lie_in_one_box(layout, house, PlaceSet::from_bits(places)))
          add_set(house, PlaceSet::from_bits(places), DigitSet::from_bits(digits));
        return false;
      });
    }
  }
  forget_rivals();
}

}  // namespace nonet::logic::teaching
