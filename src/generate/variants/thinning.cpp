#include "generate/variants/thinning.hpp"

#include <algorithm>
#include <map>

#include "generate/variants/singles.hpp"
#include "grid/cells.hpp"
#include "logic/scores.hpp"

namespace nonet::generation::variants {
namespace {

constexpr std::size_t kStridesAtFirst = 12;

std::vector<CellSet> orbits_of_givens(const Draft& draft, const Target& target) {
  std::vector<CellSet> orbits;
  orbits.reserve(target.orbits.size());
  for (const Orbit& orbit : target.orbits) {
    if (draft.blank.contains(orbit.cells[0])) continue;
    CellSet& cells = orbits.emplace_back();
    for (const Cell cell : orbit) cells.insert(cell);
  }
  return orbits;
}

}  // namespace

void thin_givens(Draft& draft, const Target& target, Examiner& examiner, Random& random) {
  std::vector<CellSet> orbits = orbits_of_givens(draft, target);
  random.shuffle(orbits);
  // A digit on a line is harder to read, so those are tried first.
  CellSet on_lines;
  for (const Clue& mark : draft.marks) {
    if (info_of(mark.kind).form == ClueForm::line) on_lines |= set_of(mark.cells);
  }
  std::ranges::stable_partition(orbits, [&](const CellSet& orbit) { return orbit.intersects(on_lines); });
  const int most_blank = target.shape().cell_count() - target.clues.low;
  const Singles singles(draft.rules(), draft.solution, examiner.reach());

  // First go those that singles find again, which is most.
  std::vector<CellSet> doubtful;
  std::vector<CellSet> stuck;
  for (const CellSet& orbit : orbits) {
    const CellSet blank = draft.blank | orbit;
    if (blank.size() > most_blank) continue;
    if (const CellSet left = singles.run(blank, orbit); left.intersects(orbit)) {
      doubtful.push_back(orbit);
      stuck.push_back(left);
    } else {
      draft.blank = blank;
    }
  }

  const bool has_only_houses = draft.marks.empty() && !draft.geometry->offers().contains(logic::Need::clues);
  if (has_only_houses && examiner.reach() < logic::kDirectPointing) return;
  // Without cages or marks, search is quicker than the techniques at ruling out the rest.
  std::vector<bool> is_needed(doubtful.size());
  if (has_only_houses && examiner.may_search()) {
    for (std::size_t at = 0; at < doubtful.size(); ++at)
      stuck[at] = singles.run(draft.blank | doubtful[at], doubtful[at]);
    is_needed = examiner.are_ambiguous(draft, stuck);
  }
  for (std::size_t at = 0; at < doubtful.size(); ++at) {
    const CellSet blank = draft.blank | doubtful[at];
    if (is_needed[at] || blank.size() > most_blank) continue;
    const Grid start = draft.grid_without(singles.run(blank, doubtful[at]));
    if (examiner.unsolved({start, draft.geometry}).empty()) draft.blank = blank;
  }
}

void thin_marks(Draft& draft, Examiner& examiner, Random& random) {
  std::vector<std::size_t> queue;
  std::map<Variant, int> counts;
  for (std::size_t at = 0; at < draft.marks.size(); ++at) {
    if (!draft.keeps[at]) continue;
    queue.push_back(at);
    ++counts[variant_of(draft.marks[at].kind)];
  }
  random.shuffle(queue);
  // In a mix, a hundred signs would make five lines idle if those were tried first.
  std::ranges::stable_sort(queue, std::greater(),
                           [&](std::size_t at) { return counts[variant_of(draft.marks[at].kind)]; });

  // For as long as most are idle, several go at once.
  std::size_t stride = std::max<std::size_t>(queue.size() / kStridesAtFirst, 1);
  for (std::span<const std::size_t> rest = queue; !rest.empty();) {
    const std::span<const std::size_t> tried = rest.first(std::min(stride, rest.size()));
    const auto before = draft.geometry;
    for (const std::size_t at : tried) draft.keeps[at] = false;
    draft.update_rules();
    const bool are_idle = examiner.unsolved(draft.board()).empty();
    if (!are_idle) {
      for (const std::size_t at : tried) draft.keeps[at] = true;
      draft.geometry = before;
    }
    if (are_idle || stride == 1) {
      rest = rest.subspan(tried.size());
    } else {
      stride /= 2;
    }
  }
}

}  // namespace nonet::generation::variants
