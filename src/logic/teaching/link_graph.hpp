// The graph that chains, colourings and almost locked sets are found in.
//
// A node says "this digit is in one of these cells". A bond is a set of nodes of which at most one is false,
// so any two of them are strongly linked. Two nodes are weakly linked if they cannot both be true.
#pragma once

#include <span>
#include <vector>

#include "logic/sink.hpp"
#include "logic/teaching/sketches.hpp"

namespace nonet::logic::teaching {

struct Node {
  bool is_single() const { return size == 1; }

  CellSet cells;
  /// The cells that lose the digit if the node is true.
  CellSet sight;
  /// All candidates that are false if the node is true.
  Sketch victims;
  /// The same, and its own first candidate.
  Sketch contacts;
  Digit digit;
  /// The first of the cells.
  Cell cell;
  int size = 0;
  int first_port = -1;
  /// Another group with the same digit and first cell, or -1.
  int next_group = -1;
};

enum BondKind : std::uint8_t {
  cell_bond = 1,   ///< The two candidates of a cell.
  house_bond = 2,  ///< The two places of a digit in a house.
  group_bond = 4,  ///< The same, where a place is several cells that a box shares with a line.
  set_bond = 8,    ///< The digits of an almost locked set: n cells of a house with n + 1 digits.
};

/// The bonds that are about all candidates of their cells, rather than all places of their digit.
inline constexpr int kSetBonds = cell_bond | set_bond;

/// What a bond adds to the cost of a chain, and what each cell of an almost locked set adds to that.
inline constexpr int kBondCost = 10;
inline constexpr int kCellCost = 3;

struct Bond {
  bool is_set() const { return (kind & kSetBonds) != 0; }

  CellSet cells;
  DigitSet digits;
  BondKind kind = cell_bond;
  House house;
  int cost = kBondCost;
  int first_port = 0;
  int port_count = 0;
};

/// A node as a member of one bond.
struct Port {
  /// What the bond's other nodes rule out between them. They are all true if this one is false.
  Sketch victims;
  /// The same, and a candidate of each of those nodes.
  Sketch contacts;
  int node = 0;
  int bond = 0;
  /// The node's next port, or -1.
  int next = -1;
  BondKind kind = cell_bond;
};

class LinkGraph {
 public:
  /// The board's graph, built once for all finders. `with_sets` adds the almost locked sets to it, which
  /// makes it several times larger: all of them, or only the small ones once the sink holds a step.
  static LinkGraph& of(const Board& board, const Sink& sink) {
    return sink.workspace().current<LinkGraph>(board);
  }
  static LinkGraph& with_sets(const Board& board, const Sink& sink);
  void rebuild(const Board& board);

  std::span<const Node> nodes() const { return nodes_; }
  std::span<const Bond> bonds() const { return bonds_; }
  std::span<const Port> ports() const { return ports_; }
  std::span<const Port> ports(const Bond& bond) const {
    return ports().subspan(bond.first_port, bond.port_count);
  }
  const Node& node(const Port& port) const { return nodes_[port.node]; }
  /// The node of one of a set's digits.
  const Node& node(const Bond& set, Digit digit) const {
    return node(ports(set)[(set.digits & DigitSet::below(digit.index())).size()]);
  }
  const Sketches& sketches() const { return sketches_; }
  /// Visits the number of each candidate that is false if the node is true.
  template <class Visit>
  void for_each_victim(const Node& node, const Visit& visit) const {
    for (const Cell cell : node.sight) visit(sketches_.number_of(cell, node.digit));
    for (const Digit other : other_digits(node)) visit(sketches_.number_of(node.cell, other));
  }
  /// The nodes that are false if this one is true: those of its digit and, if asked, those in its cell.
  /// Valid until the next call.
  std::span<const int> rivals(int node, bool within_cell) {
    if (!rivals_known_.contains(nodes_[node].digit)) find_rivals(nodes_[node].digit);
    const RivalRange& range = rival_ranges_[node];
    return std::span(rivals_).subspan(range.first, within_cell ? range.count : range.of_its_digit);
  }

 private:
  struct RivalRange {
    int first = 0;
    int of_its_digit = 0;
    int count = 0;
  };

  /// The nodes whose first candidate is the same.
  struct Namesakes {
    int single = -1;
    int latest_group = -1;
  };

  void add_split(BondKind kind, Digit digit, House house, PlaceSet part);
  void add_groups(Digit digit, House house);
  void add_sets(int largest);
  void add_set(House house, PlaceSet places, DigitSet digits);
  template <std::size_t kCount>
  void add_bond(BondKind kind, House house, std::span<const int, kCount> nodes);
  void add_pair(BondKind kind, House house, int one, int other);
  int node_for(Candidate candidate);
  int node_for(Digit digit, House house, PlaceSet places);
  int group_for(Candidate first, House house, PlaceSet places);
  int add_node(const Node& node);

  void forget_rivals();
  void list_contenders(Digit digit);
  void find_rivals(Digit digit);
  /// The digits that a node takes from its own cell.
  DigitSet other_digits(const Node& node) const {
    return node.is_single() ? board_->digits(node.cell) - DigitSet{node.digit} : DigitSet();
  }

  const Board* board_ = nullptr;
  std::vector<Node> nodes_;
  std::vector<Bond> bonds_;
  std::vector<Port> ports_;
  /// How many cells the sets that were added may have.
  int largest_set_ = 1;
  Sketches sketches_;
  /// By the number of the candidate.
  std::vector<Namesakes> namesakes_;
  /// Where in `rivals_` each node's are: worked out for a digit when first asked for.
  std::vector<RivalRange> rival_ranges_;
  std::vector<int> rivals_;
  int rivals_used_ = 0;
  DigitSet rivals_known_;
  std::vector<int> contenders_;
};

bool are_rivals(const Node& one, const Node& other);

/// Adds the candidates that are false if either node is true.
void add_common_victims(const Board& board, const Node& one, const Node& other, CandidateSet& victims);

}  // namespace nonet::logic::teaching
