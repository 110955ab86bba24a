// Aligned exclusion. List the ways to fill two or three base cells. A way is impossible if it repeats a digit
// among peers, or takes every candidate of an "excluder", a cell that sees them all. A candidate that occurs
// in no possible way goes.
//
// Trying every pair or triple is slow. So all base cells but one are chosen first, and the last is looked for
// only if some digit would make every way of filling the others impossible.
#include <algorithm>

#include "logic/ideas.hpp"
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

class Exclusion {
 public:
  Exclusion(const Board& board, Sink& sink)
      : board_(board),
        geometry_(board.geometry()),
        sink_(sink),
        size_(sink.subtype()),
        pairs_(board.cells_with(2)),
        small_(pairs_),
        bases_(board.empty_cells() - board.cells_with(1)) {
    if (size_ == 3) small_ |= board.cells_with(3);
  }

  // A cell loses x if it sees, for each other candidate y of a second cell, an excluder {x,y} of that cell.
  void propose_pairs() {
    for (const Digit digit : board_.shape().digits()) {
      const CellSet pairs = board_.cells(digit) & small_;
      if (pairs.size() < 2) continue;
      for (const Cell one : cells_matched_by(digit, pairs)) {
        const CellSet excluders = small_ & geometry_.peers(one);
        CellSet lasts = board_.cells(digit) & (board_.contains({one, digit}) ? geometry_.peers(one) : bases_);
        for (const Digit other : board_.digits(one) - DigitSet{digit})
          lasts &= seeing_any(excluders & pairs & board_.cells(other));
        for (const Cell last : (lasts & bases_) - CellSet{one})
          propose({one, last}, excluders & geometry_.peers(last));
      }
    }
  }

  void propose_triples() {
    // A new exclusion has a changed cell among its first two or its excluders, so the rest is skipped. The
    // exception is a triple that `rank_of` refused last time: a change in its last cell may make it count.
    bool& refused = sink_.workspace().scratch<Refusals>().any;
    const CellSet changed = refused ? bases_ : board_.cells_of(sink_.changes());
    const CellSet moved = bases_ & changed;
    const CellSet unmoved = bases_ - changed;
    CellSet earlier;
    for (const Cell one : moved | (unmoved & seeing_any(small_ & changed))) {
      const CellSet excluders = small_ & geometry_.peers(one);
      CellSet others =
          moved.contains(one) ? earlier | unmoved : earlier & unmoved & seeing_any(excluders & changed);
      if (!others.empty()) others &= possible_seconds(one, excluders);
      for (const Cell other : others) complete(one, other, excluders & geometry_.peers(other));
      earlier.insert(one);
    }
    refused = refused_;
  }

 private:
  struct Refusals {
    bool any = false;
  };

  // The cells each of whose other candidates y is matched by a peer among `pairs`, the cells {digit,y}. Those
  // themselves are left out: two of them that see each other are a naked pair.
  CellSet cells_matched_by(Digit digit, const CellSet& pairs) const {
    std::array<CellSet, kMaxDigits> matched;
    for (const Cell cell : pairs)
      matched[(board_.digits(cell) - DigitSet{digit}).first().index()] |= geometry_.peers(cell);
    matched[digit.index()] = bases_;
    CellSet cells = bases_ - pairs;
    for (int other = 0; other < board_.size(); ++other) cells -= board_.cells(Digit(other)) - matched[other];
    return cells;
  }

  CellSet seeing_any(const CellSet& cells) const {
    CellSet seeing;
    for (const Cell cell : cells) seeing |= geometry_.peers(cell);
    return seeing;
  }

  CellSet seeing_two(const CellSet& cells) const {
    CellSet once;
    CellSet twice;
    for (const Cell cell : cells) {
      twice |= once & geometry_.peers(cell);
      once |= geometry_.peers(cell);
    }
    return twice;
  }

  // A quick test that most pairs fail. If one cell takes a digit that no common excluder has, only excluders
  // with two candidates can be used up, so those must account for the rest of the other cell.
  CellSet possible_seconds(Cell one, const CellSet& excluders) const {
    // By digit, the cells that see an excluder with it, and one with it and just one other.
    std::array<CellSet, kMaxDigits> in_any;
    std::array<CellSet, kMaxDigits + 1> in_pair;
    CellSet once;
    CellSet twice;
    for (const Cell cell : excluders) {
      const CellSet& peers = geometry_.peers(cell);
      twice |= once & peers;
      once |= peers;
      const DigitSet digits = board_.digits(cell);
      const DigitSet rest = digits - DigitSet{digits.first()};
      const int highest = std::bit_width(digits.bits()) - 1;
      for (const int digit : {digits.first().index(), rest.first().index(), highest}) in_any[digit] |= peers;
      // Other excluders go to a spare entry, which saves a mispredicted branch.
      const int spare = (digits.size() - 2) * kMaxDigits;
      for (const int digit : {digits.first().index(), highest})
        in_pair[std::min(digit + spare, kMaxDigits)] |= peers;
    }
    // The second cells for which the first has a free digit, the second has, and both have the same.
    CellSet first_is_free;
    CellSet second_is_free;
    CellSet both_are_free;
    // Those for which a digit of the first, or of the second, is neither accounted for nor free in the other.
    CellSet first_is_open;
    CellSet second_is_open;
    const DigitSet digits = board_.digits(one);
    for (const Digit digit : digits) {
      const CellSet free = board_.cells(digit) - in_any[digit.index()];
      first_is_free |= twice - in_any[digit.index()];
      both_are_free |= free;
      first_is_open |= twice - in_pair[digit.index()] - free;
      second_is_open |= board_.cells(digit) - in_pair[digit.index()] - free;
    }
    for (const Digit digit : board_.shape().digits() - digits) {
      second_is_free |= board_.cells(digit) - in_any[digit.index()];
      second_is_open |= board_.cells(digit) - in_pair[digit.index()];
    }
    // A cell with two candidates, one of which the last cell takes, has no rest.
    second_is_open -= both_are_free & pairs_;
    if (digits.size() == 2) first_is_open -= both_are_free;
    return twice - (first_is_free & second_is_open) - ((second_is_free | both_are_free) & first_is_open);
  }

