// A step over its grid. From the bottom up: shaded houses and cells, the grid, digits, badges, links.
#include <algorithm>
#include <array>
#include <set>

#include "formats/picture/badges.hpp"
#include "formats/picture/drawing.hpp"
#include "grid/cells.hpp"

namespace nonet::picture {
namespace {

// The radius of a badge behind a filled cell's digit.
constexpr double kDigitBadge = 0.39;

class StepDrawing {
 public:
  StepDrawing(const Position& position, const Step& step, const Look& look)
      : position_(position),
        step_(step),
        look_(look),
        drawing_(position.rules(), look),
        filled_(position.filled.filled_cells()) {
    if (look.where_only) return;
    badges_ = badges_of(step);
    // A placement looks like the entry that it becomes, unless its cell's candidates are to be seen.
    for (const Candidate placed : step.placements) {
      const auto is_beside = [&](const auto& badge) {
        return badge.first.cell == placed.cell && badge.first != placed;
      };
      if (!look.marks && step.links.empty() && std::ranges::none_of(badges_, is_beside))
        entered_.insert(placed.cell);
    }
  }

  Picture draw() {
    shade_cells();
    drawing_.add_grid();
    outline_houses();
    for (const auto& [candidate, ink] : badges_) {
      if (filled_.contains(candidate.cell))
        add_badge(drawing_, drawing_.centre(candidate.cell), kDigitBadge, ink);
    }
    drawing_.add_digits(position_, Ink::earlier_entry);
    if (look_.digits && needs_marks()) add_marks();
    if (!look_.where_only) {
      outline_sets();
      add_links();
      add_badges();
    }
    return drawing_.finish();
  }

 private:
  bool shows(HouseRole role) const { return role == HouseRole::base || !look_.where_only; }

  // The houses along which the witnesses of a hidden single see these cells.
  CellSet cross_hatching(const CellSet& open) const {
    CellSet hatched;
    for (const Candidate witness : step_.witnesses) {
      for (const HouseInfo& house : position_.rules().houses()) {
        if (house.cell_set.contains(witness.cell) && house.cell_set.intersects(open - hatched))
          hatched |= house.cell_set;
      }
    }
    return hatched;
  }

  void shade_cells() {
    CellSet base, cover, cells = set_of(step_.cells);
    for (const auto [house, role] : step_.houses) {
      if (shows(role)) (role == HouseRole::base ? base : cover) |= position_.rules()[house].cell_set;
    }
    if (!look_.where_only) cover |= cross_hatching(base - filled_);
    if (look_.where_only && base.empty() && cells.empty()) {
      for (const Mark& mark : step_.marks) cells.insert(mark.candidate.cell);
    }
    std::map<Cell, Ink> shades;
    for (const Cell cell : base) shades[cell] = Ink::base_house;
    for (const Cell cell : cover) shades[cell] = base.contains(cell) ? Ink::both_houses : Ink::cover_house;
    for (const Cell cell : cells) shades[cell] = Ink::pattern_cell;
    for (const auto& [candidate, ink] : badges_) {
      if (ink == Ink::placed) shades[candidate.cell] = Ink::placed_cell;
    }
    for (const auto& [cell, ink] : shades) drawing_.shade(cell, ink);
  }

  void outline_houses() {
    for (const auto [house, role] : step_.houses) {
      if (!shows(role)) continue;
      const LineStyle style = role == HouseRole::base ? LineStyle{0.025, Ink::base_edge}
                                                      : LineStyle{0.025, Ink::cover_edge, 0.12};
      drawing_.outline(outline_of(position_.rules()[house].cell_set, position_.shape(), 0.04), style);
    }
  }

  // Each cell of a set has the set's letter on a corner, so a cell of two sets has both.
  void outline_sets() {
    constexpr std::array<Point, 4> kCorners = {{{0.46, -0.46}, {0.46, 0.46}, {-0.46, 0.46}, {-0.46, -0.46}}};
    const std::map<int, CellSet> sets = sets_of(step_);
    for (const auto& [group, cells] : sets)
      drawing_.outline(outline_of(cells, position_.shape(), 0.035), {0.06, ink_of_group(group)});
    std::map<Cell, std::size_t> letters;
    for (const auto& [group, cells] : sets) {
      for (const Cell cell : cells) {
        const Point at = drawing_.centre(cell) + kCorners[letters[cell]++ % kCorners.size()];
        drawing_.square(at, 0.22, ink_of_group(group));
        drawing_.label(at, name_of_set(group), 0.22, 700, Ink::on_badge);
      }
    }
  }

  // A single can be seen without pencil marks, unless an earlier elimination made it.
  bool needs_marks() const {
    if (look_.marks || position_.marks) return true;
    return !look_.where_only &&
           (!step_.eliminations.empty() || std::ssize(step_.placements) != entered_.size());
  }

  void add_marks() {
    const Candidates candidates = position_.candidates();
    for (const Cell cell : position_.shape().cells() - filled_ - entered_) {
      for (const Digit digit : candidates[cell]) {
        if (!badges_.contains({cell, digit})) drawing_.add_mark({cell, digit}, false, Ink::faint_mark);
      }
    }
  }

  // They come after the links, so that no arrow hides a candidate that the step is about.
  void add_badges() {
    for (const auto& [candidate, ink] : badges_) {
      if (filled_.contains(candidate.cell)) continue;
      if (entered_.contains(candidate.cell)) {
        drawing_.add_digit(candidate, true, Ink::placed);
        continue;
      }
      add_badge(drawing_, drawing_.centre(candidate), drawing_.mark_radius(), ink);
      drawing_.add_mark(candidate, true, Ink::on_badge);
      if (ink == Ink::eliminated) add_strike(drawing_, drawing_.centre(candidate), drawing_.mark_radius());
    }
  }

  Disc badge_of(Candidate candidate) const {
    if (filled_.contains(candidate.cell)) return {drawing_.centre(candidate.cell), kDigitBadge};
    return {drawing_.centre(candidate), drawing_.mark_radius()};
  }

  double distance(Candidate a, Candidate b) const { return length(badge_of(a).centre - badge_of(b).centre); }

  // A link between groups joins their nearest members.
  std::pair<Candidate, Candidate> ends_of(const Link& link) const {
    std::pair nearest(link.from.front(), link.to.front());
    for (const Candidate from : link.from) {
      for (const Candidate to : link.to) {
        if (distance(from, to) < distance(nearest.first, nearest.second)) nearest = {from, to};
      }
    }
    return nearest;
  }

  // An arrow bows, to clear the candidates in line between its ends and a link that comes back.
  void add_links() {
    const double radius = drawing_.mark_radius();
    std::set<std::pair<Candidate, Candidate>> drawn;
    for (const Link& link : step_.links) {
      if (link.from.empty() || link.to.empty()) continue;
      const auto [from, to] = ends_of(link);
      const double span = distance(from, to);
      if (span == 0 || !drawn.emplace(from, to).second) continue;
      const double bow = span < 5 * radius ? 3 * radius : std::min(2 * radius + span * 0.06, 5 * radius);
      add_arrow(drawing_, badge_of(from), badge_of(to), bow, radius, link);
    }
  }

  const Position& position_;
  const Step& step_;
  const Look& look_;
  Drawing drawing_;
  CellSet filled_;
  std::map<Candidate, Ink> badges_;
  /// The placements that are drawn as whole digits.
  CellSet entered_;
};

}  // namespace

Picture draw(const Position& position, const Step& step, const Look& look) {
  return StepDrawing(position, step, look).draw();
}

}  // namespace nonet::picture
