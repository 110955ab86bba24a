// Every path that the solution allows and that reads well is listed, and the handsomest that fit are laid.
// A path bends by at most a right angle and never comes back beside itself.
#include <algorithm>
#include <cstdlib>

#include "generate/variants/canvas.hpp"
#include "generate/variants/neighbours.hpp"
#include "grid/cells.hpp"
#include "grid/sort.hpp"

namespace nonet::generation::variants {
namespace {

constexpr int kShortest = 3;
constexpr int kLongest = 7;
// Before the idle ones are taken away again.
constexpr int kPercentCovered = 50;
// How many cells of a line may lie beside other lines.
constexpr int kMostContacts = 2;

constexpr int kAppealOfStep = 8;
constexpr int kAppealOfDiagonalStep = 2;
constexpr int kCostOfBend = 3;
constexpr int kAppealByChance = 12;

struct Heading {
  int down;
  int across;
};
// Clockwise, so the odd ones are diagonal.
constexpr std::array<Heading, 8> kHeadings = {
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

int whisper_of(int size) { return (size + 1) / 2; }

enum class Fit { never, not_yet, whole };
using Values = std::span<const int>;

// Each is asked about two or more digits, of which all but the last have passed already.
Fit fits_thermometer(Values values, int /*size*/) {
  return values.back() > values[values.size() - 2] ? Fit::whole : Fit::never;
}

Fit fits_arrow(Values values, int /*size*/) {
  int rest = values.front();
  for (const int value : values.subspan(1)) rest -= value;
  if (rest == 0) return Fit::whole;
  return rest > 0 ? Fit::not_yet : Fit::never;
}

Fit fits_whispers(Values values, int size) {
  return std::abs(values.back() - values[values.size() - 2]) >= whisper_of(size) ? Fit::whole : Fit::never;
}

constexpr int kLongestRenban = 5;

Fit fits_renban(Values values, int /*size*/) {
  const auto [low, high] = std::ranges::minmax(values);
  if (high - low >= kLongestRenban || std::ranges::count(values, values.back()) > 1) return Fit::never;
  return high - low + 1 == std::ssize(values) ? Fit::whole : Fit::not_yet;
}

struct LineKind {
  ClueKind kind;
  int longest;
  Fit (*fits)(Values values, int size);
};
constexpr std::array<LineKind, 4> kLineKinds = {{{ClueKind::thermometer, 6, fits_thermometer},
                                                 {ClueKind::arrow, 5, fits_arrow},
                                                 {ClueKind::whispers, kLongest, fits_whispers},
                                                 {ClueKind::renban, kLongestRenban, fits_renban}}};

struct Path {
  std::span<const Cell> span() const { return std::span(cells).first(length); }

  std::array<Cell, kLongest> cells;
  int length = 0;
  /// Long and straight is good, and some of it is chance.
  int appeal = 0;
};

class PathFinder {
 public:
  PathFinder(const LineKind& kind, Canvas& canvas)
      : kind_(kind),
        canvas_(canvas),
        shape_(canvas.shape()),
        neighbours_(Neighbours::of(shape_)),
        longest_(std::min(kind.longest, shape_.size() - 1)) {}

  /// The most appealing last.
  std::vector<Path> find() {
    for (const Cell start : shape_.cells()) {
      values_[0] = canvas_.value(start);
      for (int heading = 0; heading < std::ssize(kHeadings); ++heading)
        extend({.cells = {start}, .length = 1}, heading, {start});
    }
    stable_sort(found_, {}, &Path::appeal);
    return std::move(found_);
  }

 private:
  void extend(Path path, int heading, CellSet barred) {
    const Cell last = path.cells[path.length - 1];
    const int row = shape_.row_of(last) + kHeadings[heading].down;
    const int column = shape_.column_of(last) + kHeadings[heading].across;
    if (std::min(row, column) < 0 || std::max(row, column) >= shape_.size()) return;
    const Cell next = shape_.cell(row, column);
    if (barred.contains(next)) return;
    values_[path.length] = canvas_.value(next);
    path.cells[path.length++] = next;
    const Fit fit = kind_.fits(std::span(values_).first(path.length), shape_.size());
    if (fit == Fit::never) return;
    const bool is_diagonal = heading % 2 == 1;
    path.appeal += is_diagonal ? kAppealOfDiagonalStep : kAppealOfStep;
    if (fit == Fit::whole && path.length >= kShortest)
      found_.emplace_back(path).appeal += canvas_.random.below(kAppealByChance);
    if (path.length == longest_) return;
    barred |= neighbours_[last] | CellSet{next};
    const int sharpest = is_diagonal ? 1 : 2;
    for (int turn = -sharpest; turn <= sharpest; ++turn) {
      Path bent = path;
      bent.appeal -= turn == 0 ? 0 : kCostOfBend;
      extend(bent, (heading + turn) & 7, barred);
    }
  }

  const LineKind& kind_;
  Canvas& canvas_;
  Shape shape_;
  const Neighbours& neighbours_;
  int longest_;
  std::array<int, kLongest> values_{};
  std::vector<Path> found_;
};

// Draws the path unless it would cross or crowd what is there.
bool try_to_draw(const Path& path, Canvas& canvas) {
  const Shape shape = canvas.shape();
  const Neighbours& neighbours = Neighbours::of(shape);
  int contacts = 0;
  for (const Cell cell : path.span()) {
    if (canvas.cells.contains(cell)) return false;
    contacts += static_cast<int>(neighbours[cell].intersects(canvas.cells));
  }
  if (contacts > kMostContacts) return false;
  CellSet right_edges;
  CellSet lower_edges;
  CellSet corners;
  for (int at = 1; at < path.length; ++at) {
    const auto [upper, lower] = std::minmax(path.cells[at - 1], path.cells[at]);
    const int across = shape.column_of(lower) - shape.column_of(upper);
    if (shape.row_of(upper) == shape.row_of(lower)) {
      right_edges.insert(upper);
    } else if (across == 0) {
      lower_edges.insert(upper);
    } else {
      corners.insert(Cell(upper.index() + std::min(across, 0)));
    }
  }
  if (corners.intersects(canvas.corners)) return false;
  canvas.cells |= set_of(path.span());
  canvas.right_edges |= right_edges;
  canvas.lower_edges |= lower_edges;
  canvas.corners |= corners;
  return true;
}

Clue clue_of(ClueKind kind, const Path& path, int size) {
  Clue clue = {kind, {path.span().begin(), path.span().end()}};
  if (kind == ClueKind::arrow) clue.values = {1};
  if (kind == ClueKind::whispers) clue.values = {whisper_of(size)};
  return clue;
}

}  // namespace

void lay_lines(std::span<const ClueKind> kinds, Canvas& canvas) {
  std::vector<std::pair<ClueKind, std::vector<Path>>> stocks;
  for (const LineKind& line : kLineKinds) {
    if (std::ranges::find(kinds, line.kind) != kinds.end())
      stocks.emplace_back(line.kind, PathFinder(line, canvas).find());
  }
  // The kinds take turns.
  const int most_cells = canvas.shape().cell_count() * kPercentCovered / 100;
  for (int covered = -1; covered < canvas.cells.size() && canvas.cells.size() < most_cells;) {
    covered = canvas.cells.size();
    for (auto& [kind, paths] : stocks) {
      while (!paths.empty() && !try_to_draw(paths.back(), canvas)) paths.pop_back();
      if (!paths.empty()) canvas.marks.push_back(clue_of(kind, paths.back(), canvas.shape().size()));
    }
  }
}

}  // namespace nonet::generation::variants
