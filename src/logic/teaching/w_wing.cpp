// The W-wing. Two cells have the same two candidates, and between them see both places of one of these in a
// house. They cannot both take that digit, so one takes the other.
#include "logic/teaching/chain_writer.hpp"

namespace nonet::logic::teaching {
namespace {

// Visits each two cells that have the same two candidates and do not see each other.
template <class Visit>
void for_each_twins(const Board& board, const Visit& visit) {
  CellSet later = board.cells_with(2);
  for (const Cell one : later) {
    later.erase(one);
    CellSet alike = later - board.layout().peers(one);
    for (const Digit digit : board.digits(one)) alike &= board.cells(digit);
    for (const Cell other : alike) visit(one, other);
  }
}

// Whether two such cells have a victim, and between them see every place of their other digit in a house.
bool may_be_wing(const Board& board, Cell one, Cell other) {
  const Geometry& layout = board.layout();
  for (const Digit digit : board.digits(one)) {
    if (!board.cells(digit).intersects(layout.peers(one) & layout.peers(other))) continue;
    const Digit bridge = (board.digits(one) - DigitSet{digit}).first();
    const CellSet unseen = board.cells(bridge) - layout.peers(one) - layout.peers(other);
    for (const House house : board.houses_with_two_places(bridge)) {
      if (!unseen.intersects(layout.cell_set(house))) return true;
    }
  }
  return false;
}

}  // namespace

void find_w_wing(const Board& board, Sink& sink) {
  DigitSet digits;
  for_each_twins(board, [&](Cell one, Cell other) {
    if (may_be_wing(board, one, other)) digits |= board.digits(one);
  });
  if (digits.empty()) return;
  const Route route{
      .kinds = cell_bond | house_bond, .needs = house_bond, .digits = digits, .shortest = 3, .longest = 3};
  search_chains(LinkGraph::of(board, sink), sink, route, [&](const Chain& chain, int /*cost*/) {
    const Bond& one = *chain.front().bond;
    const Bond& other = *chain.back().bond;
    if (one.kind != cell_bond || other.kind != cell_bond || one.digits != other.digits) return;
    // Two that see each other are a naked pair.
    if (board.layout().sees(one.cells.first(), other.cells.first())) return;
    sink.offer(between_ends(chain), [&](StepWriter& out) {
      const Bond& bridge = *chain[1].bond;
      const CellSet wings = one.cells | other.cells;
      draw_chain(chain, false, out);
      out.look_at("{0}, which have the same two candidates", {wings});
      out.conclude(
          "{0} are each {1 or}. They cannot both be {2}, as that would leave no place for it in {3}. One of "
          "them is {4}",
          {wings, one.digits, bridge.digits, bridge.house, one.digits - bridge.digits});
    });
  });
}

}  // namespace nonet::logic::teaching
