// The board as an exact cover problem, which is how chains see it. A node is a candidate. A constraint is a
// cell, or a digit in a house: exactly one of its nodes is true. Nodes that share a constraint are in
// conflict (a weak link), and the two nodes of a constraint that has no others are partners (a strong link).
//
// Nodes are numbered densely, so that sets of them are short. Everything here is a template on the number of
// words in such a set, and `with_graph` picks the smallest that fits.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "logic/scores.hpp"
#include "logic/sink.hpp"

namespace nonet::logic {

/// Nodes are numbered in reading order, then by digit. They index arrays as they are.
class Node {
 public:
  Node() = default;
  constexpr explicit Node(int index) : index_(static_cast<std::uint16_t>(index)) {}
  constexpr int index() const { return index_; }
  constexpr operator std::size_t() const { return index_; }

 private:
  std::uint16_t index_;
};

template <int kWords>
using NodeSet = Set<Node, std::uint64_t, kWords>;

/// A cell's index, or past those a digit in a house.
using Constraint = std::uint16_t;

/// A constraint's nodes, as their number and the sum of their indices. That names the last node of a
/// constraint, or a node's partner, without a search.
class OpenNodes {
 public:
  void add(Node node) { value_ += kOne + node.index(); }
  void remove(Node node) { value_ -= kOne + node.index(); }
  /// Marks a constraint as met or ignored: its count is then too high ever to fall to one or two.
  void close() { value_ |= kClosed; }

  int count() const { return static_cast<int>(value_ / kOne); }
  bool is_closed() const { return value_ >= kClosed; }
  bool has_last() const { return value_ < 2 * kOne; }
  Node last() const { return Node(static_cast<int>(value_)); }
  Node partner_of(Node node) const { return Node(static_cast<int>(value_) - node.index()); }
  friend bool operator==(OpenNodes, OpenNodes) = default;

 private:
  static constexpr std::uint32_t kOne = 1 << 20;
  static constexpr std::uint32_t kClosed = 1 << 30;
  std::uint32_t value_ = 0;
};

/// What is left of a graph: all of it, or what an assumption has not ruled out.
template <int kWords>
struct Remains {
  NodeSet<kWords> nodes;
  std::vector<OpenNodes> open;
};

/// The nodes to assume true, and those to assume false.
template <int kWords>
struct Assumptions {
  NodeSet<kWords> on;
  NodeSet<kWords> off;
};

template <int kWords>
class Graph {
 public:
  using Nodes = NodeSet<kWords>;

  /// A step removes few candidates, so the others keep their numbers until many have gone.
  void rebuild(const Board& board) {
    board_ = &board;
    if (!remove_lost()) number_afresh();
  }

  const Board& board() const { return *board_; }
  /// All nodes are below this, though not all below it are still nodes.
  int node_limit() const { return limit_; }
  int node_count() const { return whole_.nodes.size(); }
  /// Changes whenever the nodes get new numbers.
  std::uint64_t numbering() const { return numbering_; }
  int constraint_count() const { return static_cast<int>(members_.size()); }
  const Remains<kWords>& whole() const { return whole_; }

  Candidate candidate(Node node) const { return candidates_[node]; }
  /// The candidate must be on the board.
  Node node(Candidate candidate) const {
    const DigitSet lower = numbered_[candidate.cell.index()] & DigitSet::below(candidate.digit.index());
    return Node(first_of_[candidate.cell.index()].index() + lower.size());
  }
  Nodes nodes_of(DigitSet digits) const {
    const int size = board_->size();
    Nodes nodes;
    for (const Digit digit : digits) {
      for (int row = 0; row < size; ++row) nodes |= members_[size * (size + 3 * digit.index() + 1) + row];
    }
    return nodes;
  }
  /// Its cell, then its digit in its box, row and column.
  const std::array<Constraint, 4>& constraints(Node node) const { return constraints_[node]; }
  const Nodes& members(Constraint constraint) const { return members_[constraint]; }
  /// The set of this one node, without setting a bit in memory that is about to be read whole.
  Nodes only(Node node) const { return members_[constraints_[node][0]] - conflicts_[node]; }
  const Nodes& conflicts(Node node) const { return conflicts_[node]; }
  /// Those with the same digit.
  const Nodes& house_conflicts(Node node) const { return house_conflicts_[node]; }

  bool is_cell(Constraint constraint) const { return constraint < board_->shape().cell_count(); }
  /// Of a constraint that is not a cell, and has nodes.
  House house(Constraint constraint) const {
    const int size = board_->size();
    const Cell member = candidates_[members_[constraint].first()].cell;
    return board_->geometry().houses_of(member)[(constraint / size - size) % 3];
  }

