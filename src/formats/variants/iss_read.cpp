#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "formats/text/strings.hpp"
#include "formats/variants/iss.hpp"
#include "formats/variants/iss_spellings.hpp"
#include "grid/cells.hpp"
#include "grid/sort.hpp"
#include "nonet/rules.hpp"

namespace nonet::formats {
namespace iss {
namespace {

using Texts = std::span<const std::string_view>;

// These say what the grid is, or only steer ISS's search.
constexpr std::string_view kOtherNames = "Shape NoBoxes Jigsaw RegionSize SearchPriority";

std::string_view name_in(std::string_view item) { return item.substr(0, item.find('~')); }

bool is_spelt(std::string_view item, const Spelling& spelling) {
  return item.starts_with(spelling.name) &&
         (item.size() == spelling.name.size() || item[spelling.name.size()] == '~');
}

// The arguments that follow this start of the item.
std::vector<std::string_view> arguments_after(std::string_view start, std::string_view item) {
  if (item.size() == start.size()) return {};
  return split(item.substr(start.size() + 1), '~');
}

std::string without_spaces_and_comments(std::string_view text) {
  std::string packed;
  for (const std::string_view line : split(text, '\n')) {
    if (trim(line).starts_with('#')) continue;
    std::ranges::copy_if(line.substr(0, line.find(" #")), std::back_inserter(packed),
                         [](char symbol) { return !is_any(symbol, kSpaces); });
  }
  return packed;
}

// Before anything else, as such rules bring cells and shapes whose errors would hide the cause.
void refuse_unknown_rules(Texts items) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string_view> unknown;
  for (const std::string_view item : items) {
    const std::string_view name = name_in(item);
    const auto has_name = [&](const Spelling& spelling) { return name_in(spelling.name) == name; };
    if (name.empty() || name == "End" || is_among(name, kOtherNames) ||
        std::ranges::any_of(kSpellings, has_name))
      continue;
    if (unknown.size() < kMostNamed && std::ranges::count(unknown, name) == 0) unknown.push_back(name);
  }
  if (unknown.empty()) return;
  std::string names;
  for (const std::string_view name : unknown) names += (names.empty() ? "" : ", ") + quote(name);
  throw Error(std::string("nonet does not know the ISS rule") + (unknown.size() > 1 ? "s " : " ") + names);
}

int number_in(std::string_view text) {
  if (const std::optional<int> number = to_int(text)) return *number;
  throw Error(quote(text) + " is no whole number");
}

std::vector<int> numbers_in(Texts texts) {
  std::vector<int> numbers;
  for (const std::string_view text : texts) numbers.push_back(number_in(text));
  return numbers;
}

Shape shape_in(std::string_view item) {
  const std::vector<std::string_view> arguments = arguments_after("Shape", item);
  const std::vector<std::string_view> sides = split(arguments.empty() ? "" : arguments[0], 'x');
  if (sides.size() != 2 || sides[0] != sides[1])
    throw Error("the ISS rule " + quote(item) + " gives no square grid, and nonet takes no other");
  const Shape shape = shape_of_side(number_in(sides[0]));
  for (const std::string_view digits : Texts(arguments).subspan(1)) {
    if (digits.empty() || digits == sides[0] || digits == "1-" + std::string(sides[0])) continue;
    throw Error("the ISS rule " + quote(item) + " changes the digits or houses, which nonet cannot do");
  }
  return shape;
}

Shape shape_among(Texts items) {
  std::optional<Shape> shape;
  for (const std::string_view item : items) {
    if (name_in(item) != "Shape") continue;
    if (shape && *shape != shape_in(item)) throw Error("the ISS string has two different shapes");
    shape = shape_in(item);
  }
  return shape.value_or(Shape());
}

class Parser {
 public:
  explicit Parser(Texts items) : items_(items), draft_(shape_among(items)) {
    has_boxes_ = draft_.shape().has_boxes() && std::ranges::count(items, "NoBoxes") == 0;
  }

