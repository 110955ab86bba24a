// Grids and steps as plain lists of figures, which print.hpp paints into PDF, SVG and PNG files.
// Link `nonet::formats`; no drawing library is needed.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "nonet/alphabet.hpp"
#include "nonet/grid.hpp"
#include "nonet/step.hpp"

namespace nonet::picture {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// In points (1/72 inch), rightwards and downwards from the top left.
struct Point {
  double x = 0;
  double y = 0;
};

/// A filled rectangle.
struct Box {
  Point corner;
  double width = 0;
  double height = 0;
  Colour colour = 0;
};

struct Disc {
  Point centre;
  double radius = 0;
  Colour colour = 0;
};

struct Triangle {
  Point a, b, c;
  Colour colour = 0;
};

/// A quadratic curve with flat ends. It is straight if `control` lies between them.
struct Stroke {
  Point from, control, to;
  double width = 0;
  Colour colour = 0;
  /// The length of a dash and of a gap; 0 for a solid line.
  double dash = 0;
};

/// A few ASCII letters or digits in a sans-serif font, centred on the middle of their baseline.
struct Label {
  Point base;
  std::string text;
  double size = 0;
  /// As in CSS: 400 is regular, 700 bold.
  int weight = 400;
  Colour colour = 0;
};

using Figure = std::variant<Box, Disc, Triangle, Stroke, Label>;

/// A square, whose figures are painted in order.
struct Picture {
  double side = 0;
  std::vector<Figure> figures;
};

struct Look {
  /// Of the whole picture, in points.
  double side = 288;
  Alphabet alphabet = Alphabet::standard;
  /// Shows the candidates even of a position that has no pencil marks.
  bool marks = false;
  /// Larger, heavier digits and lines.
  bool large_print = false;
  /// Numbers the rows and columns.
  bool coordinates = false;
};

/// In black alone: the givens heavy, the entries light, and any pencil marks.
Picture draw(const Position& position, const Look& look = {});

/// The position before a step, with the step's houses, cells, candidates and links in colour.
Picture draw(const Position& position, const Step& step, const Look& look = {.coordinates = true});

/// A small SVG image on white. Its digits are text, in whichever sans-serif font the viewer has.
std::string to_svg(const Picture& picture);

}  // namespace nonet::picture