 private:
  static constexpr int kMaxNodes = 64 * kWords;

  // Returns false, and does nothing, if the board has other candidates than the nodes or far fewer.
  bool remove_lost() {
    constexpr int kMostGaps = 16;
    DigitSet gained;
    for (int cell = 0; cell < board_->shape().cell_count(); ++cell)
      gained |= board_->digits(Cell(cell)) - digits_[cell];
    if (!gained.empty() || numbering_ == 0 || board_->candidate_count() + kMostGaps < limit_) return false;
    for (int cell = 0; cell < board_->shape().cell_count(); ++cell) {
      for (const Digit digit : digits_[cell] - board_->digits(Cell(cell))) {
        digits_[cell].erase(digit);
        remove(node({Cell(cell), digit}));
      }
    }
    return true;
  }

  void remove(Node node) {
    const Nodes gone = only(node);
    whole_.nodes -= gone;
    for (const Constraint constraint : constraints_[node]) {
      members_[constraint] -= gone;
      whole_.open[constraint].remove(node);
    }
    for (const Node other : conflicts_[node]) {
      conflicts_[other] -= gone;
      house_conflicts_[other] -= gone;
    }
  }

  void number_afresh() {
    const int size = board_->size();
    const int cells = board_->shape().cell_count();
    members_.assign(4 * cells, {});
    whole_.open.assign(4 * cells, {});
    for (int cell = 0; cell < cells; ++cell) numbered_[cell] = digits_[cell] = board_->digits(Cell(cell));
    int count = 0;
    for (const Cell cell : board_->empty_cells()) {
      const auto& [box, row, column] = board_->geometry().houses_of(cell);
      first_of_[cell.index()] = Node(count);
      for (const Digit digit : board_->digits(cell)) {
        const Node node(count++);
        const int base = cells + 3 * size * digit.index();
        candidates_[node] = {cell, digit};
        constraints_[node] = {static_cast<Constraint>(cell.index()),
                              static_cast<Constraint>(base + box.index),
                              static_cast<Constraint>(base + size + row.index),
                              static_cast<Constraint>(base + 2 * size + column.index)};
        for (const Constraint constraint : constraints_[node]) {
          members_[constraint].insert(node);
          whole_.open[constraint].add(node);
        }
      }
    }
    limit_ = count;
    ++numbering_;
    whole_.nodes = Nodes::below(count);
    find_conflicts();
  }

  void find_conflicts() {
    for (int index = 0; index < limit_; ++index) {
      const auto [cell, box, row, column] = constraints_[index];
      const Nodes in_houses = members_[box] | members_[row] | members_[column];
      // The node itself is all that its cell and its houses share.
      conflicts_[index] = in_houses ^ members_[cell];
      house_conflicts_[index] = in_houses - members_[cell];
    }
    if (board_->geometry().is_classic()) return;
    // Other rules add weak links, but no constraints.
    for (const Node one : whole_.nodes) {
      const auto [cell, digit] = candidates_[one];
      for (const Cell peer : board_->geometry().other_peers(cell) & board_->cells(digit))
        house_conflicts_[one].insert(node({peer, digit}));
      conflicts_[one] |= house_conflicts_[one];
    }
  }

  const Board* board_ = nullptr;
  int limit_ = 0;
  std::uint64_t numbering_ = 0;
  /// Each cell's candidates when the nodes were numbered, and now.
  std::array<DigitSet, kMaxCells> numbered_;
  std::array<DigitSet, kMaxCells> digits_;
  Remains<kWords> whole_;
  std::vector<Nodes> members_;
  std::array<Node, kMaxCells> first_of_;
  std::array<Candidate, kMaxNodes> candidates_;
  std::array<std::array<Constraint, 4>, kMaxNodes> constraints_;
  std::array<Nodes, kMaxNodes> conflicts_;
  std::array<Nodes, kMaxNodes> house_conflicts_;
};

/// Calls `use` with the graph of the board.
template <class Use>
void with_graph(const Board& board, Workspace& workspace, const Use& use) {
  const int nodes = board.candidate_count();
#ifndef __EMSCRIPTEN__  // Each width adds 13 KB to the download.
  if (nodes <= 2 * 64) return use(workspace.current<Graph<2>>(board));
#endif
  if (nodes <= 4 * 64) return use(workspace.current<Graph<4>>(board));
  if (nodes <= 16 * 64) return use(workspace.current<Graph<16>>(board));
  use(workspace.current<Graph<64>>(board));
}

}  // namespace nonet::logic
