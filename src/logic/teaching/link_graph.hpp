// The graph that chains, colourings and almost locked sets are found in.
//
// A node says "this digit is in one of these cells". A bond is a set of nodes of which at most one is false,
// so any two of them are strongly linked. Two nodes are weakly linked if they cannot both be true.
#pragma once

#include <span>
#include <vector>

#include "logic/sink.hpp"

namespace nonet::logic::teaching {

/// Candidates by their number modulo 256. Sets whose sketches do not meet have nothing in common.
using Sketch = Set<Place, std::uint64_t, 4>;

struct Node {
  bool is_single() const { return size == 1; }

  CellSet cells;
  /// The cells that lose the digit if the node is true.
  CellSet sight;
  /// All candidates that are false if the node is true.
  Sketch victims;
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

/// What a bond adds to the cost of a chain, and what each cell of an almost locked set adds to that.
inline constexpr int kBondCost = 10;
inline constexpr int kCellCost = 3;

struct Bond {
  /// Whether it is about all candidates of its cells, rather than all places of its digit.
  bool is_set() const { return (kind & (cell_bond | set_bond)) != 0; }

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
  /// The board's graph, built once for all finders: without almost locked sets, and with them, which makes
  /// it several times larger. Once the sink holds a step, it has only the small sets.
  static LinkGraph& plain(const Board& board, const Sink& sink);
  static LinkGraph& with_sets(const Board& board, const Sink& sink);

  std::span<const Node> nodes() const { return nodes_; }
  std::span<const Bond> bonds() const { return bonds_; }
  std::span<const Port> ports() const { return ports_; }
  std::span<const Port> ports(const Bond& bond) const {
    return ports().subspan(bond.first_port, bond.port_count);
  }
  const Node& node(const Port& port) const { return nodes_[port.node]; }
  /// The nodes that are false if this one is true: those of its digit and, if asked, those in its cell.
  /// Valid until the next call.
  std::span<const int> rivals(int node, bool within_cell) {
    if (rival_ranges_[node].first < 0) find_rivals(node);
    const RivalRange& range = rival_ranges_[node];
    return std::span(rivals_).subspan(range.first, within_cell ? range.count : range.of_its_digit);
  }

 private:
  template <int kLargestSet>
  struct Kept;
  struct RivalRange {
    int first = -1;
    int of_its_digit = 0;
    int count = 0;
  };

  void build(const Board& board);
  void add_groups(Digit digit, House house);
  void add_sets(int most_cells);
  void add_set(House house, const CellSet& cells, DigitSet digits);
  void add_bond(BondKind kind, House house, std::span<const int> nodes);
  int node_for(Digit digit, const CellSet& cells);
  void find_rivals(int node);
  Place number_of(Cell cell, Digit digit) const { return Place(numbers_[cell.index()][digit.index()]); }

  const Board* board_ = nullptr;
  std::vector<Node> nodes_;
  std::vector<Bond> bonds_;
  std::vector<Port> ports_;
  std::array<std::array<std::uint8_t, kMaxDigits>, kMaxCells> numbers_{};
  /// For each candidate its node, and the latest group that starts with it, or -1.
  std::array<std::array<int, kMaxDigits>, kMaxCells> singles_{};
  std::array<std::array<int, kMaxDigits>, kMaxCells> groups_{};
  /// Where in `rivals_` each node's are: worked out when first asked for.
  std::vector<RivalRange> rival_ranges_;
  std::vector<int> rivals_;
};

bool are_rivals(const Node& one, const Node& other);

/// Adds the candidates that are false if either node is true.
void add_common_victims(const Board& board, const Node& one, const Node& other, CandidateSet& victims);

}  // namespace nonet::logic::teaching
