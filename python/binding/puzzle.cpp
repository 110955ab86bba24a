// One puzzle: from text, lists and bytes, and back.
#include <nanobind/stl/vector.h>

#include <vector>

#include "arrays.hpp"
#include "nonet/picture.hpp"
#include "nonet/read.hpp"
#include "nonet/rules.hpp"
#include "nonet/write.hpp"

namespace nonet::python {
namespace {

// Up to this size every alphabet writes the digits alike.
constexpr int kDecimalDigits = 9;
constexpr double kPictureSide = 216;

using Masks = std::vector<std::uint16_t>;

// Nothing unless it is None, a small int, or one of the characters of a bare line.
std::optional<std::uint8_t> plain_value(nb::handle cell, int size) {
  long value = -1;
  if (cell.is_none()) return 0;
  if (PyUnicode_Check(cell.ptr())) {
    if (size > kDecimalDigits || PyUnicode_GET_LENGTH(cell.ptr()) != 1) return std::nullopt;
    const long symbol = PyUnicode_READ_CHAR(cell.ptr(), 0);
    value = symbol == '.' ? 0 : symbol - '0';
  } else if (PyLong_CheckExact(cell.ptr())) {
    int overflow = 0;
    value = PyLong_AsLongAndOverflow(cell.ptr(), &overflow);
  }
  if (value < 0 || value > size) return std::nullopt;
  return value;
}

// A square of plain cells, or nothing. Other lists go the slow way, through the JSON reader.
std::optional<Puzzle> plain_board(const nb::list& rows, Box box) {
  const std::optional<Shape> shape = box ? shape_of(box) : Shape::for_cell_count(rows.size() * rows.size());
  if (!shape || std::ssize(rows) != shape->size()) return std::nullopt;
  Grid grid(*shape);
  std::uint8_t* next = grid.values().data();
  for (const nb::handle row : rows) {
    if (!PyList_Check(row.ptr()) || PyList_GET_SIZE(row.ptr()) != shape->size()) return std::nullopt;
    for (const nb::handle cell : nb::borrow<nb::list>(row)) {
      const std::optional<std::uint8_t> value = plain_value(cell, shape->size());
      if (!value) return std::nullopt;
      *next++ = *value;
    }
  }
  return Puzzle{grid};
}

nb::list rows_of(const Puzzle& puzzle, bool as_text) {
  const int size = puzzle.position.shape().size();
  std::array<nb::object, kMaxDigits + 1> cells;
  for (int value = 0; value <= size; ++value) {
    cells[value] = as_text ? nb::cast(value == 0 ? "." : spell(Digit::from_value(value), puzzle.alphabet))
                           : nb::cast(value);
  }
  const std::uint8_t* next = puzzle.position.filled.values().data();
  nb::list rows;
  for (int row = 0; row < size; ++row) {
    const nb::object list = nb::steal(PyList_New(size));
    if (!list) throw nb::python_error();
    for (int column = 0; column < size; ++column)
      PyList_SET_ITEM(list.ptr(), column, cells[*next++].inc_ref().ptr());
    rows.append(list);
  }
  return rows;
}

std::string line_of(const Position& position, Alphabet alphabet = Alphabet::standard) {
  std::string line;
  append_line(line, Position(position.filled, position.variant), alphabet);
  return line;
}

std::string rules_of(const Position& position) {
  return position.variant ? spell_clues(position.variant->clues(), position.shape()) : "";
}

Puzzle with_rules(Puzzle puzzle, std::string_view rules) {
  if (!rules.empty()) add_clues(puzzle.position, parse_clues(rules, puzzle.position.shape()));
  return puzzle;
}

nb::bytes bytes_of(const Grid& grid) { return nb::bytes(grid.values().data(), grid.values().size()); }

Masks masks_of(const Candidates& candidates) {
  Masks masks;
  for (const DigitSet digits : candidates.by_cell()) masks.push_back(digits.bits());
  return masks;
}

Grid grid_of(const nb::bytes& values, Box box) {
  return {shape_with(values.size(), shape_of(box)),
          {static_cast<const std::uint8_t*>(values.data()), values.size()}};
}

Puzzle assemble(Box box, const nb::bytes& givens, const nb::bytes& filled, const std::optional<Masks>& marks,
                std::string_view rules) {
  Position position = with_rules({grid_of(givens, box)}, rules).position;
  const Shape shape = position.shape();
  position.filled = grid_of(filled, shape.name());
  require_givens(position);
  if (!marks) return {position};
  position.marks.emplace(shape);
  for (const Cell cell : shape.cells())
    (*position.marks)[cell] &= DigitSet::from_bits(marks->at(cell.index()));
  return {position};
}

// Strings and puzzles as the rows of one array, their box, and the rules of each unless all are classic.
nb::tuple pack(const nb::list& items, Box box, bool givens_only) {
  std::vector<std::string> rules;
  std::optional<Column<std::uint8_t>> column;
  Shape shape = shape_of(box).value_or(Shape());
  OneByOne texts(shape_of(box));
  std::shared_ptr<const Rules> last_variant;
  std::size_t index = 0;
  try {
    for (const nb::handle item : items) {
      const Position position = nb::isinstance<nb::str>(item)
                                    ? puzzle_of(texts.read(nb::cast<std::string_view>(item))).position
                                    : nb::cast<const Puzzle&>(item).position;
      if (index == 0) column.emplace(items.size(), (shape = position.shape()).cell_count());
      if (position.shape() != shape || position.marks)
        throw Error("a batch holds grids of one shape without pencil marks; pass others one at a time");
      if (position.variant) {
        rules.resize(items.size());
        rules[index] = position.variant == last_variant ? rules[index - 1] : rules_of(position);
      }
      last_variant = position.variant;
      std::ranges::copy((givens_only ? position.givens : position.filled).values(),
                        column->row(index++).begin());
    }
  } catch (const Error& error) {
    throw at_index(index, error);
  }
  return nb::make_tuple(column ? column->array() : array_of({shape, {}}), shape.name(), rules);
}

}  // namespace

void bind_puzzle(nb::module_& module) {
  nb::class_<Puzzle>(module, "Position")
      .def("box", [](const Puzzle& self) { return self.position.shape().name(); })
      .def("size", [](const Puzzle& self) { return self.position.shape().size(); })
      .def("givens", [](const Puzzle& self) { return bytes_of(self.position.givens); })
      .def("filled", [](const Puzzle& self) { return bytes_of(self.position.filled); })
      .def("marks",
           [](const Puzzle& self) {
             return self.position.marks ? std::optional(masks_of(self.position.candidates())) : std::nullopt;
           })
      .def("candidates", [](const Puzzle& self) { return masks_of(self.position.candidates()); })
      .def("line", [](const Puzzle& self) { return line_of(self.position); })
      .def("spelt_line", [](const Puzzle& self) { return line_of(self.position, self.alphabet); })
      .def("rules", [](const Puzzle& self) { return rules_of(self.position); })
      .def("caveat", [](const Puzzle& self) { return self.caveat; })
      .def("with_rules", with_rules)
      .def("rows", rows_of)
      .def("write",
           [](const Puzzle& self, std::string_view format) {
             return find_output_format(format).write({&self.position, 1});
           })
      .def("svg", [](const Puzzle& self) {
        return picture::to_svg(picture::draw(self.position, {.side = kPictureSide}));
      });
  module.def("parse", parse, "text"_a, "box"_a.none());
  module.def("plain_board", plain_board, "rows"_a, "box"_a.none());
  module.def(
      "from_values",
      [](const nb::bytes& values, Box box, std::string_view rules) {
        return with_rules({grid_of(values, box)}, rules);
      },
      "values"_a, "box"_a.none(), "rules"_a = "");
  module.def("assemble", assemble, "box"_a.none(), "givens"_a, "filled"_a, "marks"_a.none(), "rules"_a = "");
  module.def("pack", pack, "items"_a, "box"_a.none(), "givens_only"_a);
  module.def(
      "box_for", [](std::size_t cells, Box box) { return shape_with(cells, shape_of(box)).name(); },
      "cells"_a, "box"_a.none());
}

}  // namespace nonet::python
