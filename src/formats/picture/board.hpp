#pragma once

#include <utility>

#include "nonet/picture.hpp"

namespace nonet::picture {

/// A grid being drawn: where its parts lie, and the layers that every picture of it has.
class Board {
 public:
  Board(Shape shape, const Look& look);

  double cell_side() const { return cell_; }
  double mark_radius() const { return mark_pitch_ / 2; }
  Point centre(Cell cell) const;
  Point centre(Candidate mark) const;

  void add(Figure figure) { picture_.figures.push_back(std::move(figure)); }
  void shade(Cell cell, Colour colour);
  /// With the coordinates, if the look has them.
  void add_lines();
  void add_digits(const Position& position, Colour entries);
  void add_digit(Candidate digit, bool heavy, Colour colour);
  void add_mark(Candidate mark, bool heavy, Colour colour);

  Picture finish() { return std::move(picture_); }

 private:
  void add_label(Point centre, std::string text, double size, int weight, Colour colour);

  Shape shape_;
  Look look_;
  double thick_;
  double origin_;
  double cell_;
  int mark_columns_;
  double mark_pitch_;
  Picture picture_;
};

}  // namespace nonet::picture