  Position parse() && {
    for (const std::string_view item : items_) {
      try {
        read_item(item);
      } catch (const Error& error) {
        throw Error("in " + quote("." + std::string(item)) + ", " + error.what());
      }
    }
    if (!has_boxes_ && !draft_.has(ClueKind::jigsaw)) draft_.add({ClueKind::no_boxes});
    if (layouts_ > 1 && !has_boxes_ && draft_.has(ClueKind::region_sum))
      throw Error("a region sum line needs one Jigsaw, not several");
    return std::move(draft_).finish();
  }

 private:
  static void require(bool holds, std::string_view needed) {
    if (!holds) throw Error("the rule needs " + std::string(needed));
  }

  static int coordinate_in(char symbol) { return static_cast<int>(kBase17.find(lower(symbol))); }

  Cell cell_in(std::string_view name) const {
    const bool is_cell = name.size() == 4 && lower(name[0]) == 'r' && lower(name[2]) == 'c';
    return draft_.cell_at(is_cell ? coordinate_in(name[1]) : 0, is_cell ? coordinate_in(name[3]) : 0, name);
  }

  std::vector<Cell> cells_in(Texts names) const {
    require(!names.empty() && names.size() <= kMaxCells, "from 1 to 256 cells");
    std::vector<Cell> cells;
    for (const std::string_view name : names) cells.push_back(cell_in(name));
    return cells;
  }

  // R3 or C3, from the left or top.
  std::vector<Cell> house_in(std::string_view name) const {
    const int index = name.size() == 2 ? coordinate_in(name[1]) - 1 : -1;
    require(index >= 0 && index < draft_.size() && is_any(name[0], "RrCc"), "a row or column such as R3");
    return lower(name[0]) == 'r' ? cells_from(draft_.shape(), index, 0, 0, 1)
                                 : cells_from(draft_.shape(), 0, index, 1, 0);
  }

  void read_item(std::string_view item) {
    const std::string_view name = name_in(item);
    if (name.empty()) return read_givens(arguments_after(name, item));
    if (name == "Jigsaw") return read_layout(item.substr(item.rfind('~') + 1));
    if (name == "RegionSize")
      require(item == "RegionSize~" + std::to_string(draft_.size()), "regions as large as a row, for nonet");
    if (name == "NoBoxes") require(item == name, "no argument");
    if (is_among(name, kOtherNames)) return;
    bool is_known = false;
    for (const Spelling& spelling : kSpellings) {
      if (!is_spelt(item, spelling)) continue;
      read_clues(spelling, arguments_after(spelling.name, item));
      is_known = true;
    }
    require(is_known, name == "End" ? "a group to close" : "another first argument");
  }

  void read_givens(Texts arguments) {
    for (const std::string_view argument : arguments) {
      if (argument.empty()) continue;
      const std::vector<std::string_view> parts = split(argument, '_');
      const Cell cell = cell_in(parts[0]);
      const std::vector<int> values = numbers_in(Texts(parts).subspan(1));
      require(!values.empty(), "a digit after each cell, as in R1C1_5");
      if (values.size() == 1) {
        draft_.give(cell, values[0]);
      } else {
        draft_.allow(cell, values);
      }
    }
  }

  // One label may stand for no region. The regions come on top of any boxes.
  void read_layout(std::string_view layout) {
    require(std::cmp_equal(layout.size(), draft_.shape().cell_count()), "a label for each cell");
    std::vector<int> labels;
    for (const unsigned char label : layout) labels.push_back(label);
    std::vector<std::vector<Cell>> regions = cells_by_label(labels);
    const auto is_misfit = [&](const auto& cells) { return std::cmp_not_equal(cells.size(), draft_.size()); };
    if (std::ranges::count_if(regions, is_misfit) == 1) {
      for (const Cell cell : *std::ranges::find_if(regions, is_misfit))
        labels[cell.index()] = Draft::kNoRegion;
      std::erase_if(regions, is_misfit);
    }
    if (++layouts_ == 1 && !has_boxes_) return draft_.set_regions(labels);
    require(std::ranges::none_of(regions, is_misfit), "regions of " + counted(draft_.size(), "cell"));
    for (std::vector<Cell>& cells : regions) draft_.add({ClueKind::extra_region, std::move(cells)});
  }

