// A step over its grid. From the bottom up: shaded houses and cells, lines, discs, digits, links.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "formats/picture/board.hpp"

namespace nonet::picture {
namespace {

constexpr Colour kBaseHouse = 0xDDEBFA, kCoverHouse = 0xFCE9E4, kBothHouses = 0xE6DFF3;
constexpr Colour kPatternCell = 0xFFF0B8, kPlacedCell = 0xD5F2D5;
constexpr Colour kPattern = 0x8FC1F5, kFin = 0xFFBE5C, kOn = 0x8FD99A, kOff = 0xC9BDF0, kStruck = 0xFAB1AC;
// Neighbours are opposites in a colouring.
constexpr Colour kGroups[] = {kPattern, kFin, kOff, 0xD9DF6E, 0x7FDCD4, 0xF2B5E3};
constexpr Colour kBranches[] = {0xB45309, 0x7E22CE, 0x0F766E, 0xBE185D};
constexpr Colour kEntry = 0x1F4E9E, kPlaced = 0x15702E, kStrike = 0xC81E1E, kMark = 0x555B66,
                 kMarkOnDisc = 0x000000;

Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
double length(Point a) { return std::sqrt(a.x * a.x + a.y * a.y); }
Point unit(Point a) { return a * (1 / length(a)); }
Point left_of(Point a) { return {a.y, -a.x}; }

Colour colour_of(const Mark& mark) {
  switch (mark.role) {
    case Role::pattern:
      return kPattern;
    case Role::fin:
      return kFin;
    case Role::on:
      return kOn;
    case Role::off:
      return kOff;
    default:
      return kGroups[mark.group % std::size(kGroups)];
  }
}

// Later roles win, so that what the step concludes is never hidden.
std::map<Candidate, Colour> discs_of(const Step& step) {
  std::map<Candidate, Colour> discs;
  for (const Link& link : step.links) {
    for (const Candidate candidate : link.from) discs[candidate] = link.strong ? kOff : kOn;
    for (const Candidate candidate : link.to) discs[candidate] = link.strong ? kOn : kOff;
  }
  for (const Mark& mark : step.marks) discs[mark.candidate] = colour_of(mark);
  for (const Candidate candidate : step.placements) discs[candidate] = kOn;
  for (const Candidate candidate : step.eliminations) discs[candidate] = kStruck;
  return discs;
}

void shade_cells(Board& board, Shape shape, const Step& step) {
  CellSet base, cover;
  for (const auto [house, role] : step.houses) {
    for (int place = 0; place < shape.size(); ++place) {
      (role == HouseRole::base ? base : cover).insert(shape.cell_in(house, place));
    }
  }
  std::map<Cell, Colour> shades;
  for (const Cell cell : base) shades[cell] = kBaseHouse;
  for (const Cell cell : cover) shades[cell] = base.contains(cell) ? kBothHouses : kCoverHouse;
  for (const Cell cell : step.cells) shades[cell] = kPatternCell;
  for (const Candidate placed : step.placements) shades[placed.cell] = kPlacedCell;
  for (const auto& [cell, colour] : shades) board.shade(cell, colour);
}

// A link between groups joins their nearest members.
std::pair<Candidate, Candidate> ends_of(const Board& board, const Link& link) {
  std::pair nearest(link.from.front(), link.to.front());
  const auto distance = [&](Candidate a, Candidate b) { return length(board.centre(a) - board.centre(b)); };
  for (const Candidate from : link.from) {
    for (const Candidate to : link.to) {
      if (distance(from, to) < distance(nearest.first, nearest.second)) nearest = {from, to};
    }
  }
  return nearest;
}

// It bows to the left, clear of the candidates in line between its ends and of a link that comes back.
void add_arrow(Board& board, Point from, Point to, const Link& link) {
  const double radius = board.mark_radius(), width = radius * 0.2, head = radius * 0.9;
  const double span = length(to - from);
  const double bow = span < 5 * radius ? 3 * radius : std::min(2 * radius + span * 0.06, 5 * radius);
  const Point control = (from + to) * 0.5 + left_of(unit(to - from)) * bow;
  const Point heading = unit(to - control);
  const Point tip = to - heading * radius, neck = tip - heading * head;
  const Colour colour = kBranches[link.branch % std::size(kBranches)];
  board.add(Stroke{from + unit(control - from) * radius, control, neck, width, colour,
                   link.strong ? 0 : 2.2 * width});
  board.add(Triangle{tip, neck + left_of(heading) * (head * 0.42), neck - left_of(heading) * (head * 0.42),
                     colour});
}

void add_links(Board& board, const Step& step) {
  std::set<std::pair<Candidate, Candidate>> drawn;
  for (const Link& link : step.links) {
    if (link.from.empty() || link.to.empty()) continue;
    const auto [from, to] = ends_of(board, link);
    if (from != to && drawn.emplace(from, to).second)
      add_arrow(board, board.centre(from), board.centre(to), link);
  }
}

// With a line too, for those who cannot tell red from green, and for black-and-white printers.
void strike(Board& board, Candidate candidate) {
  const Point middle = board.centre(candidate), reach = Point{0.8, -0.8} * board.mark_radius();
  board.add(Stroke{middle - reach, middle, middle + reach, board.mark_radius() * 0.16, kStrike});
}

// A placement looks like the entry that it becomes, unless the reasoning runs through its cell's candidates.
CellSet cells_placed_plainly(const Step& step, const std::map<Candidate, Colour>& discs) {
  CellSet cells;
  for (const Candidate placed : step.placements) {
    const auto is_beside = [&](const auto& disc) {
      return disc.first.cell == placed.cell && disc.first != placed;
    };
    if (step.links.empty() && std::ranges::none_of(discs, is_beside)) cells.insert(placed.cell);
  }
  return cells;
}

}  // namespace

Picture draw(const Position& position, const Step& step, const Look& look) {
  const Shape shape = position.shape();
  const std::map<Candidate, Colour> discs = discs_of(step);
  const CellSet filled = position.filled.filled_cells(), placed = cells_placed_plainly(step, discs);
  Board board(shape, look);
  shade_cells(board, shape, step);
  board.add_lines();
  for (const auto& [candidate, colour] : discs) {
    if (filled.contains(candidate.cell)) {
      board.add(Disc{board.centre(candidate.cell), board.cell_side() * 0.4, colour});
    } else if (!placed.contains(candidate.cell)) {
      board.add(Disc{board.centre(candidate), board.mark_radius(), colour});
    }
  }
  board.add_digits(position, kEntry);
  for (const Candidate candidate : step.placements) {
    if (placed.contains(candidate.cell)) board.add_digit(candidate, true, kPlaced);
  }

  // A single can be seen without pencil marks, unless an earlier elimination made it.
  const bool needs_marks = look.marks || position.marks || !step.eliminations.empty() ||
                           step.placements.size() != static_cast<std::size_t>(placed.size());
  const Candidates candidates = position.candidates();
  for (const Cell cell : shape.cells() - filled - placed) {
    for (const Digit digit : shape.digits()) {
      const bool on_disc = discs.contains({cell, digit});
      if (on_disc || (needs_marks && candidates[cell].contains(digit))) {
        board.add_mark({cell, digit}, on_disc, on_disc ? kMarkOnDisc : kMark);
      }
    }
  }
  for (const Candidate candidate : step.eliminations) strike(board, candidate);
  add_links(board, step);
  return board.finish();
}

}  // namespace nonet::picture