  // Calls `visit(first, second)` for each way to fill two cells, which may be the same, while it returns
  // true.
  template <class Visit>
  void for_each_way(Cell one, Cell other, const Visit& visit) const {
    const bool apart = geometry_.sees(one, other);
    for (const Digit first : board_.digits(one)) {
      const DigitSet taken = {first};
      for (const Digit second : one == other ? taken : board_.digits(other) - (apart ? taken : DigitSet())) {
        if (!visit(first, second)) return;
      }
    }
  }

  // Those of `lasts` in which the digit leaves no way to fill `one` and `other`, with the excluders that they
  // see.
  CellSet cells_losing(Digit digit, CellSet lasts, Cell one, Cell other, const CellSet& excluders) const {
    for_each_way(one, other, [&](Digit first, Digit second) {
      CellSet barred;
      if (first == digit) barred |= geometry_.peers(one);
      if (second == digit) barred |= geometry_.peers(other);
      for (const Cell cell : excluders) {
        if (DigitSet{digit, first, second}.contains(board_.digits(cell))) barred |= geometry_.peers(cell);
      }
      lasts &= barred;
      return !lasts.empty();
    });
    return lasts;
  }

  void complete(Cell one, Cell other, const CellSet& excluders) {
    std::array<std::uint16_t, kMaxCells> lists;  // NOLINT(*-member-init): only `count` are read.
    int count = 0;
    for (const Cell cell : excluders) lists[count++] = board_.digits(cell).bits();
    // The digits that a last cell would lose if it saw all of these cells.
    unsigned fatal = board_.shape().digits().bits();
    for_each_way(one, other, [&](Digit first, Digit second) {
      const unsigned used = DigitSet{first, second}.bits();
      unsigned digits = used;
      for (const unsigned list : std::span(lists).first(count)) {
        const unsigned left = list & ~used;
        digits |= ((left & (left - 1)) == 0 ? left : 0) | (left == 0 ? ~0U : 0);
      }
      fatal &= digits;
      return fatal != 0;
    });
    if (fatal == 0) return;
    const CellSet lasts = (seeing_two(excluders) & bases_) - CellSet{one, other};
    for (const Digit digit : DigitSet::from_bits(static_cast<std::uint16_t>(fatal))) {
      for (const Cell last : cells_losing(digit, lasts & board_.cells(digit), one, other, excluders))
        propose({one, other, last}, excluders & geometry_.peers(last));
    }
  }

  // Pairs go by their later cell, then their earlier one. A triple is a pair and an excluder of one of the
  // two.
  Cost rank_of(const CellSet& cells) const {
    const auto pair_rank = [](const CellSet& pair) {
      return (pair - CellSet{pair.first()}).first().index() * kMaxCells + pair.first().index();
    };
    if (size_ == 2) return pair_rank(cells);
    Cost best = kNoBound;
    for (const Cell third : (cells & small_)) {
      const CellSet pair = cells - CellSet{third};
      const Cost first_rank = Cost{pair_rank(pair)} * 2 * Geometry::kPeerRanks;
      for (const Cell cell : pair) {
        const Cost rank = first_rank + (cell == pair.first() ? 0 : Geometry::kPeerRanks);
        if (geometry_.sees(cell, third)) best = std::min(best, rank + geometry_.peer_rank(cell, third));
      }
    }
    return best;
  }

  void propose(const CellSet& cells, const CellSet& excluders) {
    const Cost rank = rank_of(cells);
    refused_ = refused_ || rank == kNoBound;
    if (rank >= sink_.bound()) return;
    Deduction deduction;
    for (const Cell last : cells) {
      const CellSet rest = cells - CellSet{last};
      const Cell other = size_ == 2 ? rest.first() : (rest - CellSet{rest.first()}).first();
      for (const Digit digit : board_.digits(last)) {
        if (!cells_losing(digit, {last}, rest.first(), other, excluders).empty())
          deduction.eliminations.insert({last, digit});
      }
    }
    sink_.propose(deduction, rank, [&](StepWriter& out) {
      out.cells(cells | excluders);
      out.mark(cells, board_.shape().digits());
      out.mark(excluders, board_.shape().digits(), Role::fin);
      out.look_at("the ways to fill {0}", {cells});
      out.tell(
          "List the ways to fill {0}, and strike those that repeat a digit in a house or leave {1 or} "
          "without a candidate. Those that remain show that {2}.",
          {cells, excluders, out.conclusion()});
    });
  }

  const Board& board_;
  const Geometry& geometry_;
  Sink& sink_;
  int size_;
  /// The cells with two candidates, and all that may be excluders.
  CellSet pairs_;
  CellSet small_;
  CellSet bases_;
  bool refused_ = false;
};

}  // namespace

void find_aligned_exclusion(const Board& board, Sink& sink) {
  Exclusion exclusion(board, sink);
  sink.subtype() == 2 ? exclusion.propose_pairs() : exclusion.propose_triples();
}

constinit const Idea kAlignedExclusionIdea = {
    "List the ways to fill two or three cells. Strike those that repeat a digit in a house, or that take "
    "all candidates of a cell that sees them. A candidate that is in no remaining way goes.",
    "5..8.2.4...25...9887.6..52.6.5.482..72.3.64.5...2579.6956.238.42174853694...6..52"};

}  // namespace nonet::logic
