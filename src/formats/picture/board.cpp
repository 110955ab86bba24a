#include "formats/picture/board.hpp"

#include <algorithm>
#include <cmath>

namespace nonet::picture {
namespace {

// Sizes are shares of a cell's side, unless named in points.
constexpr double kThickLine = 0.08, kThinLine = 0.018;
// A printer loses a line below about a quarter of a point.
constexpr double kThinnestPoints = 0.35, kThickestPoints = 3;
constexpr double kLargePrintLines = 1.4;
constexpr double kDigit = 0.68, kLargeDigit = 0.78;
constexpr double kMarkField = 0.9, kCoordinateMargin = 0.5;
// The height of a digit as a share of the font's size, in Noto Sans, Helvetica and Arial alike.
constexpr double kDigitHeight = 0.715;
constexpr Colour kBlack = 0x000000, kCoordinates = 0x6B7280;

double line_width(Shape shape, const Look& look, double share) {
  const double widest = kThickestPoints * share / kThickLine;
  const double width = std::clamp(look.side / shape.size() * share, kThinnestPoints, widest);
  return look.large_print ? width * kLargePrintLines : width;
}

}  // namespace

Board::Board(Shape shape, const Look& look)
    : shape_(shape),
      look_(look),
      thick_(line_width(shape, look, kThickLine)),
      origin_(thick_ / 2 +
              (look.coordinates ? look.side * kCoordinateMargin / (shape.size() + kCoordinateMargin) : 0)),
      cell_((look.side - origin_ - thick_ / 2) / shape.size()),
      mark_columns_(std::max(3, static_cast<int>(std::ceil(std::sqrt(shape.size()))))),
      mark_pitch_(cell_ * kMarkField / mark_columns_),
      picture_{.side = look.side} {}

Point Board::centre(Cell cell) const {
  return {origin_ + (shape_.column_of(cell) + 0.5) * cell_, origin_ + (shape_.row_of(cell) + 0.5) * cell_};
}

Point Board::centre(Candidate mark) const {
  const int columns = shape_.size() == 4 ? 2 : mark_columns_, rows = (shape_.size() + columns - 1) / columns;
  const int row = mark.digit.index() / columns, column = mark.digit.index() % columns;
  const Point middle = centre(mark.cell);
  return {middle.x + ((column + 0.5) / columns - 0.5) * cell_ * kMarkField,
          middle.y + ((row + 0.5) / rows - 0.5) * cell_ * kMarkField};
}

void Board::shade(Cell cell, Colour colour) {
  const Point middle = centre(cell);
  add(Box{{middle.x - cell_ / 2, middle.y - cell_ / 2}, cell_, cell_, colour});
}

void Board::add_lines() {
  const double thin = line_width(shape_, look_, kThinLine);
  const double start = origin_ - thick_ / 2, middle = (start + look_.side) / 2;
  for (int line = 0; line <= shape_.size(); ++line) {
    const double at = origin_ + line * cell_;
    add(Stroke{
        {start, at}, {middle, at}, {look_.side, at}, line % shape_.box_rows() == 0 ? thick_ : thin, kBlack});
    add(Stroke{{at, start},
               {at, middle},
               {at, look_.side},
               line % shape_.box_columns() == 0 ? thick_ : thin,
               kBlack});
    if (!look_.coordinates || line == shape_.size()) continue;
    for (const Point place : {Point{at + cell_ / 2, start / 2}, Point{start / 2, at + cell_ / 2}}) {
      add_label(place, std::to_string(line + 1), start * 0.58, 400, kCoordinates);
    }
  }
}

void Board::add_digits(const Position& position, Colour entries) {
  for (const Cell cell : position.filled.filled_cells()) {
    const bool given = position.givens.is_filled(cell);
    add_digit({cell, position.filled[cell]}, given, given ? kBlack : entries);
  }
}

void Board::add_digit(Candidate digit, bool heavy, Colour colour) {
  const bool two_figures = look_.alphabet == Alphabet::numbers && shape_.size() > 9;
  const double size = cell_ * (look_.large_print ? kLargeDigit : kDigit) * (two_figures ? 0.88 : 1);
  const int heavy_weight = look_.large_print ? 700 : 600;
  add_label(centre(digit.cell), spell(digit.digit, look_.alphabet), size, heavy ? heavy_weight : 400, colour);
}

void Board::add_mark(Candidate mark, bool heavy, Colour colour) {
  const std::string text = spell(mark.digit, look_.alphabet);
  add_label(centre(mark), text, mark_pitch_ * (text.size() > 1 ? 0.72 : 0.86), heavy ? 600 : 400, colour);
}

void Board::add_label(Point centre, std::string text, double size, int weight, Colour colour) {
  add(Label{{centre.x, centre.y + size * kDigitHeight / 2}, std::move(text), size, weight, colour});
}

Picture draw(const Position& position, const Look& look) {
  Board board(position.shape(), look);
  board.add_lines();
  board.add_digits(position, kBlack);
  if (look.marks || position.marks) {
    const Candidates candidates = position.candidates();
    for (const Cell cell : position.shape().cells() - position.filled.filled_cells()) {
      for (const Digit digit : candidates[cell]) board.add_mark({cell, digit}, false, kBlack);
    }
  }
  return board.finish();
}

}  // namespace nonet::picture
