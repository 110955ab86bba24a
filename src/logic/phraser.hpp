// Cells, digits and houses in words.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>

#include "logic/geometry.hpp"
#include "nonet/step.hpp"

namespace nonet::logic {

/// What can be named in a sentence: "r4c7", "7", "box 4", "r1c2, r1c3 and r1c7", "2 and 5", "rows 1 and 4".
using Term = std::variant<Cell, Digit, House, CellSet, DigitSet, HouseSet, std::string_view>;
using Terms = std::initializer_list<Term>;

class Phraser {
 public:
  Phraser(const Geometry& geometry, const Spelling* spelling) : geometry_(geometry), spelling_(spelling) {}

  /// `pattern` with the name of term 0 for each "{0}", and so on. "{0 or}" joins a set's members with "or".
  std::string phrase(std::string_view pattern, Terms terms) const;
  /// The same, at the end of `text`.
  void append(std::string& text, std::string_view pattern, Terms terms) const;

  std::string name(Cell cell) const { return geometry_.shape().name_of(cell); }
  std::string name(Digit digit) const {
    return spelling_ != nullptr && *spelling_ ? (*spelling_)(digit) : std::string{digit.symbol()};
  }
  /// "r1c23,r45c7", as in Eureka notation.
  std::string compact(const CellSet& cells) const;

 private:
  void append_term(std::string& text, const Term& term, std::string_view last_joint) const;

  const Geometry& geometry_;
  const Spelling* spelling_;
};

}  // namespace nonet::logic
