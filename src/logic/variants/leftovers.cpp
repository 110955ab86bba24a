// The law of leftovers. Some rows or columns hold the same digits as the same number of regions. So the cells
// that only the lines have hold the same digits as those that only the regions have.
#include <algorithm>
#include <array>

#include "grid/sort.hpp"
#include "logic/ideas.hpp"
#include "logic/variants/areas.hpp"
#include "logic/variants/clue_writer.hpp"
#include "logic/variants/finders.hpp"
#include "logic/variants/inspection.hpp"

namespace nonet::logic::variants {
namespace {

struct Leftover {
  HouseSet lines;
  HouseSet regions;
  std::array<CellSet, 2> sides;
};

// For each run of lines, the regions that lie mostly within it. Those with the fewest cells left over first.
struct Leftovers : std::vector<Leftover> {
  explicit Leftovers(const Geometry& geometry) {
    std::vector<House> regions;
    for (const House region : geometry.all_houses() & houses_of_kind(HouseKind::box))
      regions.push_back(region);
    for (const HouseSet lines : runs_of_lines(geometry.shape())) {
      if (lines.size() > std::ssize(regions)) break;
      CellSet in_lines;
      for (const House line : lines) in_lines |= geometry.cell_set(line);
      sort(regions, {},
           [&](House region) { return std::pair((geometry.cell_set(region) - in_lines).size(), region); });
      Leftover leftover{lines};
      CellSet in_regions;
      for (const House region : std::span(regions).first(lines.size())) {
        leftover.regions.insert(region);
        in_regions |= geometry.cell_set(region);
      }
      leftover.sides = {in_lines - in_regions, in_regions - in_lines};
      if (in_lines != in_regions && leftover.sides[0].size() <= geometry.shape().size()) push_back(leftover);
    }
    stable_sort(*this, {}, [](const Leftover& leftover) { return leftover.sides[0].size(); });
  }
};

class Comparison {
 public:
  /// Of what side `from` holds, for what that says of the other.
  Comparison(const Board& board, Sink& sink, const Leftover& leftover, int from)
      : board_(board),
        sink_(sink),
        leftover_(leftover),
        from_(leftover.sides[from]),
        to_(leftover.sides[1 - from]) {
    for (const Cell cell : from_ - board.empty_cells()) ++surplus_[board.grid()[cell].index()];
    for (const Cell cell : to_ - board.empty_cells()) --surplus_[board.grid()[cell].index()];
  }

  // Digits of which the first side cannot get more than the second has already.
  void offer_absent() {
    DigitSet digits;
    for (const Cell cell : to_) digits |= board_.digits(cell);
    for (const Digit digit : digits) {
      if (surplus_[digit.index()] + (board_.cells(digit) & from_).size() > 0) digits.erase(digit);
    }
    if (digits.empty()) return;
    Deduction deduction = resting_on(board_, from_ | to_);
    for (const Digit digit : digits) deduction.eliminations.insert(digit, board_.cells(digit) & to_);
    sink_.offer(deduction, [&](StepWriter& out) {
      introduce(out);
      out.mark(from_, board_.shape().digits());
      out.conclude("There is no {0 or} to spare in {1}", {digits, from_});
    });
  }

  // A digit of which the first side has more than the second.
  void offer_owed(Digit digit) {
    if (surplus_[digit.index()] <= 0) return;
    const CellSet places = board_.cells(digit) & to_;
    if (places.empty()) return;
    Deduction deduction = resting_on(board_, from_ | to_);
    if (places.size() == 1) {
      deduction.placements.insert(digit, places);
    } else {
      deduction.eliminations.insert(digit, board_.cells(digit) & board_.geometry().common_peers(places));
    }
    sink_.offer(deduction, [&](StepWriter& out) {
      introduce(out);
      out.mark(places, {digit});
      out.conclude("A {0} placed in {2 or} can only be matched in {1 or}", {digit, places, holding(digit)});
    });
  }

 private:
  CellSet holding(Digit digit) const {
    CellSet cells;
    for (const Cell cell : from_ - board_.empty_cells()) {
      if (board_.grid()[cell] == digit) cells.insert(cell);
    }
    return cells;
  }

  void introduce(StepWriter& out) const {
    for (const House line : leftover_.lines) out.cover(line);
    out.cells(from_ | to_);
    out.look_at("where {0} differ from {1}", {leftover_.lines, leftover_.regions});
    out.tell("{0} hold the same digits as {1}. So {2} must match {3}{4}. ",
             {capitalised(out.phrase("{0}", {leftover_.lines})), leftover_.regions, from_, to_,
              from_.size() > 1 ? ", in some order" : ""});
  }

  const Board& board_;
  Sink& sink_;
  const Leftover& leftover_;
  const CellSet& from_;
  const CellSet& to_;
  /// For each digit, how many more the first side has placed than the second.
  std::array<int, kMaxDigits> surplus_{};
};

}  // namespace

void find_leftovers(const Board& board, Sink& sink) {
  const CellSet changed = sink.changed_cells();
  for (const Leftover& leftover : sink.workspace().for_rules<Leftovers>()) {
    if (!changed.intersects(leftover.sides[0] | leftover.sides[1])) continue;
    for (const int from : {0, 1}) {
      Comparison comparison(board, sink, leftover, from);
      comparison.offer_absent();
      for (const Digit digit : board.shape().digits()) comparison.offer_owed(digit);
      if (sink.bound() == 0) return;
    }
  }
}

constinit const Idea kLeftoversIdea = {
    "Some rows or columns hold the same digits as the same number of regions. So the cells that only the "
    "lines have hold the same digits as those that only the regions have.",
    ".........12............14..2...6.5.. rules=jigsaw:111222113222133344533444555664556666"};

}  // namespace nonet::logic::variants
