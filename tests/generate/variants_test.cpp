// What is promised of generated variants, judged by the rules' plain definitions and by the public calls.
#include <map>
#include <set>

#include "helpers.hpp"
#include "nonet/explain.hpp"
#include "support/definitions.hpp"

namespace nonet {
namespace {

GenerateOptions request(std::string_view names, Level level = Level::medium, int size = 9) {
  return {.shape = Shape::for_variant(size), .seed = 3, .level = level, .variants = parse_variants(names)};
}

std::vector<Clue> clues_of(const Generated& made) {
  return {made.variant->clues().begin(), made.variant->clues().end()};
}

bool belongs_to(Variant variant, const Clue& clue) {
  static const std::map<std::string_view, std::set<std::string_view>> kOtherNames = {
      {"x", {"rising-diagonal", "falling-diagonal"}},
      {"killer", {"cage"}},
      {"thermo", {"thermometer"}},
      {"kropki", {"difference", "ratio"}},
      {"odd-even", {"odd", "even"}}};
  const auto others = kOtherNames.find(name_of(variant));
  const std::string_view id = info_of(clue.kind).id;
  return others == kOtherNames.end() ? id == name_of(variant) : others->second.contains(id);
}

Position with_clues(const Generated& made, std::vector<Clue> clues) {
  return {made.puzzle, make_variant(made.puzzle.shape(), std::move(clues))};
}

void expect_promises(const GenerateOptions& options, const Generated& made) {
  const Position position = made.position();
  SCOPED_TRACE(position.line());
  const std::vector<Clue> clues = clues_of(made);
  for (const Clue& clue : clues) {
    EXPECT_TRUE(reference::keeps(made.solution, clue, clues));
    EXPECT_TRUE(std::ranges::any_of(options.variants, [&](Variant one) { return belongs_to(one, clue); }));
  }
  const Solution solution = solve(position);
  ASSERT_EQ(solution.status, Status::unique);
  EXPECT_EQ(solution.grid, made.solution);
  if (position.shape().size() <= 6 && made.puzzle.filled_count() >= 6) {
    EXPECT_EQ(reference::variant_solutions(position, 2), std::vector{made.solution});
  }
  if (!options.unrated) {
    const Rating rating = rate(Position::parse(position.line()));
    EXPECT_EQ(rating.er, made.er);
    EXPECT_EQ(rating.level(), options.level.value_or(rating.level()));
  }
  for (const Variant variant : options.variants) {
    std::vector<Clue> others = clues;
    EXPECT_GT(std::erase_if(others, [&](const Clue& clue) { return belongs_to(variant, clue); }), 0U);
    if (variant == Variant::jigsaw && !position.shape().has_boxes()) others.push_back({ClueKind::no_boxes});
    EXPECT_FALSE(has_one_solution(solve(with_clues(made, others)).status)) << name_of(variant);
  }
}

void expect_promises(const GenerateOptions& options, int count) {
  for (const Generated& made : make(options, count)) expect_promises(options, made);
}

bool are_beside(Shape shape, Cell one, Cell other) {
  return std::abs(shape.row_of(one) - shape.row_of(other)) +
             std::abs(shape.column_of(one) - shape.column_of(other)) ==
         1;
}

bool are_connected(Shape shape, std::vector<Cell> rest) {
  std::vector<Cell> reached = {rest.back()};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    std::erase(rest, reached[at]);
    for (const Cell cell : rest) {
      if (are_beside(shape, reached[at], cell) && std::ranges::count(reached, cell) == 0)
        reached.push_back(cell);
    }
  }
  return rest.empty();
}

TEST(Variants, EachAtEachLevel) {
  for (const Variant variant : all_variants()) {
    for (const Level level : {Level::easy, Level::medium, Level::hard})
      expect_promises(request(name_of(variant), level), 1);
  }
  for (const char* names : {"x", "jigsaw", "thermo", "kropki"})
    expect_promises(request(names, Level::diabolical), 1);
  expect_promises(request("killer", Level::diabolical, 6), 1);
}

TEST(Variants, EachOnASmallGrid) {
  for (const Variant variant : all_variants())
    expect_promises(request(name_of(variant), Level::medium, 6), 2);
}

TEST(Variants, LargeGrids) {
  for (const char* names : {"x", "killer", "thermo"}) expect_promises(request(names, Level::medium, 12), 1);
  expect_promises(request("anti-knight", Level::easy, 16), 1);
  // A board has tables for 16 extra houses, and takes the rest as cages.
  expect_promises(request("x,disjoint", Level::easy, 16), 1);
}

TEST(Variants, Mixes) {
  for (const char* names : {"x,jigsaw", "killer,x", "killer,jigsaw", "killer,thermo",
                            "anti-king,kropki,arrow", "whispers,renban", "sandwich,little-killer"})
    expect_promises(request(names), 1);
}

TEST(Variants, ExtremeAndUnrated) {
  expect_promises(request("x", Level::extreme), 1);
  expect_promises({.unrated = true, .variants = {Variant::jigsaw}}, 2);
  EXPECT_EQ(make({.unrated = true, .variants = {Variant::killer}}, 1)[0].er, std::nullopt);
}

TEST(Variants, ByRating) {
  const GenerateOptions options = {.rating = {{Score(30), Score(36)}}, .variants = {Variant::windoku}};
  for (const Generated& made : make(options, 3)) {
    expect_promises(options, made);
    EXPECT_TRUE(options.rating->contains(*made.er));
  }
}

TEST(Variants, ByTechniqueWithPractice) {
  const Technique technique = Technique::parse("naked-pair");
  const GenerateOptions options = {.technique = technique, .practice = true, .variants = {Variant::jigsaw}};
  for (const Generated& made : make(options, 2)) {
    expect_promises(options, made);
    EXPECT_TRUE(rate(made.position()).techniques.contains(technique));
    EXPECT_EQ(made.er, technique.score());
    EXPECT_EQ(made.practice->rules(), *made.variant);
    EXPECT_EQ(hint(*made.practice).steps.at(0).technique, technique);
  }
}

TEST(Variants, GivensFollowTheRequest) {
  GenerateOptions options = request("killer");
  options.clues = {{6, 8}};
  for (const Generated& made : make(options, 2)) EXPECT_EQ(made.puzzle.filled_count() / 3, 2);

  options = request("thermo");
  options.pattern = make({.seed = 1}, 1)[0].puzzle.filled_cells();
  EXPECT_EQ(make(options, 1)[0].puzzle.filled_cells(), options.pattern);

  options = request("x");
  options.minimal = true;
  const Generated made = make(options, 1)[0];
  for (const Cell cell : made.puzzle.filled_cells())
    EXPECT_EQ(solve({without(made.puzzle, {cell}), made.variant}).status, Status::multiple);
}

TEST(Variants, NoMarkIsIdle) {
  for (const char* names : {"thermo", "xv", "odd-even", "little-killer"}) {
    const Generated made = make(request(names), 1)[0];
    for (const Clue& clue : made.variant->clues()) {
      std::vector<Clue> others = clues_of(made);
      std::erase(others, clue);
      const Rating rating = rate(with_clues(made, others), {.ceiling = highest_score(Level::medium)});
      EXPECT_TRUE(rating.status == Status::multiple || rating.level() > Level::medium) << names;
    }
  }
}

TEST(Variants, CagesTileTheGridAndFollowTheSymmetry) {
  using Motion = std::pair<int, int> (*)(int row, int column);
  const std::pair<Symmetry, Motion> symmetries[] = {
      {Symmetry::rotate180, [](int row, int column) { return std::pair(8 - row, 8 - column); }},
      {Symmetry::rotate90, [](int row, int column) { return std::pair(column, 8 - row); }},
      {Symmetry::mirror, [](int row, int column) { return std::pair(row, 8 - column); }},
      {Symmetry::diagonal, [](int row, int column) { return std::pair(column, row); }}};
  const Shape shape;
  for (const auto& [symmetry, motion] : symmetries) {
    GenerateOptions options = request("killer");
    options.symmetry = symmetry;
    for (const Generated& made : make(options, 2)) {
      SCOPED_TRACE(made.position().line());
      EXPECT_EQ(made.puzzle.filled_count(), 0);
      std::set<std::set<Cell>> cages;
      std::set<std::set<Cell>> images;
      std::multiset<Cell> covered;
      int usual = 0;
      for (const Clue& cage : made.variant->clues()) {
        EXPECT_TRUE(are_connected(shape, cage.cells));
        std::set<Cell> image;
        for (const Cell cell : cage.cells) {
          const auto [row, column] = motion(shape.row_of(cell), shape.column_of(cell));
          image.insert(shape.cell(row, column));
          covered.insert(cell);
        }
        images.insert(image);
        cages.emplace(cage.cells.begin(), cage.cells.end());
        usual += static_cast<int>(cage.cells.size() >= 2 && cage.cells.size() <= 5);
      }
      EXPECT_EQ(images, cages);
      EXPECT_EQ(covered.size(), 81U);
      EXPECT_EQ(std::set(covered.begin(), covered.end()).size(), 81U);
      EXPECT_GE(10 * usual, 8 * std::ssize(cages));
    }
  }
}

TEST(Variants, RegionsAreConnectedIrregularAndFresh) {
  for (const int size : {4, 5, 6, 7, 9, 11, 12}) {
    const GenerateOptions options = request("jigsaw", Level::easy, size);
    const int count = size < 7 ? 1 : 8;
    std::set<std::vector<Clue>> layouts;
    for (const Generated& made : make(options, count)) {
      expect_promises(options, made);
      layouts.insert(clues_of(made));
      ASSERT_EQ(std::ssize(made.variant->regions()), size);
      const std::vector<int>& region_of = made.variant->clues()[0].values;
      for (int line = 1; line < size && size >= 6; ++line) {
        int walls_above = 0;
        int walls_beside = 0;
        for (int at = 0; at < size; ++at) {
          walls_above += static_cast<int>(region_of[line * size + at] != region_of[(line - 1) * size + at]);
          walls_beside += static_cast<int>(region_of[at * size + line] != region_of[at * size + line - 1]);
        }
        EXPECT_LT(std::max(walls_above, walls_beside), size) << "a wall right across the grid";
      }
      for (const HouseInfo& region : made.variant->regions()) {
        EXPECT_TRUE(are_connected(options.shape, region.cells));
        std::set<int> rows;
        std::set<int> columns;
        for (const Cell cell : region.cells) {
          rows.insert(options.shape.row_of(cell));
          columns.insert(options.shape.column_of(cell));
        }
        EXPECT_TRUE(size < 6 || std::ssize(rows) * std::ssize(columns) > size) << "a rectangle";
      }
    }
    EXPECT_EQ(std::ssize(layouts), count);
  }
}

TEST(Variants, LinesNeitherMeetNorCross) {
  const Shape shape;
  for (const char* names : {"thermo", "arrow", "whispers,renban"}) {
    for (const Generated& made : make(request(names), 3)) {
      // In half cells, so that two diagonal steps that cross share their middle.
      std::set<std::pair<int, int>> points;
      const auto visit = [&](Cell one, Cell other) {
        const int rows = shape.row_of(one) + shape.row_of(other);
        EXPECT_TRUE(points.emplace(rows, shape.column_of(one) + shape.column_of(other)).second);
        EXPECT_LE(std::abs(shape.row_of(one) - shape.row_of(other)), 1);
        EXPECT_LE(std::abs(shape.column_of(one) - shape.column_of(other)), 1);
      };
      for (const Clue& line : made.variant->clues()) {
        EXPECT_GE(line.cells.size(), 3U);
        for (const Cell cell : line.cells) visit(cell, cell);
        for (std::size_t at = 1; at < line.cells.size(); ++at) visit(line.cells[at - 1], line.cells[at]);
      }
    }
  }
}

TEST(Variants, APuzzleDependsOnItsNumberAlone) {
  const std::vector<Generated> together = make(request("x,arrow"), 3);
  EXPECT_EQ(Generator(request("arrow,x,arrow")).make(2)->position(), together[2].position());
  EXPECT_NE(together[0].solution, together[1].solution);
}

TEST(Variants, ASpentBudgetGivesNothing) {
  EXPECT_EQ(Generator(request("killer")).make(0, {.cancelled = [] { return true; }}), std::nullopt);
}

TEST(Variants, ImpossibleRequestsAreRefusedWithTheReason) {
  const auto reason = [](const GenerateOptions& options) -> std::string {
    try {
      const Generator generator(options);
    } catch (const Error& error) {
      return error.what();
    }
    return "accepted";
  };
  EXPECT_EQ(reason(request("", Level::easy, 7)),
            "a 7x7 grid has no box shape, so it needs the variant jigsaw");
  EXPECT_EQ(reason(request("killer", Level::easy, 5)),
            "a 5x5 grid has no box shape, so it needs the variant jigsaw");
  EXPECT_EQ(reason(request("jigsaw,disjoint")),
            "disjoint groups take the same place in every box, and a jigsaw has no boxes");
  EXPECT_EQ(reason(request("non-consecutive", Level::easy, 4)),
            "no 4x4 grid can be filled under the rule non-consecutive");
  EXPECT_EQ(reason({.clues = {{0, 7}}, .variants = {Variant::x}}),
            "a 9x9 puzzle with fewer than 8 clues always has several solutions");
  EXPECT_EQ(reason({.clues = {{80, 81}}, .variants = {Variant::thermo}}),
            "a puzzle with 80 clues is too full to need any other rule");
  EXPECT_EQ(reason({.technique = Technique::parse("unique-rectangle-1"), .variants = {Variant::x}}),
            "no x puzzle needs unique-rectangle-1: its rules never call for it");
  EXPECT_EQ(reason({.rating = {{Score(13), Score(14)}}, .variants = {Variant::jigsaw}}),
            "no jigsaw puzzle has a step that scores 1.3-1.4");
  EXPECT_THROW(parse_variants("killer,palindrome"), Error);
}

}  // namespace
}  // namespace nonet
