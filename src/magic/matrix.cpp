#include "nonet/matrix.hpp"

#include <algorithm>

#include "magic/cells.hpp"

namespace nonet::magic {
namespace {

// Appends one row if all of it fits the type.
template <class T>
bool try_append(std::vector<T>& cells, const Matrix& rows, std::size_t row) {
  const std::size_t before = cells.size();
  cells.resize(before + rows.columns);
  bool fits = true;
  for_each_in_row(rows, row, [&fits, out = cells.data() + before](std::size_t column, Integer value) {
    out[column] = static_cast<T>(value);
    fits &= static_cast<T>(value) == value;
  });
  if (!fits) cells.resize(before);
  return fits;
}

template <std::size_t kIndex = 0, class Cells>
void widen(Cells& cells) {
  if constexpr (kIndex + 1 < std::variant_size_v<Cells>) {
    const auto* narrow = std::get_if<kIndex>(&cells);
    if (narrow == nullptr) return widen<kIndex + 1>(cells);
    cells = std::variant_alternative_t<kIndex + 1, Cells>(narrow->begin(), narrow->end());
  }
}

}  // namespace

std::string to_string(Integer value) {
  if (value == static_cast<std::int64_t>(value)) return std::to_string(static_cast<std::int64_t>(value));
  const int last_digit = static_cast<int>(value % 10);
  return to_string(value / 10) + std::to_string(std::max(last_digit, -last_digit));
}

std::string name_of(Place place) {
  return "r" + std::to_string(place.row + 1) + "c" + std::to_string(place.column + 1);
}

Integer Matrix::at(std::size_t row, std::size_t column) const {
  return with_element(element, [&]<class T>(T) -> Integer { return load<T>(address(row, column)); });
}

void Table::append(const Matrix& rows) {
  if (rows.rows == 0 || rows.columns == 0) return;
  if (columns_ == 0) columns_ = rows.columns;
  require_width(rows.columns, columns_);
  require_room(matrix().rows + rows.rows, columns_);
  for (std::size_t row = 0; row < rows.rows; ++row) {
    while (!std::visit([&](auto& cells) { return try_append(cells, rows, row); }, cells_)) widen(cells_);
  }
}

Matrix Table::matrix() const {
  return std::visit([&](const auto& cells) { return Matrix::of(cells, columns_); }, cells_);
}

void require_width(std::size_t columns, std::size_t expected) {
  if (columns == expected) return;
  throw Error("a row has " + std::to_string(columns) + " numbers, but those before it have " +
              std::to_string(expected));
}

void require_cells(const Matrix& grid) {
  if (grid.rows == 0 || grid.columns == 0) throw Error("the grid holds no numbers");
}

void require_room(std::size_t rows, std::size_t columns) {
  if (rows <= kMaxHeldCells / columns) return;
  throw Error("the grid has more than " + std::to_string(kMaxHeldCells) +
              " cells, which is the most that are held in memory");
}

}  // namespace nonet::magic
