// Each example is a blank grid with one of the book's clues, solved and cut down to what the clue is about.
// So it gives no puzzle away, and a new kind of clue needs no example of its own.
#include <algorithm>
#include <cctype>
#include <set>

#include "grid/cells.hpp"
#include "nonet/explain.hpp"
#include "nonet/generate.hpp"
#include "nonet/rules.hpp"
#include "nonet/solve.hpp"
#include "render/book/matter.hpp"
#include "render/step_panel.hpp"

namespace nonet::print {
namespace {

using picture::centre_of;
using picture::Figure;

// The sides of cells in a whole grid, and in a part of one, which has small numbers.
constexpr double kWholeGridCell = 1.45, kPartCell = 2.4;  // in ems
constexpr double kLeastPartCell = 11.2 * kMillimetre;

struct Example {
  std::string heading;
  std::string text;
  /// With the cells that matter filled in.
  Position position;
  /// Whether it needs the whole grid.
  bool is_whole = true;
};

CellSet with_neighbours(Cell cell, Shape shape) {
  CellSet cells;
  for (const Cell other : shape.cells()) {
    if (length(centre_of(other, shape) - centre_of(cell, shape)) <= 1) cells.insert(other);
  }
  return cells;
}

// The cells that illustrate a rule for the whole grid: a house that the rule adds, or else a cell and those
// that only this rule makes it see, or else a cell and its neighbours.
CellSet cells_of_whole_grid_rule(const Rules& rules, ClueKind kind) {
  const Shape shape = rules.shape();
  if (kind == ClueKind::jigsaw) return rules.regions().front().cell_set;
  const auto extra = std::ranges::find(rules.houses(), HouseKind::extra,
                                       [](const HouseInfo& info) { return info.house.kind; });
  if (extra != rules.houses().end()) return extra->cell_set;
  CellSet most;
  for (const Cell cell : shape.cells()) {
    CellSet seen = rules.peers(cell);
    for (const HouseInfo& house : rules.houses()) {
      if (house.cell_set.contains(cell)) seen -= house.cell_set;
    }
    if (seen.size() >= most.size() && !seen.empty()) most = seen | CellSet{cell};
  }
  return most.empty() ? with_neighbours(shape.cell(1, 1), shape) : most;
}

CellSet cells_that_matter(const Rules& rules, const Clue& clue) {
  if (clue.cells.empty()) return cells_of_whole_grid_rule(rules, clue.kind);
  const Shape shape = rules.shape();
  const Cell first = clue.cells.front();
  switch (clue.kind) {
    case ClueKind::minimum:
    case ClueKind::maximum:
      return with_neighbours(first, shape);
    case ClueKind::row_indexer:
      return rules[shape.house_of(first, HouseKind::column)].cell_set;
    case ClueKind::column_indexer:
      return rules[shape.house_of(first, HouseKind::row)].cell_set;
    case ClueKind::box_indexer:
      return rules[{HouseKind::box, picture::regions_by_cell(rules)[first.index()]}].cell_set;
    default:
      return set_of(clue.cells);
  }
}

void fill_in(Position& position, const CellSet& cells) {
  const std::optional<Grid> solution = solve_any(position).grid;
  for (const Cell cell : solution ? cells : CellSet()) position.givens.set(cell, (*solution)[cell]);
  position.filled = position.givens;
}

Example example_of_houses(const Entry& entry) {
  const Shape shape = entry.puzzle->position.shape();
  Position position{Grid(shape)};
  CellSet cells;
  for (const HouseKind kind : {HouseKind::box, HouseKind::row, HouseKind::column})
    cells |= position.rules()[{kind, kind == HouseKind::box ? 0 : shape.size() - 2}].cell_set;
  fill_in(position, cells);
  const std::string rule = entry.section->symbols.empty()
                               ? position.rules().sentences().front()
                               : "Each row, column and box holds each symbol once.";
  return {size_name(shape.size()),
          "Fill in the empty cells. " + rule + " One of each is shaded here. A puzzle has just one solution.",
          position};
}

bool is_diagonal(ClueKind kind) {
  return kind == ClueKind::rising_diagonal || kind == ClueKind::falling_diagonal;
}

// The diagonals share an example.
ClueKind topic_of(const Clue& clue) { return is_diagonal(clue.kind) ? ClueKind::rising_diagonal : clue.kind; }

Example example_of_clue(const Rules& rules, ClueKind topic) {
  // The regions stay as they are. Of the rest, a clue on three cells or so makes the best example.
  std::vector<Clue> clues;
  const Clue* best = nullptr;
  const auto distance = [](const Clue& clue) { return std::abs(std::ssize(clue.cells) - 3); };
  for (const Clue& clue : rules.clues()) {
    if (topic_of(clue) == topic && (best == nullptr || distance(clue) < distance(*best))) best = &clue;
    if (clue.kind == ClueKind::jigsaw || clue.kind == ClueKind::no_boxes ||
        (is_diagonal(topic) && is_diagonal(clue.kind)))
      clues.push_back(clue);
  }
  if (std::ranges::find(clues, *best) == clues.end()) clues.push_back(*best);
  Position position(Grid(rules.shape()), make_variant(rules.shape(), clues));
  fill_in(position, cells_that_matter(position.rules(), *best));

  // The first sentence is about the houses.
  const std::vector<std::string> sentences = position.rules().sentences();
  std::string text;
  for (const std::string& sentence : std::span(sentences).subspan(sentences.size() > 1 ? 1 : 0))
    text += (text.empty() ? "" : " ") + sentence;
  std::string heading(is_diagonal(topic) ? "diagonals" : info_of(topic).name);
  heading.front() = static_cast<char>(std::toupper(heading.front()));
  return {heading, text, position, best->cells.empty()};
}

// The smallest area that holds the filled cells and any clue outside the grid.
Area part_to_show(const Position& position, const picture::Picture& drawn) {
  const double cell = drawn.first_cell.side;
  Point least{drawn.side, drawn.side}, most;
  const auto include = [&](Point centre, double reach) {
    least = {std::min(least.x, centre.x - reach), std::min(least.y, centre.y - reach)};
    most = {std::max(most.x, centre.x + reach), std::max(most.y, centre.y + reach)};
  };
  for (const Cell filled : position.filled.filled_cells())
    include(drawn.first_cell.corner + centre_of(filled, position.shape()) * cell, 0.7 * cell);
  for (const Figure& figure : drawn.figures) {
    if (const auto* label = std::get_if<picture::Label>(&figure);
        label != nullptr && label->ink == picture::Ink::clue)
      include(label->base, 0.7 * label->size + 0.15 * cell);
  }
  if (most.x < least.x) return {0, 0, drawn.side, drawn.side};
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

// Only the grid's lines reach beyond the part. They are shortened, since a printer objects to what a clip
// hides.
void cut_to(const Area& part, std::vector<Figure>& figures) {
  const auto clamped = [&](Point at) {
    return Point{std::clamp(at.x, part.left, part.right()), std::clamp(at.y, part.top, part.bottom())};
  };
  std::vector<Figure> kept;
  for (Figure figure : figures) {
    if (auto* line = std::get_if<picture::Stroke>(&figure);
        line != nullptr && (line->ink == picture::Ink::line || line->ink == picture::Ink::wall)) {
      const Point from = clamped(line->from), to = clamped(line->to);
      const bool passes_by = line->from.y == line->to.y ? from.y != line->from.y : from.x != line->from.x;
      if (passes_by || length(to - from) == 0) continue;
      *line = {from, (from + to) * 0.5, to, line->width, line->colour};
    }
    kept.push_back(std::move(figure));
  }
  figures = std::move(kept);
}

void add_example(const Example& example, const Entry& entry, Pages& pages, Flow& flow) {
  const double em = pages.em(), width = pages.body().width, size = example.position.shape().size();
  const double cell = example.is_whole ? kWholeGridCell * em : std::max(kPartCell * em, kLeastPartCell);
  picture::Look look =
      pages.canvas().look(std::max(size, 6.0) * cell, entry.puzzle->alphabet, entry.section->symbols);
  if (!example.is_whole) look.side *= cell / picture::draw(example.position, look).first_cell.side;
  look.side = std::min(look.side, width);

  Step shading;
  for (const Cell filled : example.is_whole ? example.position.filled.filled_cells() : CellSet())
    shading.cells.push_back(filled);
  picture::Picture drawn = draw(example.position, shading, look);
  const Area part =
      example.is_whole ? Area{0, 0, look.side, look.side} : part_to_show(example.position, drawn);
  cut_to(part, drawn.figures);

  const double indent = std::max(part.width, 9 * kWholeGridCell * em) + 1.5 * em;
  const bool is_beside = indent <= 0.62 * width;
  const Point origin = Point{is_beside ? (indent - 1.5 * em - part.width) / 2 : 0, 0} - part.corner();
  const Strip picture{part.height,
                      [figures = std::move(drawn.figures), origin](Canvas& canvas, Point corner) {
                        canvas.paint(figures, corner + origin);
                      }};
  Flow words;
  words.add(pages.fonts().paragraph(example.heading, {1.2 * em, 700}, is_beside ? width - indent : width));
  words.keep_with_next();
  words.add(pages.fonts().paragraph(example.text, {em}, is_beside ? width - indent : width), 0.3 * em);
  if (is_beside) return flow.add_beside(picture, indent, words, 1.5 * em);
  flow.add(words, 1.5 * em);
  flow.keep_with_next();
  flow.add({picture.height, picture.paint, 0.5 * em});
}

// The first step of an easy 9x9 that is made for the purpose.
Flow set_first_move(Pages& pages) {
  constexpr std::uint64_t kSeed = 0x6E6F6E6574;
  const Position puzzle =
      Generator({.seed = kSeed, .level = Level::easy, .sparse = true}).make(0).value().position();
  Step step = hint(puzzle).steps.at(0);
  step.text =
      "Look for a digit that has just one place left in a box, row or column. Here r4c7 stands for row 4, "
      "column 7, and the boxes are numbered in reading order.\n" +
      step.text;
  return step_panel(pages, puzzle, step, "A first move", pages.canvas().look(0, Alphabet::standard));
}

}  // namespace

Flow set_how_to_play(std::span<const std::vector<Entry>> sections, Pages& pages) {
  Flow sizes, clues;
  std::set<int> shown_sizes;
  std::set<ClueKind> shown_topics;
  for (const std::vector<Entry>& section : sections) {
    for (const Entry& entry : section) {
      const Rules& rules = entry.puzzle->position.rules();
      if (rules.shape().has_boxes() && shown_sizes.insert(rules.size()).second) {
        add_example(example_of_houses(entry), entry, pages, sizes);
        if (rules.shape() == Shape() && entry.section->symbols.empty())
          sizes.add(set_first_move(pages), 1.5 * pages.em());
      }
      for (const Clue& clue : rules.clues()) {
        if (shown_topics.insert(topic_of(clue)).second)
          add_example(example_of_clue(rules, topic_of(clue)), entry, pages, clues);
      }
    }
  }
  sizes.add(clues, 1.5 * pages.em());
  return sizes;
}

}  // namespace nonet::print
