// The houses and peers under which drafts are dug, as the lists that the trials walk.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "logic/geometry.hpp"

namespace nonet::generation {

class Frame {
 public:
  /// How a house lies to another, the cover, which it crosses.
  struct Crossing {
    House house;
    /// Its cells, those that are in the cover first.
    std::array<Cell, kMaxDigits> cells;
    int in_cover = 0;
  };
  /// The houses of one kind that cross one cover.
  using Crossings = std::vector<Crossing>;

  /// Prefer `of`, which makes the frame of a shape's classic rules only once.
  explicit Frame(std::shared_ptr<const logic::Geometry> its_geometry);
  explicit Frame(Shape shape) : Frame(logic::Geometry::of(shape, nullptr)) {}
  /// `variant` is as in a Position.
  static std::shared_ptr<const Frame> of(Shape shape, std::shared_ptr<const Rules> variant = {});

  Shape shape() const { return geometry->shape(); }
  const Rules& rules() const { return geometry->rules(); }
  /// Null for classic rules.
  const std::shared_ptr<const Rules>& variant() const { return geometry->variant(); }

  std::shared_ptr<const logic::Geometry> geometry;
  /// Those that are no rows, columns or rectangular boxes.
  logic::HouseSet irregular_houses;
  /// The cells that see each other and share no house, each pair once.
  std::vector<std::array<Cell, 2>> distant_peers;
  /// Where direct pointing can happen, from boxes or regions; and direct claiming, from lines.
  std::vector<Crossings> pointing;
  std::vector<Crossings> claiming;

 private:
  void add_crossings(House cover, HouseKind kind, std::vector<Crossings>& list) const;
};

}  // namespace nonet::generation
