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
    {{2, 2, 2, 2, 2, 3, 3, 3}, 3, 2, 2, 5},
    {{2, 2, 2, 2, 3, 3, 3, 4}, 1, 0, 0, 3},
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

CageCutter::CageCutter(const logic::Geometry& frame, const Grid& solution, std::span<const Motion> motions,
                       Swaps swaps, Grain usual)
    : frame_(frame),
      solution_(solution),
      motions_(motions),
      swaps_(std::move(swaps)),
      neighbours_(Neighbours::of(frame.shape())),
      largest_(std::min(kLargestCage, 2 * frame.shape().size() / 3 + 1)),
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
      const Cell seed = random.element_of(neighbours_.most_hemmed_in(free));
      const int size = std::min(row.sizes[random.below(std::ssize(row.sizes))], largest_);
      CellSet best;
      for (int choice = 0, least = INT32_MAX; choice < row.choices; ++choice) {
        const Sprout cage = grow(seed, free, size, random);
        const int cost = cost_of(cage, free, grain);
        if (cost >= least) continue;
        best = cage.cells;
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
  cut(cages, {cell, random.element_of(neighbours_[cell])}, grain, random);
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
    cut_near(cages, random.element_of(swapped), grain, random);
  }
  return false;
}

CageCutter::Sprout CageCutter::grow(Cell seed, const CellSet& free, int size, Random& random) const {
  Sprout cage;
  add(cage, seed);
  CellSet near = neighbours_[seed];
  for (CellSet allowed = free; cage.cells.size() < size;) {
    near = (near & allowed) - cage.cells;
    if (near.empty()) break;
    const Cell cell = random.element_of(near);
    allowed.erase(cell);
    Sprout larger = cage;
    if (!add(larger, cell)) continue;
    if (larger.meets_an_image) {
      const std::optional<CellSet> whole = completed(larger.cells);
      if (!whole) continue;
      for (const Cell mirrored : *whole - larger.cells) add(larger, mirrored);
      near |= neighbours_.touching(*whole);
    }
    cage = larger;
    near |= neighbours_[cell];
  }
  return cage;
}

// False if it or an image then repeats a digit.
bool CageCutter::add(Sprout& sprout, Cell cell) const {
  sprout.cells.insert(cell);
  for (std::size_t at = 0; at < motions_.size(); ++at) {
    const Cell image = motions_[at][cell.index()];
    if (sprout.digits[at].contains(solution_[image])) return false;
    sprout.digits[at].insert(solution_[image]);
    sprout.with_images.insert(image);
    sprout.meets_an_image |= at > 0 && sprout.cells.contains(image);
  }
  return true;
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

int CageCutter::cost_of(const Sprout& cage, const CellSet& free, Grain grain) const {
  const GrainRow& row = row_of(grain);
  const int size = cage.cells.size();
  const CellSet rest = free - cage.with_images;
  const int cut_off = ((neighbours_.touching(cage.cells) & rest) - neighbours_.touching(rest)).size();
  int cost = kCostOfLoneCell * (cut_off + (size == 1 ? 1 : 0));
  if (!frame_.cell_set(frame_.house_of(cage.cells.first(), HouseKind::box)).contains(cage.cells))
    cost += row.cost_of_wall * std::ssize(motions_);
  for (const DigitSet digits : std::span(cage.digits).first(row.cost_of_set > 0 ? motions_.size() : 0))
    cost +=
        row.cost_of_set * std::ssize(rules::sets_with_total(frame_.shape(), size, rules::total_of(digits)));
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