  void read_clues(const Spelling& spelling, Texts arguments) {
    Clue clue{spelling.kind};
    if (spelling.value) clue.values = {*spelling.value};
    switch (spelling.arguments) {
      case Arguments::none:
        require(arguments.empty(), "no further argument");
        return add(clue);
      case Arguments::cells:
        clue.cells = cells_in(arguments);
        return add(clue);
      case Arguments::number_and_cells:
        return read_number_and_cells(clue, arguments);
      case Arguments::each_cell:
        for (const Cell cell : cells_in(arguments)) add({clue.kind, {cell}});
        return;
      case Arguments::edges:
        return read_edges(clue, cells_in(arguments));
      case Arguments::corner:
        return read_corner(arguments);
      case Arguments::house:
        require(arguments.size() == 2, "a total and a row or column");
        return add({clue.kind, house_in(arguments[1]), {number_in(arguments[0])}});
      case Arguments::both_ends:
        return read_both_ends(clue.kind, arguments);
      case Arguments::diagonal:
        require(arguments.size() == 2, "a total and a cell");
        clue.cells = diagonal_from(draft_.shape(), cell_in(arguments[1]));
        require(!clue.cells.empty(), "a cell at the start of a diagonal");
        return add({clue.kind, clue.cells, {number_in(arguments[0])}});
      case Arguments::table:
        return read_pairs(spelling, arguments);
    }
  }

  void read_number_and_cells(const Clue& clue, Texts arguments) {
    require(!arguments.empty(), "a number and cells");
    constexpr int kUsualWhisper = 5;
    if (clue.kind == ClueKind::whispers && !to_int(arguments[0]))
      return add({clue.kind, cells_in(arguments), {kUsualWhisper}});
    // A sum's weights follow its total: 10_=_1_-2.
    std::vector<std::string_view> numbers = split(arguments[0], '_');
    if (numbers.size() > 2 && numbers[1] == "=") numbers.erase(numbers.begin() + 1);
    add({clue.kind, cells_in(arguments.subspan(1)), numbers_in(numbers)});
  }

  void read_edges(Clue clue, std::span<const Cell> cells) {
    for (std::size_t second = 1; second < cells.size(); ++second) {
      for (const Cell first : cells.first(second)) {
        if (!are_neighbours(draft_.shape(), first, cells[second])) continue;
        clue.cells = {first, cells[second]};
        add(clue);
      }
    }
    require(!clue.cells.empty(), "two cells that share an edge");
  }

  void read_corner(Texts arguments) {
    require(!arguments.empty(), "a cell and digits");
    const Shape shape = draft_.shape();
    const Cell corner = cell_in(arguments[0]);
    const int row = shape.row_of(corner);
    const int column = shape.column_of(corner);
    require(std::max(row, column) + 1 < shape.size(), "the top left of four cells");
    if (arguments.size() == 1) return;
    add({ClueKind::quadruple,
         {corner, shape.cell(row, column + 1), shape.cell(row + 1, column), shape.cell(row + 1, column + 1)},
         numbers_in(arguments.subspan(1))});
  }

  void read_both_ends(ClueKind kind, Texts arguments) {
    require(arguments.size() == 2 || arguments.size() == 3, "a row or column, and one or two numbers");
    std::vector<Cell> cells = house_in(arguments[0]);
    for (const std::string_view number : arguments.subspan(1)) {
      if (!number.empty()) add({kind, cells, {number_in(number)}});
      std::ranges::reverse(cells);
    }
  }

  std::vector<int> table_in(std::string_view key, bool is_old) const {
    constexpr int kBits = 6;
    constexpr std::size_t kDash = 62;
    const int size = draft_.size();
    std::vector<int> table(size);
    for (int bit = 0; bit < size * size && std::cmp_less(bit / kBits, key.size()); ++bit) {
      std::size_t bits = kBase64.find(key[bit / kBits]);
      require(bits != kNowhere, "a table in base 64");
      // The older names have the last two symbols the other way round.
      if (is_old && bits >= kDash) bits ^= 1;
      table[bit / size] |= static_cast<int>(bits >> (bit % kBits) & 1) << (bit % size);
    }
    return table;
  }

