#include "generate/variants/thinning.hpp"

#include <algorithm>
#include <map>

#include "grid/cells.hpp"
#include "grid/sort.hpp"

namespace nonet::generation::variants {
namespace {

constexpr std::size_t kStridesAtFirst = 12;

}  // namespace

void thin_givens(Draft& draft, const Target& target, Examiner& examiner, Random& random) {
  std::vector<std::uint8_t> queue;
  for (std::size_t orbit = 0; orbit < target.orbits.size(); ++orbit) {
    if (!draft.blank.contains(target.orbits[orbit].cells[0]))
      queue.push_back(static_cast<std::uint8_t>(orbit));
  }
  random.shuffle(queue);
  // A digit on a line is harder to read, so those are tried first.
  CellSet on_lines;
  for (const Clue& mark : draft.marks) {
    if (info_of(mark.kind).form == ClueForm::line) on_lines |= set_of(mark.cells);
  }
  std::ranges::stable_partition(queue, [&](int orbit) {
    return std::ranges::any_of(target.orbits[orbit], [&](Cell cell) { return on_lines.contains(cell); });
  });
  examiner.dig(draft, queue);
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
  stable_sort(queue, std::greater(),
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
