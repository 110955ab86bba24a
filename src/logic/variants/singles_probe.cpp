// Follows hundreds of suppositions at once with singles, one in each bit of a word. It keeps no reasons, and
// only spares the trials those that lead nowhere.
#include "logic/variants/singles_probe.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace nonet::logic::variants {
namespace {

struct Lane {
  int index() const { return number; }
  int number;
};
constexpr std::size_t kLanes = 256;
using Lanes = Set<Lane, std::uint64_t, kLanes / 64>;

/// The number of one of the board's candidates.
using Node = std::uint16_t;

// Lists of nodes, end to end.
class Lists {
 public:
  void add(Node node) { nodes_.push_back(node); }
  void end_list() { starts_.push_back(nodes_.size()); }

  std::size_t size() const { return starts_.size() - 1; }
  std::size_t length() const { return nodes_.size(); }
  std::span<const Node> operator[](std::size_t list) const {
    return std::span(nodes_).subspan(starts_[list], starts_[list + 1] - starts_[list]);
  }

 private:
  std::vector<Node> nodes_;
  std::vector<std::size_t> starts_ = {0};
};

class Probe {
 public:
  Probe(const Board& board, WorkMeter& meter) : meter_(meter) {
    Node count = 0;
    for (const Cell cell : board.empty_cells()) {
      for (const Digit digit : board.digits(cell)) cells_.add(node_of({cell, digit}) = count++);
      cells_.end_list();
    }
    for (const Cell cell : board.empty_cells()) {
      for (const Digit digit : board.digits(cell)) {
        for (const Digit other : board.digits(cell) - DigitSet{digit}) rivals_.add(node_of({cell, other}));
        for (const Cell peer : board.cells(digit) & board.geometry().peers(cell))
          rivals_.add(node_of({peer, digit}));
        rivals_.end_list();
      }
    }
    for (const Digit digit : board.shape().digits()) {
      for (const House house : board.houses_with_a_place(digit)) {
        for (const Cell cell : board.cells(digit, house)) houses_.add(node_of({cell, digit}));
        houses_.end_list();
      }
    }
  }

  void run(std::span<const Candidate> supposed, int most, std::span<int> rounds) {
    running_ = Lanes::below(static_cast<int>(supposed.size()));
    left_.assign(rivals_.size(), running_);
    single_.assign(rivals_.size(), {});
    placed_.assign(rivals_.size(), {});
    for (const Lane lane : running_) single_[node_of(supposed[lane.index()])].insert(lane);
    place();
    for (int half = 0, idle = 0; idle < 2 && half / 2 <= most; ++half) {
      const Lanes broken = find_singles(half % 2 == 0 ? houses_ : cells_);
      running_ -= broken;
      // Only every other half looks at these lists, so one may have been empty for a half already.
      for (const Lane lane : broken) rounds[lane.index()] = half / 2;
      idle = place() ? 0 : idle + 1;
    }
  }

 private:
  Node& node_of(Candidate candidate) { return nodes_[candidate.cell.index()][candidate.digit.index()]; }

  // Returns the lanes in which one of the lists has no candidate left.
  Lanes find_singles(const Lists& lists) {
    Lanes whole = running_;
    for (std::size_t list = 0; list < lists.size(); ++list) {
      Lanes once;
      Lanes twice;
      for (const Node node : lists[list]) {
        twice |= once & left_[node];
        once |= left_[node];
      }
      whole &= once;
      for (const Node node : lists[list]) single_[node] |= left_[node] - twice;
    }
    meter_.charge(static_cast<std::int64_t>(lists.length() + rivals_.length()));
    return running_ - whole;
  }

  // Returns whether any single was new. Two that are rivals remove each other.
  bool place() {
    bool found = false;
    for (std::size_t node = 0; node < rivals_.size(); ++node) {
      const Lanes fresh = (single_[node] - placed_[node]) & running_;
      if (fresh.empty()) continue;
      found = true;
      placed_[node] |= fresh;
      for (const Node rival : rivals_[node]) left_[rival] -= fresh;
    }
    return found;
  }

  WorkMeter& meter_;
  std::array<std::array<Node, kMaxDigits>, kMaxCells> nodes_;
  /// The candidates of each cell, the places of each digit in each house, and what each node rules out.
  Lists cells_;
  Lists houses_;
  Lists rivals_;
  Lanes running_;
  /// By node, the lanes in which it is still a candidate, is a single, and has removed its rivals.
  std::vector<Lanes> left_;
  std::vector<Lanes> single_;
  std::vector<Lanes> placed_;
};

}  // namespace

std::vector<int> rounds_to_break(const Board& board, std::span<const Candidate> supposed, int most,
                                 WorkMeter& meter) {
  std::vector<int> rounds(supposed.size(), kNeverBreaks);
  Probe probe(board, meter);
  for (std::size_t first = 0; first < supposed.size(); first += kLanes) {
    const std::size_t count = std::min(kLanes, supposed.size() - first);
    probe.run(supposed.subspan(first, count), most, std::span(rounds).subspan(first, count));
  }
  return rounds;
}

}  // namespace nonet::logic::variants
