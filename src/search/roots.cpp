#include "search/roots.hpp"

#include <algorithm>

namespace nonet {

Roots Roots::subspan(std::size_t first, std::size_t count) const {
  const auto part = [&](auto whole, std::size_t each) {
    return whole.empty() ? whole : whole.subspan(first * each, count * each);
  };
  return {shape, part(values, shape.cell_count()), part(candidates, shape.cell_count()), part(banned, 1),
          rules};
}

void Roots::read_first(std::uint16_t* digits) const {
  const int cells = shape.cell_count();
  std::uint16_t digits_of[kMaxDigits + 1] = {shape.digits().bits()};
  for (int digit = 0; digit < kMaxDigits; ++digit)
    digits_of[digit + 1] = static_cast<std::uint16_t>(1U << digit);
  for (int cell = 0; cell < cells; ++cell)
    digits[cell] = values.empty() ? candidates[cell].bits() : digits_of[values[cell]];
  if (!banned.empty()) digits[banned[0].cell.index()] &= ~(1U << banned[0].digit.index());
}

Candidates Roots::operator[](std::size_t index) const {
  const Roots root = subspan(index, 1);
  Candidates result(shape);
  for (int cell = 0; cell < std::ssize(root.values); ++cell) {
    if (root.values[cell] != 0) result[Cell(cell)] = {Digit::from_value(root.values[cell])};
  }
  std::ranges::copy(root.candidates, &result[Cell(0)]);
  for (const Candidate candidate : root.banned) result[candidate.cell].erase(candidate.digit);
  return result;
}

}  // namespace nonet
