// The chains of two bonds on one digit, which players know by their look: skyscrapers, kites and their kin.
#include <optional>

#include "logic/teaching/chain_writer.hpp"
#include "logic/teaching/templates.hpp"
#include "logic/teaching/variants.hpp"

namespace nonet::logic::teaching {
namespace {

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

}  // namespace nonet::logic::teaching
