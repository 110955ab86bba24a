#include "nonet/picture.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace nonet::picture {
namespace {

template <class Kind>
std::vector<Kind> all(const Picture& picture) {
  std::vector<Kind> found;
  for (const Figure& figure : picture.figures) {
    if (const Kind* of_kind = std::get_if<Kind>(&figure)) found.push_back(*of_kind);
  }
  return found;
}

Cell cell_under(Point point, const Picture& picture, Shape shape) {
  const auto index = [&](double at) { return static_cast<int>(at / picture.side * shape.size()); };
  return shape.cell(index(point.y), index(point.x));
}

TEST(Picture, EveryShapeReadsBackFromWhereItsDigitsAndHeavyLinesAre) {
  for (const Shape shape : Shape::all()) {
    Grid grid(shape), seen(shape);
    for (int at = 0; at < shape.cell_count(); at += 3) grid.set(Cell(at), Digit(at / 3 % shape.size()));
    const Picture picture = draw(grid, {.alphabet = Alphabet::numbers});
    for (const Label& label : all<Label>(picture)) {
      seen.set(cell_under(label.base, picture, shape), Digit::from_value(std::stoi(label.text)));
    }
    EXPECT_EQ(seen.line(), grid.line());

    const std::vector<Stroke> lines = all<Stroke>(picture);
    const auto heavy = [&](bool across) {
      return std::ranges::count_if(lines, [&](const Stroke& line) {
        return line.width == lines.front().width && (line.from.y == line.to.y) == across;
      });
    };
    EXPECT_EQ(heavy(true), shape.size() / shape.box_rows() + 1) << shape.name();
    EXPECT_EQ(heavy(false), shape.size() / shape.box_columns() + 1) << shape.name();
  }
}

TEST(Picture, PencilMarksLieInTheirCells) {
  for (const Shape shape : Shape::all()) {
    const Picture picture = draw(Grid(shape), {.marks = true});
    std::vector<int> marks(shape.cell_count());
    for (const Label& label : all<Label>(picture)) ++marks[cell_under(label.base, picture, shape).index()];
    EXPECT_EQ(marks, std::vector<int>(shape.cell_count(), shape.size())) << shape.name();
  }
}

TEST(Picture, EntriesAreLighterThanGivens) {
  Position position(Grid::parse("1..............."));
  position.filled.set(Cell(1), Digit(1));
  const std::vector<Label> labels = all<Label>(draw(position));
  ASSERT_EQ(labels.size(), 2U);
  EXPECT_GT(labels[0].weight, labels[1].weight);
}

TEST(Picture, AStepShowsItsHousesCandidatesAndLinks) {
  const Shape shape;
  const Candidate from{Cell(0), Digit(4)}, to{Cell(8), Digit(4)}, struck{Cell(80), Digit(4)};
  const Step step{.eliminations = {struck},
                  .houses = {{House(HouseKind::row, 0)}},
                  .links = {{{from}, {to}, true}, {{to}, {struck}, false}}};
  const Picture picture = draw(Grid(shape), step, {});
  EXPECT_EQ(all<Box>(picture).size(), 9U);
  std::vector<int> on_discs;
  for (const Disc& disc : all<Disc>(picture))
    on_discs.push_back(cell_under(disc.centre, picture, shape).index());
  EXPECT_EQ(on_discs, (std::vector{0, 8, 80}));
  const std::vector<Triangle> heads = all<Triangle>(picture);
  ASSERT_EQ(heads.size(), 2U);
  EXPECT_EQ(cell_under(heads[0].a, picture, shape), to.cell);
  EXPECT_EQ(cell_under(heads[1].a, picture, shape), struck.cell);
  EXPECT_EQ(std::ranges::count_if(all<Stroke>(picture), [](const Stroke& line) { return line.dash > 0; }), 1);
}

TEST(Picture, TextInSvgStaysText) {
  const std::string svg = to_svg({10, {Label{{5, 5}, "<b>&", 4}}});
  EXPECT_NE(svg.find(R"(<text x="50" y="50">&lt;b>&amp;</text>)"), std::string::npos) << svg;
}

}  // namespace
}  // namespace nonet::picture
