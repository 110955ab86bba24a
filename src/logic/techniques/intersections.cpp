// Locked candidates. If a digit's places in one house all lie in a second house, the second gets the digit
// there, and nowhere else. It is claiming when the first house is a row or column, and otherwise pointing.
#include "grid/chute.hpp"
#include "grid/per_shape.hpp"
#include "logic/ideas.hpp"
#include "logic/techniques/finders.hpp"

namespace nonet::logic {
namespace {

struct Lock {
  House base;
  House cover;
  Digit digit;

  /// Columns come before rows, then it goes by base, cover and digit.
  Cost rank() const {
    const bool in_row = base.kind == HouseKind::row || cover.kind == HouseKind::row;
    return (((in_row ? kMaxDigits : 0) + base.index) * kMaxDigits + cover.index) * kMaxDigits + digit.index();
  }

  void describe(const Board& board, StepWriter& out) const {
    out.base(base);
    out.cover(cover);
    out.mark(board.cells(digit, base), {digit});
    out.tell("The {1} of {0} can only go in {2}", {base, digit, cover});
  }
};

constexpr int kWidestChute = kMaxDigits / 2;
/// By line, then box.
using SegmentDigits = std::array<std::uint16_t, kWidestChute * kWidestChute>;

// A band or a stack of `kWidth` lines, each cut by as many boxes into segments of `kLength` cells.
template <int kWidth, int kLength>
struct ChuteLocks {
  /// Finds the digits that are locked in each segment and have something to lose. Returns whether any is.
  static bool run(const Board& board, House first_line, bool pointing, SegmentDigits& locked) {
    constexpr int kSize = kWidth * kLength;
    const int along = first_line.kind == HouseKind::row ? 1 : kSize;
    const int across = first_line.kind == HouseKind::row ? kSize : 1;
    // The digits of each segment, and those that lie in more than one segment of a line or box.
    unsigned segments[kWidth][kWidth] = {}, spread_in_line[kWidth] = {}, spread_in_box[kWidth] = {};
    unsigned in_box[kWidth] = {};
    for (int line = 0; line < kWidth; ++line) {
      unsigned in_line = 0;
      for (int box = 0, cell = (first_line.index + line) * across; box < kWidth; ++box) {
        unsigned& segment = segments[line][box];
        for (int at = 0; at < kLength; ++at, cell += along) segment |= board.digits(Cell(cell)).bits();
        spread_in_line[line] |= in_line & segment;
        spread_in_box[box] |= in_box[box] & segment;
        in_line |= segment;
        in_box[box] |= segment;
      }
    }
    unsigned any = 0;
    for (int line = 0; line < kWidth; ++line) {
      for (int box = 0; box < kWidth; ++box) {
        const unsigned in_cover = pointing ? spread_in_line[line] : spread_in_box[box];
        const unsigned digits = segments[line][box] & in_cover & (spread_in_line[line] ^ spread_in_box[box]);
        locked[line * kWidth + box] = static_cast<std::uint16_t>(digits);
        any |= digits;
      }
    }
    return any != 0;
  }
};

// Where rectangular boxes, rows and columns are all the houses, a lock and the single that it may leave lie
// within one chute.
template <class Visit>
void for_each_lock_in_chutes(const Board& board, const Sink& sink, bool pointing, const Visit& visit) {
  const Geometry& geometry = board.geometry();
  for (const HouseKind kind : {HouseKind::column, HouseKind::row}) {
    const int width = chute_width(board.shape(), kind);
    const int length = board.size() / width;
    const auto find_locks = kernel_for<ChuteLocks>(Shape(width, length));
    for (int first = 0; first < board.size(); first += width) {
      SegmentDigits locked;
      if (!sink.changes().houses.intersects(houses_of_kind(kind, ((1 << width) - 1) << first)) ||
          !find_locks(board, {kind, first}, pointing, locked))
        continue;
      for (int segment = 0; segment < width * width; ++segment) {
        for (const Digit digit : DigitSet::from_bits(locked[segment])) {
          const House line = {kind, first + segment / width};
          const House box =
              geometry.house_of(geometry.cell_at(line, Place(segment % width * length)), HouseKind::box);
          const Lock lock = pointing ? Lock{box, line, digit} : Lock{line, box, digit};
          if (board.places(lock.base, digit).size() > 1) visit(lock);
        }
      }
    }
  }
}

// Visits at least the locks whose base is `among` these houses.
template <class Visit>
void for_each_lock(const Board& board, const Sink& sink, HouseSet among, const Visit& visit) {
  const Geometry& geometry = board.geometry();
  const bool pointing = sink.subtype() == intersection::pointing;
  if (geometry.offers().contains(Need::boxes) && !geometry.has_extra_houses())
    return for_each_lock_in_chutes(board, sink, pointing, visit);
  const HouseSet lines = houses_of_kind(HouseKind::row) | houses_of_kind(HouseKind::column);
  const HouseSet bases = pointing ? among - lines : among & lines;
  for (const Digit digit : sink.changes().digits) {
    for (const House base : (board.houses_with_a_place(digit) - board.houses_with_one_place(digit)) & bases) {
      const PlaceSet places = board.places(base, digit);
      for (const House cover : geometry.house_set(geometry.cell_at(base, places.first()))) {
        if (geometry.overlap(base, cover).contains(places) &&
            board.places(cover, digit).size() > places.size())
          visit(Lock{base, cover, digit});
      }
    }
  }
}

}  // namespace

void find_locked_candidates(const Board& board, Sink& sink) {
  for_each_lock(board, sink, sink.changes().houses, [&](const Lock& lock) {
    if (lock.rank() >= sink.bound()) return;
    Deduction deduction;
    deduction.eliminations.insert(lock.digit,
                                  board.cells(lock.digit, lock.cover) - board.geometry().cell_set(lock.base));
    deduction.lacking_cells = board.geometry().cell_set(lock.base) - board.geometry().cell_set(lock.cover);
    deduction.lacking_digits = {lock.digit};
    sink.propose(deduction, lock.rank(), [&](StepWriter& out) {
      lock.describe(board, out);
      out.conclude();
    });
  });
}

// The lock would leave a hidden single in a house parallel to its base. Only that digit is placed.
void find_direct_locked_candidates(const Board& board, Sink& sink) {
  const Geometry& geometry = board.geometry();
  for_each_lock(board, sink, geometry.all_houses(), [&](const Lock& lock) {
    if (lock.base.kind == HouseKind::extra) return;
    const PlaceSet losers = board.places(lock.cover, lock.digit) - geometry.overlap(lock.cover, lock.base);
    for (const Place loser : losers) {
      const House third = geometry.house_of(geometry.cell_at(lock.cover, loser), lock.base.kind);
      if (third.kind != lock.base.kind) continue;
      const PlaceSet left = board.places(third, lock.digit) - geometry.overlap(third, lock.cover);
      if (left.size() != 1) continue;
      const Candidate single{geometry.cell_at(third, left.first()), lock.digit};
      Deduction deduction;
      deduction.placements.insert(single);
      sink.propose(deduction, lock.rank(), [&](StepWriter& out) {
        lock.describe(board, out);
        out.tell(". That leaves only {0} for {1} in {2}.", {single.cell, lock.digit, third});
        out.base(third);
      });
    }
  });
}

constinit const Idea kLockedCandidatesIdea = {
    "A box and a line cross in a few cells. If all places for a digit in one of them lie in that "
    "crossing, the digit is there. So it leaves the rest of the other.",
    "312678954.5.342.1.476915382.4.19682.1..72456.26.8534.1.3.269.48.2.487.35..45312.."};

constinit const Idea kDirectLockIdea = {
    "All places for a digit in a box lie in one line, or the other way round. So it leaves the rest of "
    "that house, and then has one place left in a third. This needs no pencil marks.",
    "9..278...8..9..6...5.3..897.8.6..1.....4127..421783......5.7......13...55.38....1"};

}  // namespace nonet::logic