  // An empty argument, or a name that starts with `_`, begins a new list.
  void read_pairs(const Spelling& spelling, Texts arguments) {
    require(!arguments.empty(), "a table and cells");
    const std::vector<int> table = table_in(arguments[0], spelling.name.starts_with("Binary"));
    for (Texts rest = arguments.subspan(1); !rest.empty();) {
      const auto ends_list = [](std::string_view text) { return text.empty() || text[0] == '_'; };
      const std::size_t length = std::ranges::find_if(rest, ends_list) - rest.begin();
      if (length > 0) add({spelling.kind, cells_in(rest.first(length)), table});
      rest = rest.subspan(std::max<std::size_t>(length, 1));
    }
  }

  // Where ISS means something else by a clue than nonet does.
  void add(Clue clue) {
    if (clue.kind == ClueKind::cage && clue.values == std::vector{0}) clue.values.clear();
    if (clue.kind == ClueKind::cage) part_repeats_from_total(clue);
    if (clue.kind == ClueKind::entropic) require(draft_.size() == 9, "the digits 1 to 9");
    if (clue.kind == ClueKind::arrow && clue.values[0] > 1 &&
        std::cmp_less(clue.values[0], clue.cells.size()))
      sort(std::span(clue.cells).first(clue.values[0]));
    if (clue.kind == ClueKind::same_values && clue.cells.size() == 2 && clue.values == std::vector{2})
      clue = {ClueKind::clone, clue.cells};
    if (clue.kind == ClueKind::disjoint && !has_boxes_) return add_groups_of_absent_boxes();
    draft_.add(std::move(clue));
  }

  // A cell that a cage lists twice counts twice.
  void part_repeats_from_total(Clue& cage) {
    const std::set<Cell> distinct(cage.cells.begin(), cage.cells.end());
    if (distinct.size() == cage.cells.size()) return;
    if (!cage.values.empty()) draft_.add({ClueKind::sum, cage.cells, cage.values});
    cage = {ClueKind::cage, {distinct.begin(), distinct.end()}};
  }

  // ISS takes the disjoint groups from the usual boxes, even where those are no houses.
  void add_groups_of_absent_boxes() {
    const Rules boxed(draft_.shape(), {{ClueKind::disjoint}});
    for (const HouseInfo& info : boxed.houses()) {
      if (info.house.kind == HouseKind::extra) draft_.add({ClueKind::extra_region, info.cells});
    }
  }

  Texts items_;
  Draft draft_;
  bool has_boxes_ = true;
  int layouts_ = 0;
};

}  // namespace
}  // namespace iss

bool starts_like_iss(std::string_view text) {
  text = trim(text);
  if (text.size() < 3 || text[0] != '.') return false;
  if (text[1] == '~') return lower(text[2]) == 'r';
  const std::string_view name = text.substr(1, find_any(text.substr(1), ".~ \t\r\n"));
  const auto is_small = [](char symbol) { return symbol >= 'a' && symbol <= 'z'; };
  if (name.empty() || is_small(name[0]) || !std::ranges::all_of(name, is_letter)) return false;
  // Cells may be letters too, but not of both cases, unless a blank is an x or an o.
  const auto is_of_word = [&](char symbol) { return is_small(symbol) && symbol != 'x' && symbol != 'o'; };
  return text.substr(1 + name.size()).starts_with('~') || std::ranges::any_of(name, is_of_word);
}

Position read_iss(std::string_view text) {
  const std::string packed = iss::without_spaces_and_comments(text);
  if (!packed.starts_with('.')) throw Error("an ISS string starts with a dot");
  const std::vector<std::string_view> items = words(packed, ".");
  iss::refuse_unknown_rules(items);
  return iss::Parser(items).parse();
}

}  // namespace nonet::formats
