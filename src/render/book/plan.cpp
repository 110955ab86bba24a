#include "render/book/plan.hpp"

#include <algorithm>
#include <utility>

namespace nonet::print {
namespace {

// How wide a cell must be for each use.
constexpr double kToWriteIn = 8.5 * kMillimetre, kToMarkIn = 11 * kMillimetre,
                 kInLargePrint = 13 * kMillimetre;
constexpr double kToRead = 4.2 * kMillimetre, kToReadInLargePrint = 7.5 * kMillimetre;
constexpr double kSmallestCell = 2 * kMillimetre;
// In ems.
constexpr double kLargestCell = 5.5, kPuzzleCaption = 2.0, kCaptionBeside = 6.2, kSolutionCaption = 1.5;

// What a run of grids asks of a page.
struct Needs {
  int per_page;
  int most_per_page;
  double cell;
  Arrangement::Caption caption;
  /// The size of the type that states the rules; 0 if they are not stated.
  double rules_type = 0;
};

// Clues outside a grid take room too.
double cells_across(const Position& position) {
  if (position.is_classic()) return position.shape().size();
  const picture::Picture drawn = picture::draw(position, {.digits = false});
  return drawn.side / drawn.first_cell.side;
}

Plan plan_with(int count, std::span<const Entry> entries, const Needs& needs, double across, Pages& pages) {
  const double most_side = std::max(across, 6.0) * kLargestCell * pages.em();
  Plan plan{Arrangement(count, pages.body(), needs.caption, most_side)};
  while (!entries.empty()) {
    const auto page = entries.first(std::min<std::size_t>(count, entries.size()));
    Flow rules =
        needs.rules_type > 0 ? set_rules(pages.canvas(), page, needs.rules_type, pages.body().width) : Flow();
    if (!rules.empty()) plan.rules_height = std::max(plan.rules_height, rules.height() + 0.5 * pages.em());
    plan.pages.push_back({{page.begin(), page.end()}, std::move(rules)});
    entries = entries.subspan(page.size());
  }
  plan.arrangement = Arrangement(count, plan.room(pages.body()), needs.caption, most_side);
  return plan;
}

// By default a page gets as many grids as leave cells wide enough, but no more once all fit on one page.
Plan plan_run(std::span<const Entry> entries, const Needs& needs, double across, Pages& pages) {
  if (needs.per_page < 0 || needs.per_page > kMostPerPage) throw Error("a page holds from 1 to 12 grids");
  Plan best = plan_with(std::max(needs.per_page, 1), entries, needs, across, pages);
  for (const int count : {2, 4, 6, 9, 12}) {
    if (needs.per_page > 0 || count > needs.most_per_page || best.pages.size() == 1) break;
    Plan denser = plan_with(count, entries, needs, across, pages);
    if (denser.arrangement.side() < needs.cell * across) break;
    best = std::move(denser);
  }
  if (best.arrangement.side() < kSmallestCell * across) {
    throw Error("cells would be under 2 mm wide; put fewer grids on a page, or take larger paper");
  }
  return best;
}

}  // namespace

Arrangement::Arrangement(int count, Area room, Caption caption, double most_side) {
  const double gap_across = room.width * (count > 6 ? 0.04 : 0.06), gap_down = 0.6 * caption.height;
  const auto consider = [&](int columns, double above, double beside, double least_gain) {
    const int rows = count / columns;
    const double side = std::min({(room.width - (columns - 1) * gap_across) / columns - beside,
                                  (room.height - (rows - 1) * gap_down) / rows - above, most_side});
    if (rows * columns != count || (above_ > 0 && side <= side_ * least_gain)) return;
    rows_ = rows;
    columns_ = columns;
    above_ = above;
    beside_ = beside;
    side_ = side;
  };
  for (int columns = 1; columns <= count; ++columns) consider(columns, caption.height, 0, 1);
  if (caption.width > 0) consider(1, 0, caption.width, 1.04);
}

Point Arrangement::corner(int index, const Area& room) const {
  // Spare room goes between the grids, up to a point, so that they line up with the margins.
  const auto place = [&](int at, int count, double size, double length, double most_gap) {
    const double spare = length - count * size;
    const double gap = count > 1 ? std::min(spare / (count - 1), most_gap * side_) : 0;
    return (spare - (count - 1) * gap) / 2 + at * (size + gap);
  };
  return {room.left + place(index % columns_, columns_, side_ + beside_, room.width, 0.45) + beside_,
          room.top + place(index / columns_, rows_, side_ + above_, room.height, 0.22) + above_};
}

Plan plan_puzzles(const Book& book, std::span<const Entry> section, Pages& pages) {
  double across = 0, cell = book.marks ? kToMarkIn : kToWriteIn;
  for (const Entry& entry : section) {
    const Position& position = entry.puzzle->position;
    across = std::max(across, cells_across(position));
    if (position.marks || !position.is_classic()) cell = kToMarkIn;
  }
  const double em = pages.em();
  const Needs needs{section.front().section->per_page,
                    6,
                    pages.large_print() ? kInLargePrint : cell,
                    {kPuzzleCaption * em, kCaptionBeside * em},
                    pages.large_print() ? em : 0.88 * em};
  return plan_run(section, needs, across, pages);
}

Plan plan_solutions(const Book& book, std::span<const Entry> entries, Pages& pages) {
  int across = 0;
  for (const Entry& entry : entries) across = std::max(across, entry.puzzle->position.shape().size());
  const Needs needs{book.solutions_per_page,
                    kMostPerPage,
                    pages.large_print() ? kToReadInLargePrint : kToRead,
                    {kSolutionCaption * pages.em()}};
  return plan_run(entries, needs, across, pages);
}

}  // namespace nonet::print
