// Cages grow one at a time from the cell with the fewest free neighbours, so that few cells are cut off.
#include "generate/variants/cages.hpp"

#include <algorithm>

#include "grid/cells.hpp"
#include "rules/digit_sets.hpp"
#include "rules/primitives.hpp"

namespace nonet::generation::variants {
namespace {

constexpr int kLargestCage = 6;
constexpr int kMostTries = 8;

struct GrainRow {
  /// The sizes that cages aim for, each as likely as the next.
  std::array<int, 8> sizes;
  /// Of so many cages grown from one cell, the one that costs least is taken.
  int choices;
  /// What a cage costs for each set of digits that has its total, and for crossing a wall.
  int cost_of_set;
  int cost_of_wall;
  /// Cages of one cell are givens in disguise. So many are allowed for each hundred cells.
  int percent_alone;
};
constexpr std::array<GrainRow, 5> kGrains = {{
    {{2, 2, 2, 2, 3, 3, 3, 4}, 6, 2, 2, 5},
    {{2, 2, 2, 2, 3, 3, 3, 4}, 3, 1, 2, 3},
    {{2, 2, 2, 3, 3, 3, 4, 4}, 2, 0, 1, 0},
    {{2, 2, 3, 3, 3, 4, 4, 5}, 2, 0, 0, 0},
    {{2, 3, 3, 4, 4, 4, 5, 5}, 2, 0, 0, 0},
}};
constexpr int kCostOfLoneCell = 100;

const GrainRow& row_of(Grain grain) { return kGrains[static_cast<int>(grain)]; }

CellSet moved(const CellSet& cells, const Motion& motion) {
  CellSet image;
  for (const Cell cell : cells) image.insert(motion[cell.index()]);
  return image;
}

DigitSet digits_in(const CellSet& cells, const Motion& motion, const Grid& solution) {
  DigitSet digits;
  for (const Cell cell : cells) digits.insert(solution[motion[cell.index()]]);
  return digits;
}

CellSet lone_cells(const Cages& cages) {
  CellSet lone;
  for (const CellSet& cage : cages) {
    if (cage.size() == 1) lone |= cage;
  }
  return lone;
}

}  // namespace

CageCutter::CageCutter(const Rules& frame, const Grid& solution, std::span<const Motion> motions, Swaps swaps,
                       Grain usual)
    : frame_(frame),
      solution_(solution),
      motions_(motions),
      swaps_(std::move(swaps)),
      neighbours_(Neighbours::of(frame.shape())),
      largest_(std::min(kLargestCage, 2 * frame.size() / 3 + 1)),
      most_alone_(frame.shape().cell_count() * row_of(usual).percent_alone / 100) {}

bool CageCutter::cut(Cages& cages, const CellSet& area, Grain grain, Random& random) const {
  const GrainRow& row = row_of(grain);
  const Shape shape = frame_.shape();
  CellSet cleared = images_of(area);
  for (const CellSet& cage : cages) {
    if (cage.intersects(cleared)) cleared |= cage;
  }
  // A symmetry may leave no company for the middle cell.
  const int most_alone = std::max({most_alone_, shape.size() % 2, lone_cells(cages).size()});
  for (int tried = 0; tried < kMostTries; ++tried) {
    Cages fresh = cages;
    std::erase_if(fresh, [&](const CellSet& cage) { return cage.intersects(cleared); });
    for (CellSet free = cleared; !free.empty();) {
      const Cell seed = random_cell(most_hemmed_in(free), random);
      const int size = std::min(row.sizes[random.below(std::ssize(row.sizes))], largest_);
      CellSet best;
      for (int choice = 0, least = INT32_MAX; choice < row.choices; ++choice) {
        const CellSet cage = grow(seed, free, size, random);
        const int cost = cost_of(cage, free, grain);
        if (cost >= least) continue;
        best = cage;
        least = cost;
      }
      free -= put(best, fresh);
    }
    for (const Cell lone : lone_cells(fresh) & cleared) {
      const CellSet alone = lone_cells(fresh);
      if (alone.contains(lone) && alone.size() > most_alone_) join(fresh, lone);
    }
    if (lone_cells(fresh).size() > most_alone) continue;
    cages = std::move(fresh);
    return true;
  }
  return false;
}

void CageCutter::cut_near(Cages& cages, Cell cell, Grain grain, Random& random) const {
  cut(cages, {cell, random_cell(neighbours_[cell], random)}, grain, random);
}

void CageCutter::join(Cages& cages, Cell cell) const {
  const CellSet own = *std::ranges::find_if(cages, [&](const CellSet& cage) { return cage.contains(cell); });
  std::optional<CellSet> best;
  for (const CellSet& cage : cages) {
    if (!cage.intersects(neighbours_[cell] - own)) continue;
    const std::optional<CellSet> larger = completed(cage | own);
    if (larger && (!best || larger->size() < best->size())) best = larger;
  }
  if (best) put(*best, cages);
}

bool CageCutter::stop_swaps(Cages& cages, Grain grain, Random& random) const {
  for (int tried = 0; tried < frame_.shape().cell_count() / 2; ++tried) {
    const CellSet swapped = swaps_.unnoticed_by(cages);
    if (swapped.empty()) return true;
    cut_near(cages, random_cell(swapped, random), grain, random);
  }
  return false;
}

CellSet CageCutter::most_hemmed_in(const CellSet& free) const {
  CellSet cells;
  int fewest = INT32_MAX;
  for (const Cell cell : free) {
    const int exits = (neighbours_[cell] & free).size();
    if (exits < fewest) cells = {};
    fewest = std::min(fewest, exits);
    if (exits == fewest) cells.insert(cell);
  }
  return cells;
}

CellSet CageCutter::grow(Cell seed, const CellSet& free, int size, Random& random) const {
  CellSet cage = {seed};
  for (CellSet allowed = free; cage.size() < size;) {
    const CellSet near = neighbours_.around(cage) & allowed;
    if (near.empty()) break;
    const Cell cell = random_cell(near, random);
    allowed.erase(cell);
    cage = completed(cage | CellSet{cell}).value_or(cage);
  }
  return cage;
}

// A cage that overlaps an image of itself has to take that in. Nothing if it then is too large, or if it or
// an image repeats a digit.
std::optional<CellSet> CageCutter::completed(CellSet cage) const {
  for (CellSet before; before != cage;) {
    before = cage;
    for (const Motion& motion : motions_.subspan(1)) {
      if (const CellSet image = moved(cage, motion); image.intersects(cage)) cage |= image;
    }
  }
  const int size = cage.size();
  const auto repeats = [&](const Motion& motion) { return digits_in(cage, motion, solution_).size() < size; };
  if (size > largest_ || std::ranges::any_of(motions_, repeats)) return std::nullopt;
  return cage;
}

int CageCutter::cost_of(const CellSet& cage, const CellSet& free, Grain grain) const {
  const GrainRow& row = row_of(grain);
  const int size = cage.size();
  int cost = size == 1 ? kCostOfLoneCell : 0;
  const CellSet rest = free - images_of(cage);
  for (const Cell cell : neighbours_.around(cage) & rest)
    cost += neighbours_[cell].intersects(rest) ? 0 : kCostOfLoneCell;
  const auto holds_it = [&](const HouseInfo& region) { return region.cell_set.contains(cage); };
  if (std::ranges::none_of(frame_.regions(), holds_it)) cost += row.cost_of_wall * std::ssize(motions_);
  for (const Motion& motion : motions_) {
    const int total = rules::total_of(digits_in(cage, motion, solution_));
    cost += row.cost_of_set * std::ssize(rules::sets_with_total(frame_.shape(), size, total));
  }
  return cost;
}

// Adds the cage and its images in place of any that they overlap, and returns their cells.
CellSet CageCutter::put(const CellSet& cage, Cages& cages) const {
  CellSet covered;
  for (const Motion& motion : motions_) {
    const CellSet image = moved(cage, motion);
    std::erase_if(cages, [&](const CellSet& other) { return other.intersects(image); });
    cages.insert(std::ranges::upper_bound(cages, image.first(), {}, &CellSet::first), image);
    covered |= image;
  }
  return covered;
}

CellSet CageCutter::images_of(const CellSet& cells) const {
  CellSet images;
  for (const Motion& motion : motions_) images |= moved(cells, motion);
  return images;
}

Clue clue_of(const CellSet& cage, const Grid& solution) {
  int total = 0;
  for (const Cell cell : cage) total += solution[cell].value();
  return {ClueKind::cage, list_of(cage), {total}};
}

}  // namespace nonet::generation::variants
