#include "logic/techniques/known_loops.hpp"

#include <algorithm>
#include <optional>

namespace nonet::logic {
namespace {

// Walks the loops of one pair of digits, depth first.
class LoopSearch {
 public:
  /// Appends to `loops`.
  LoopSearch(const Board& board, bool mimics_explainer, DigitSet pair, std::vector<CellSet>& loops)
      : board_(board),
        geometry_(board.geometry()),
        mimics_explainer_(mimics_explainer),
        pair_(pair),
        loops_(loops) {
    one_ = pair.first();
    other_ = (pair - DigitSet{one_}).first();
  }

  void run(Cell start, const CellSet& pairs, const CellSet& triples) {
    usable_ = board_.cells(one_) & board_.cells(other_);
    start_ = start;
    // Floor cells have just the pair, and roof cells extra candidates. A loop with up to two roof cells has
    // two floor cells, and is found from the earlier.
    if (CellSet::below(start.index() + 1).contains(usable_ & pairs)) usable_ &= pairs | triples;
    if (!drop_lonely_cells()) return;
    const CellSet floor = usable_ & pairs;
    earlier_floor_ = floor & CellSet::below(start.index());
    const CellSet later_floor = floor - earlier_floor_ - CellSet{start};
    const CellSet large_roofs = find_large_roofs(usable_ & triples);
    const CellSet before = usable_;
    if (large_roofs.empty()) usable_ -= earlier_floor_;
    if (later_floor.empty()) usable_ &= floor | large_roofs;
    if (usable_ != before && !drop_lonely_cells()) return;
    for (const Cell cell : later_floor& usable_) later_floor_houses_ |= geometry_.house_set(cell);
    floor_houses_ = later_floor_houses_;
    for (const Cell cell : earlier_floor_& usable_) floor_houses_ |= geometry_.house_set(cell);
    extend(start, {.cells = {start}, .own = geometry_.house_set(start)});
  }

 private:
  struct Path {
    CellSet cells;
    /// The houses of the cells with the parity of the last one, and those of the rest.
    HouseSet own;
    HouseSet opposite;
    int roofs = 0;
    DigitSet extras;
    std::optional<HouseKind> last_kind;
  };

  // Each house of a loop holds two of its cells. Returns whether a loop through the start is still possible.
  bool drop_lonely_cells() {
    for (CellSet before; before != usable_;) {
      if (usable_.size() < 4) return false;
      before = usable_;
      HouseSet once;
      HouseSet twice;
      for (const Cell cell : before) {
        twice |= once & geometry_.house_set(cell);
        once |= geometry_.house_set(cell);
      }
      if (!twice.contains(geometry_.house_set(start_))) return false;
      for (const House lonely : once - twice) usable_ -= geometry_.cell_set(lonely);
    }
    return true;
  }

  // A roof of three or more cells is of use only if they have the same one extra, and so has a cell that sees
  // them all.
  CellSet find_large_roofs(const CellSet& triples) {
    CellSet roofs;
    if (triples.size() < 3) return roofs;
    for (const Digit digit : board_.shape().digits() - pair_) {
      const CellSet roof = triples & board_.cells(digit);
      if (roof.size() < 3) continue;
      CellSet once;
      CellSet twice;
      CellSet thrice;
      for (const Cell cell : roof) {
        thrice |= twice & geometry_.peers(cell);
        twice |= once & geometry_.peers(cell);
        once |= geometry_.peers(cell);
      }
      if (!thrice.intersects(board_.cells(digit))) continue;
      roofs |= roof;
      extras_of_large_roofs_.insert(digit);
    }
    return roofs;
  }

  // Unless its roof may grow large, a path can take only floor cells, and roof cells up to a total of two.
  // Those must give each house that it has touched a second cell.
  bool may_close(const Path& path) const {
    if (path.extras.size() <= 1 && !extras_of_large_roofs_.empty() &&
        extras_of_large_roofs_.contains(path.extras))
      return true;
    const HouseSet open = path.own ^ path.opposite;
    if (path.roofs > 2) return floor_houses_.contains(open);
    if (later_floor_houses_.empty() || path.cells.intersects(earlier_floor_)) return false;
    return std::ranges::all_of(kSearchOrder, [&](HouseKind kind) {
      return ((open - later_floor_houses_) & houses_of_kind(kind)).size() <= 2 - path.roofs;
    });
  }

  void extend(Cell last, Path path) {
    for (const House house : geometry_.houses_of(last)) {
      if (house.kind == path.last_kind) continue;
      for (const Place place : board_.places(house, one_) & board_.places(house, other_)) {
        const Cell next = geometry_.cell_at(house, place);
        if (next == start_ && path.own == path.opposite) loops_.push_back(path.cells);
        if (path.cells.contains(next)) continue;
        const DigitSet extras = board_.digits(next) - pair_;
        // Sudoku Explainer also counts the extras of cells that it only looked at.
        if (mimics_explainer_) path.extras |= extras;
        if (!usable_.contains(next) || path.opposite.intersects(geometry_.house_set(next))) continue;
        if (!extras.empty() && path.roofs >= 2 && (path.extras | extras).size() > 1) continue;
        const Path longer = {path.cells | CellSet{next},
                             path.opposite | geometry_.house_set(next),
                             path.own,
                             path.roofs + (extras.empty() ? 0 : 1),
                             path.extras | extras,
                             house.kind};
        if (may_close(longer)) extend(next, longer);
      }
    }
  }

  const Board& board_;
  const Geometry& geometry_;
  bool mimics_explainer_;
  DigitSet pair_;
  std::vector<CellSet>& loops_;
  Digit one_;
  Digit other_;
  Cell start_;
  CellSet usable_;
  DigitSet extras_of_large_roofs_;
  /// The floor cells before the start.
  CellSet earlier_floor_;
  /// The houses of the other floor cells, and of those after the start.
  HouseSet floor_houses_;
  HouseSet later_floor_houses_;
};

}  // namespace

std::span<const CellSet> KnownLoops::from(Cell start, const Board& board, bool mimics_explainer,
                                          const CellSet& pairs, const CellSet& triples) {
  const Digit one = board.digits(start).first();
  const Digit other = (board.digits(start) - DigitSet{one}).first();
  const CellSet cells = board.cells(one) & board.cells(other);
  const Basis basis = {cells, cells & pairs, cells & triples};
  // One test for all, as each alone would be mispredicted.
  bool is_possible = basis[2].size() >= 3;
  is_possible |= basis[1].size() >= 2;
  for (const House house : board.geometry().houses_of(start))
    is_possible &= (board.places(house, one) & board.places(house, other)).size() >= 2;
  if (!is_possible) return {};
  Entry& entry = entries_[start.index()];
  if (starts_.contains(start) && entry.basis == basis) return entry.loops;
  starts_.insert(start);
  entry.basis = basis;
  entry.loops.clear();
  LoopSearch(board, mimics_explainer, board.digits(start), entry.loops).run(start, pairs, triples);
  return entry.loops;
}

}  // namespace nonet::logic
