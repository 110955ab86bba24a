// The chains that players know by their look: those of two bonds on one digit, W-wings and remote pairs.
#include <optional>

#include "logic/teaching/chain_writer.hpp"
#include "logic/teaching/finders.hpp"
#include "logic/teaching/templates.hpp"

namespace nonet::logic::teaching {
namespace {

constexpr int kShortestRemotePair = 4;

Deduction between_ends(const Chain& chain) {
  Deduction deduction;
  const Node& first = *chain.front().entry;
  deduction.eliminations.insert(first.digit, first.sight & chain.back().exit->sight);
  return deduction;
}

struct Turbot {
  Chain chain;
  Deduction deduction;
  /// The cells in the box that it turns in. Two turbots with one hinge are a dual.
  CellSet hinge;

  void tell(StepWriter& out, int branch) const {
    for (const Hop& hop : chain) out.base(hop.bond->house);
    draw_chain(chain, false, out, branch);
    tell_chain(chain, out);
  }
};

bool lie_in(const Board& board, HouseKind kind, const CellSet& cells) {
  return board.layout().houses_with(cells).intersects(houses_of_kind(kind));
}

// The digit's places in the first bond's box lie in a row and a column. One of these meets the second bond,
// a pair parallel to the other, whose far end then faces the victim.
std::optional<Turbot> as_empty_rectangle(const Board& board, const Chain& chain) {
  const Geometry& layout = board.layout();
  const Hop& box = chain.front();
  const Hop& pair = chain.back();
  const HouseKind along = pair.bond->house.kind;
  const HouseKind across = along == HouseKind::row ? HouseKind::column : HouseKind::row;
  if (box.bond->house.kind != HouseKind::box || along == HouseKind::box || pair.bond->kind != house_bond ||
      !lie_in(board, along, box.entry->cells) || !lie_in(board, across, box.exit->cells | pair.entry->cells))
    return std::nullopt;
  Turbot found{chain, {}, box.bond->cells};
  found.deduction.variant = turbot::empty_rectangle;
  found.deduction.eliminations.insert(
      box.entry->digit,
      (box.entry->sight & pair.exit->sight & layout.cell_set(layout.house_of(box.entry->cell, along))) -
          layout.cell_set(box.bond->house));
  return found;
}

int name_of_two_pairs(const Board& board, const Chain& chain) {
  const HouseKind one = chain.front().bond->house.kind;
  const HouseKind other = chain.back().bond->house.kind;
  if (one == HouseKind::box || other == HouseKind::box) return turbot::fish;
  if (one != other) return turbot::kite;
  const HouseKind across = one == HouseKind::row ? HouseKind::column : HouseKind::row;
  return lie_in(board, across, chain.front().exit->cells | chain.back().entry->cells) ? turbot::skyscraper
                                                                                      : turbot::fish;
}

void propose_dual(Sink& sink, const Turbot& one, const Turbot& other) {
  if (one.deduction.variant != other.deduction.variant || one.hinge != other.hinge ||
      one.deduction.eliminations == other.deduction.eliminations)
    return;
  Deduction both = one.deduction;
  both.eliminations.insert(other.deduction.eliminations);
  both.variant = one.deduction.variant == turbot::kite ? turbot::dual_kite : turbot::dual_empty_rectangle;
  sink.propose(both, both.variant, [&](StepWriter& out) {
    one.tell(out, 0);
    out.tell(". ");
    other.tell(out, 1);
    out.conclude();
  });
}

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
bool may_be_w_wing(const Board& board, Cell one, Cell other) {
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

// Whether some of `targets` sees two of `cells` that are an odd number of hops apart, and at least three.
bool may_be_remote_pair(const Geometry& layout, const CellSet& cells, const CellSet& targets) {
  for (const Cell start : cells) {
    CellSet unreached = cells - CellSet{start};
    CellSet front = {start};
    for (int hops = 1; !front.empty(); ++hops) {
      CellSet seen;
      for (const Cell cell : front) seen |= layout.peers(cell);
      if (hops >= kShortestRemotePair && hops % 2 == 0 && targets.intersects(seen & layout.peers(start)))
        return true;
      front = seen & unreached;
      unreached -= front;
    }
  }
  return false;
}

}  // namespace

void find_turbot(const Board& board, Sink& sink) {
  const DigitSet digits = doubtful_digits(board, sink.changes().digits, sink.workspace());
  if (digits.empty()) return;
  std::vector<Turbot> hinged;
  const auto propose = [&](const Turbot& found) {
    if (found.deduction.empty()) return;
    sink.propose(found.deduction, found.deduction.variant, [&](StepWriter& out) {
      found.tell(out, 0);
      out.conclude();
    });
    if (found.deduction.variant != turbot::kite && found.deduction.variant != turbot::empty_rectangle) return;
    for (const Turbot& other : hinged) propose_dual(sink, other, found);
    hinged.push_back(found);
  };
  // The cost of a turbot is its variant, so its two bonds must not count.
  const Route route{
      .kinds = house_bond | group_bond, .digits = digits, .longest = 2, .base_cost = -2 * kBondCost};
  search_chains(LinkGraph::of(board, sink), sink, route, [&](const Chain& chain, int /*cost*/) {
    const Hop& one = chain.front();
    const Hop& other = chain.back();
    if (!one.entry->sight.intersects(other.exit->sight) || one.bond->cells.intersects(other.bond->cells))
      return;
    if (const auto found = as_empty_rectangle(board, chain)) propose(*found);
    if (one.bond->kind != house_bond || other.bond->kind != house_bond) return;
    Turbot found{chain, between_ends(chain), one.exit->cells | other.entry->cells};
    found.deduction.variant = name_of_two_pairs(board, chain);
    propose(found);
    // Skyscrapers and kites are turbot fish too.
    found.deduction.variant = turbot::fish;
    propose(found);
  });
}

void find_w_wing(const Board& board, Sink& sink) {
  DigitSet digits;
  for_each_twins(board, [&](Cell one, Cell other) {
    if (may_be_w_wing(board, one, other)) digits |= board.digits(one);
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

void find_remote_pair(const Board& board, Sink& sink) {
  const CellSet pairs = board.cells_with(2);
  for (CellSet rest = pairs; !rest.empty();) {
    const DigitSet digits = board.digits(rest.first());
    CellSet alike = pairs;
    CellSet holders;
    for (const Digit digit : digits) {
      alike &= board.cells(digit);
      holders |= board.cells(digit);
    }
    rest -= alike;
    if (alike.size() < kShortestRemotePair || !may_be_remote_pair(board.layout(), alike, holders)) continue;
    const Route route{.kinds = cell_bond, .digits = digits, .shortest = kShortestRemotePair};
    search_chains(LinkGraph::of(board, sink), sink, route, [&](const Chain& chain, int cost) {
      if (chain.size() % 2 != 0) return;
      const CellSet ends = chain.front().bond->cells | chain.back().bond->cells;
      Deduction deduction;
      for (const Digit digit : digits)
        deduction.eliminations.insert(digit, board.cells(digit) & board.layout().common_peers(ends));
      sink.propose(deduction, cost, [&](StepWriter& out) {
        draw_chain(chain, false, out);
        out.look_at("the cells that are {0 or}", {digits});
        for (const Hop& hop : chain)
          out.tell(&hop == chain.data() ? "{0}" : (&hop == &chain.back() ? " and {0}" : ", {0}"),
                   {hop.entry->cell});
        out.conclude(" are each {0 or}, and each sees the next, so they alternate. {1} hold {0} between them",
                     {digits, ends});
      });
    });
  }
}

}  // namespace nonet::logic::teaching
