#include "render/plan.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace nonet::print {
namespace {

// The sides of cells.
constexpr double kToWriteIn = 8.5 * kMillimetre, kToMarkIn = 11 * kMillimetre,
                 kInLargePrint = 13 * kMillimetre;
constexpr double kToRead = 4.2 * kMillimetre, kToReadInLargePrint = 7.5 * kMillimetre;
constexpr double kSmallestCell = 2 * kMillimetre;
// In ems.
constexpr double kLargestCell = 5.5, kPuzzleCaption = 2.0, kSolutionCaption = 1.5;

// What a run of grids asks of a page.
struct Needs {
  int per_page;
  int most_per_page;
  double cell;
  double caption;
};

// The usual number a page is the most that leaves cells their size, but no more than the grids need.
Arrangement arrange(std::span<const Entry> entries, const Needs& needs, const Pages& pages) {
  int digits = 0;
  for (const Entry& entry : entries) digits = std::max(digits, entry.puzzle->position.shape().size());
  const auto with = [&](int count) {
    return Arrangement(count, pages, needs.caption * pages.em(),
                       std::max(digits, 6) * kLargestCell * pages.em());
  };
  if (needs.per_page < 0 || needs.per_page > kMostPerPage) throw Error("a page holds from 1 to 12 grids");
  Arrangement best = with(std::max(needs.per_page, 1));
  for (const int count : {2, 4, 6, 9, 12}) {
    if (needs.per_page > 0 || count > needs.most_per_page ||
        std::cmp_greater_equal(best.count(), entries.size()))
      break;
    if (with(count).side() >= needs.cell * digits) best = with(count);
  }
  if (best.side() < kSmallestCell * digits) {
    throw Error("cells would be under 2 mm wide; put fewer grids on a page, or take larger paper");
  }
  return best;
}

void add_pages(std::span<const Entry> entries, const Arrangement& arrangement, const std::string& heading,
               std::vector<PlannedPage>& pages) {
  for (bool opens_section = true; !entries.empty(); opens_section = false) {
    const auto page = entries.first(std::min<std::size_t>(arrangement.count(), entries.size()));
    pages.push_back({&heading, opens_section, arrangement, {page.begin(), page.end()}});
    entries = entries.subspan(page.size());
  }
}

bool has_marks(const Entry& entry) { return entry.puzzle->position.marks.has_value(); }

}  // namespace

Arrangement::Arrangement(int count, const Pages& pages, double caption, double most_side)
    : caption_(caption) {
  const Area body = pages.body();
  const double gap_across = body.width * (count > 6 ? 0.04 : 0.06), gap_down = 0.6 * caption;
  for (int columns = 1; columns <= count; ++columns) {
    const int rows = count / columns;
    const double side = std::min({(body.width - (columns - 1) * gap_across) / columns,
                                  (body.height - (rows - 1) * gap_down) / rows - caption, most_side});
    if (rows * columns != count || (columns > 1 && side <= side_)) continue;
    rows_ = rows;
    columns_ = columns;
    side_ = side;
  }
}

Point Arrangement::corner(int index, const Area& body) const {
  // Spare room goes between the grids, up to a point, so that they line up with the margins.
  const auto place = [&](int at, int count, double size, double room, double most_gap) {
    const double spare = room - count * size;
    const double gap = count > 1 ? std::min(spare / (count - 1), most_gap * side_) : 0;
    return (spare - (count - 1) * gap) / 2 + at * (size + gap);
  };
  return {body.left + place(index % columns_, columns_, side_, body.width, 0.45),
          body.top + place(index / columns_, rows_, side_ + caption_, body.height, 0.22) + caption_};
}

Plan plan_book(const Book& book, const Pages& pages) {
  Plan plan;
  std::vector<Entry> solved;
  std::uint64_t number = book.first_number;
  for (const Section& section : book.sections) {
    std::vector<Entry> entries;
    for (const Puzzle& puzzle : section.puzzles) {
      entries.push_back({&puzzle, number++});
      if (puzzle.solution) solved.push_back(entries.back());
    }
    if (entries.empty()) continue;
    const double usual_cell = book.marks || std::ranges::any_of(entries, has_marks) ? kToMarkIn : kToWriteIn;
    const Needs needs{section.per_page, 6, pages.large_print() ? kInLargePrint : usual_cell, kPuzzleCaption};
    add_pages(entries, arrange(entries, needs, pages), section.heading, plan.puzzles);
  }
  if (plan.puzzles.empty()) throw Error("there is no puzzle to print");

  const Needs needs{book.solutions_per_page, kMostPerPage,
                    pages.large_print() ? kToReadInLargePrint : kToRead, kSolutionCaption};
  if (!solved.empty())
    add_pages(solved, arrange(solved, needs, pages), book.solutions_heading, plan.solutions);
  return plan;
}

}  // namespace nonet::print
