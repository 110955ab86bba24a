// XY-wings and XYZ-wings. A pivot {x,y} or {x,y,z} sees two wings, {x,z} and {y,z}. Whichever digit the pivot
// takes, one of the cells is z, so z leaves every cell that sees all of them that have it.
#include <utility>

#include "logic/ideas.hpp"
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

void propose_wing(const Board& board, Sink& sink, Cell pivot, Cell one, Cell other) {
  const Geometry& geometry = board.geometry();
  const Digit shared = (board.digits(one) & board.digits(other)).first();
  CellSet losers = board.cells(shared) & geometry.peers(one) & geometry.peers(other);
  if (board.contains({pivot, shared})) losers &= geometry.peers(pivot);
  if (losers.empty()) return;

  const auto rank_of = [&](Cell wing) { return geometry.peer_rank(pivot, wing); };
  if (rank_of(other) < rank_of(one)) std::swap(one, other);
  Deduction deduction;
  deduction.eliminations.insert(shared, losers);
  sink.propose(deduction, rank_of(one) * Geometry::kPeerRanks + rank_of(other), [&](StepWriter& out) {
    const CellSet cells = {pivot, one, other};
    out.cells(cells);
    out.mark(cells, {shared}, Role::fin);
    out.mark(cells, board.digits(pivot));
    out.look_at("{0} and the two-candidate cells that it sees", {pivot});
    out.tell("{0} is {1 or}. ", {pivot, board.digits(pivot)});
    for (const Cell wing : {one, other}) {
      const Digit digit = (board.digits(wing) - DigitSet{shared}).first();
      out.link({{pivot, digit}}, {{wing, digit}}, false);
      out.tell("If it is {0}, {1} is {2}. ", {digit, wing, shared});
    }
    out.conclude("One of {0} is {1}", {cells & board.cells(shared), shared});
  });
}

}  // namespace

void find_wing(const Board& board, Sink& sink) {
  const int pivot_size = sink.subtype();
  const CellSet pairs = board.cells_with(2);
  for (const Cell pivot : pivot_size == 2 ? pairs : board.cells_with(pivot_size)) {
    // A new wing has a changed cell, which under classic rules is in one of the pivot's houses.
    if (board.geometry().is_classic() && !sink.changes().houses.intersects(board.geometry().house_set(pivot)))
      continue;
    const DigitSet digits = board.digits(pivot);
    CellSet once;
    CellSet twice;
    for (const Digit digit : digits) {
      twice |= once & board.cells(digit);
      once |= board.cells(digit);
    }
    const CellSet fitting = pairs & board.geometry().peers(pivot) & (pivot_size == 2 ? once - twice : twice);
    if (fitting.size() < 2) continue;
    // Some wing has the pivot's first digit. The other has each digit that only one of those two cells has.
    const CellSet with_first = fitting & board.cells(digits.first());
    for (const Cell one : with_first) {
      const DigitSet own = board.digits(one);
      CellSet others = pivot_size == 2 ? fitting : fitting - (with_first & CellSet::below(one.index()));
      for (const Digit digit : own ^ digits) others &= board.cells(digit);
      for (const Cell other : others) propose_wing(board, sink, pivot, one, other);
    }
    if (sink.bound() != kNoBound) return;
  }
}

constinit const Idea kWingIdea = {
    "A cell, the pivot, sees two cells with two candidates each, the wings. Whichever digit the pivot "
    "takes, one of the three holds the digit that the wings share. That digit leaves the cells that see "
    "all its places among them.",
    "1287..645...185.925.9264.1..154...2...482..517829514632.13..5.6.5.6.21.9.9651.2.4"};

}  // namespace nonet::logic
