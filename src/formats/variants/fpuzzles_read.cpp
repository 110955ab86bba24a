#include <algorithm>
#include <utility>

#include "formats/variants/fpuzzles.hpp"
#include "formats/variants/fpuzzles_spellings.hpp"
#include "formats/variants/json_fields.hpp"
#include "grid/sort.hpp"
#include "nonet/rules.hpp"

namespace nonet::formats {
namespace fpuzzles {
namespace {

using namespace json_fields;

constexpr std::string_view kDrawingKeys = "line circle rectangle text cage";
constexpr std::string_view kOtherKeys =
    "id size grid title author ruleset solution nonconsecutive negative fogofwar foglight disabledlogic "
    "truecandidatesoptions highlightConflicts successMessage";
// With these an add-on marks the drawing of a rule that has a key of its own.
constexpr std::array kDrawnForKey = {"fromConstraint", "isNewConstraint", "isLLConstraint",
                                     "fromRangskSolver"};

[[noreturn]] void refuse_rule(std::string_view name) {
  throw Error("nonet does not know the f-puzzles rule " + quote(name));
}

// Rows and columns count from 1, so a place outside the grid has a 0 or N + 1.
struct Place {
  int row = 0;
  int column = 0;
};

Place place_in(const Json& value) {
  const std::string name = lower(text_in(value));
  const std::size_t middle = name.find('c');
  if (name.starts_with('r') && middle != kNowhere) {
    const std::optional<int> row = to_int(std::string_view(name).substr(1, middle - 1));
    const std::optional<int> column = to_int(std::string_view(name).substr(middle + 1));
    constexpr int kFarthest = 99;
    if (row && column && std::min(*row, *column) >= 0 && std::max(*row, *column) <= kFarthest)
      return {*row, *column};
  }
  throw Error(value.is_string() ? quote(text_in(value)) + " is no cell such as R1C2"
                                : "a cell such as R1C2 is missing");
}

// Such a cage carries a text for the app, or fog.
bool is_note(const Json& cage) {
  const std::string_view value = text_in(field(cage, "value"));
  return has(value, ": ") || value == "FOW" || value == "FOGLIGHT" || says_nothing(field(cage, "cells"));
}

class Parser {
 public:
  explicit Parser(const Json& puzzle)
      : puzzle_(puzzle), draft_(shape_of_side(require_whole(field(puzzle, "size"), "size"))) {}

  Imported parse() && {
    for (const auto& [key, value] : puzzle_.items()) {
      if (!says_nothing(value)) read_key(key, value);
    }
    read_grid();
    read_negative_rules();
    Imported imported{std::move(draft_).finish(), std::string(text_in(field(puzzle_, "title")))};
    add_progress(imported.position);
    if (has_drawings_) {
      imported.caveat = "its drawings may stand for rules that nonet has not read";
    } else if (has_other_words(imported.position.rules())) {
      imported.caveat = "its text may state rules that nonet has not read";
    }
    return imported;
  }

 private:
  Cell cell_in(const Json& name) const {
    const Place place = place_in(name);
    return draft_.cell_at(place.row, place.column, text_in(name));
  }

  std::vector<Cell> cells_in(const Json& names) const {
    std::vector<Cell> cells;
    for (const Json& name : list_in(names, "cells")) cells.push_back(cell_in(name));
    return cells;
  }

  static std::vector<int> numbers_in(const Json& object, std::string_view key) {
    std::vector<int> numbers;
    for (const Json& number : list_field(object, key)) numbers.push_back(require_whole(number, key));
    return numbers;
  }

  const Json& square_at(Cell cell) const {
    return field(puzzle_, "grid")[draft_.shape().row_of(cell)][draft_.shape().column_of(cell)];
  }

  void read_grid() {
    const auto has_size = [&](const Json& list) {
      return list.is_array() && std::cmp_equal(list.size(), draft_.size());
    };
    const Json& grid = field(puzzle_, "grid");
    if (!has_size(grid) || !std::ranges::all_of(grid, has_size))
      throw Error("'grid' must have " + counted(draft_.size(), "row") + " of as many cells, as 'size' says");
    std::vector<int> regions;
    for (const Cell cell : draft_.shape().cells()) {
      const Json& square = square_at(cell);
      if (!square.is_object()) throw Error(draft_.shape().name_of(cell) + " of 'grid' must be an object");
      const Json& value = field(square, "value");
      if (!says_nothing(value) && value != 0) {
        const int number = require_whole(value, "value");
        if (flag_field(square, "given")) draft_.give(cell, number);
        filled_.push_back({cell, draft_.digit_for(cell, number)});
      }
      if (const std::vector<int> digits = numbers_in(square, "givenPencilMarks"); !digits.empty())
        draft_.allow(cell, digits);
      DigitSet& notes = notes_.emplace_back();
      for (const int note : numbers_in(square, "centerPencilMarks"))
        notes.insert(draft_.digit_for(cell, note));
      const Json& region = field(square, "region");
      regions.push_back(!square.contains("region") ? draft_.shape().box_of(cell)
                        : region.is_null()         ? Draft::kNoRegion
                                                   : require_whole(region, "region"));
    }
    draft_.set_regions(regions);
  }

  // A player's notes claim nothing unless every empty cell has some.
  void add_progress(Position& position) const {
    for (const auto [cell, digit] : filled_) position.filled.set(cell, digit);
    const CellSet empty = position.shape().cells() - position.filled.filled_cells();
    Candidates marks = position.marks.value_or(Candidates(position.shape()));
    for (const Cell cell : empty) {
      if (notes_[cell.index()].empty()) return;
      marks[cell] &= notes_[cell.index()];
    }
    if (!empty.empty()) position.marks = marks;
  }

  void read_negative_rules() {
    if (flag_field(puzzle_, "nonconsecutive"))
      draft_.add(has_dots(draft_.clues()) ? Clue{ClueKind::negative_difference, {}, {1}}
                                          : Clue{ClueKind::non_consecutive});
    for (const Json& rule : list_field(puzzle_, "negative")) {
      if (rule == "ratio") {
        draft_.add({ClueKind::negative_ratio, {}, ratios_among(draft_.clues())});
      } else if (rule == "xv") {
        draft_.add({ClueKind::negative_xv});
      } else {
        refuse_rule("negative " + std::string(text_in(rule)));
      }
    }
  }

  // Whether `ruleset` says more than nonet itself would write there.
  bool has_other_words(const Rules& rules) const {
    const std::vector<std::string_view> lines = words(text_in(field(puzzle_, "ruleset")), "\n");
    if (lines.empty()) return false;
    const std::vector<std::string> own = rules.sentences();
    return std::ranges::any_of(lines,
                               [&](std::string_view line) { return std::ranges::count(own, line) == 0; });
  }

  void read_key(std::string_view key, const Json& value) {
    if (is_among(key, kOtherKeys)) return;
    if (is_among(key, kDrawingKeys)) {
      for (const Json& drawing : list_in(value, key)) note_drawing(key, drawing);
      return;
    }
    const auto* const spelling = std::ranges::find(kSpellings, key, &Spelling::key);
    if (spelling == kSpellings.end()) refuse_rule(key);
    if (spelling->item == Item::flag) {
      if (flag_field(puzzle_, key)) draft_.add({spelling->kind});
      return;
    }
    for (const Json& item : list_in(value, key)) {
      try {
        if (!item.is_object()) throw Error("each item must be an object");
        read_item(*spelling, item);
      } catch (const Error& error) {
        throw Error("in " + quote(key) + ", " + error.what());
      }
    }
  }

  void note_drawing(std::string_view key, const Json& drawing) {
    const std::string_view value = text_in(field(drawing, "value"));
    if (key == "cage" && value.starts_with("DR") && to_int(value.substr(2))) refuse_rule("digital root cage");
    const auto is_marked = [&](const char* mark) { return !says_nothing(field(drawing, mark)); };
    if (std::ranges::none_of(kDrawnForKey, is_marked) && !(key == "cage" && is_note(drawing)))
      has_drawings_ = true;
  }

  static const Json& required(const Json& item, std::string_view key) {
    if (!item.contains(key)) throw Error("an item lacks " + quote(key));
    return field(item, key);
  }

  std::vector<int> number_of(const Spelling& spelling, const Json& item) const {
    if (spelling.number.of_size == nullptr) return {};
    const int usual = spelling.number.of_size(draft_.size());
    if (says_nothing(field(item, "value"))) return {usual};
    const int number = require_whole(field(item, "value"), "value");
    if (number != usual && !spelling.number.varies)
      throw Error("nonet does not know what the value " + std::to_string(number) + " means");
    return {number};
  }

  void read_item(const Spelling& spelling, const Json& item) {
    const ClueKind kind = spelling.kind;
    const auto cells = [&] { return cells_in(required(item, "cells")); };
    const Json& value = field(item, "value");
    switch (spelling.item) {
      case Item::flag:
        return;
      case Item::cell:
        return draft_.add({kind, {cell_in(field(item, "cell"))}});
      case Item::each_cell:
        for (const Cell cell : cells()) draft_.add({kind, {cell}});
        return;
      case Item::cells:
        if (!cells().empty()) draft_.add({kind, cells(), number_of(spelling, item)});
        return;
      case Item::cage:
        return read_cage(cells(), value);
      case Item::xv:
        return read_xv(cells(), value);
      case Item::clone:
        return read_clone(cells(), cells_in(required(item, "cloneCells")));
      case Item::quadruple:
        if (!says_nothing(field(item, "values"))) draft_.add({kind, cells(), numbers_in(item, "values")});
        return;
      case Item::lines:
        for (const Json& line : list_in(required(item, "lines"), "lines")) {
          std::vector<Cell> along = cells_in(line);
          if (along.size() > 1) draft_.add({kind, std::move(along), number_of(spelling, item)});
        }
        return;
      case Item::arrow:
        return read_arrow(cells(), item);
      case Item::house:
        if (!says_nothing(value)) draft_.add({kind, house_of(item), {require_whole(value, "value")}});
        return;
      case Item::diagonal:
        if (!says_nothing(value)) draft_.add({kind, diagonal_of(item), {require_whole(value, "value")}});
    }
  }

  void read_cage(std::vector<Cell> cells, const Json& value) {
    if (cells.empty()) return;
    const std::optional<int> total = whole_in(value);
    // A label such as "<10" is explained in words.
    if (!total && !says_nothing(value)) has_drawings_ = true;
    draft_.add({ClueKind::cage, std::move(cells),
                total.value_or(0) == 0 ? std::vector<int>() : std::vector{*total}});
  }

  void read_xv(std::vector<Cell> cells, const Json& value) {
    if (says_nothing(value)) return;
    const std::string letter = lower(trim(text_in(value)));
    if (letter != "x" && letter != "v") throw Error("'value' must be X or V");
    draft_.add({ClueKind::xv, std::move(cells), {letter == "x" ? 10 : 5}});
  }

  void read_clone(std::vector<Cell> cells, std::span<const Cell> copies) {
    if (cells.size() != copies.size()) throw Error("'cells' and 'cloneCells' must be equally many");
    cells.insert(cells.end(), copies.begin(), copies.end());
    if (!cells.empty()) draft_.add({ClueKind::clone, std::move(cells)});
  }

  // Players read a pill from the left or the top, however its cells are listed.
  void read_arrow(std::vector<Cell> bulb, const Json& item) {
    sort(bulb);
    for (const Json& line : list_field(item, "lines")) {
      const std::vector<Cell> shaft = cells_in(line);
      if (shaft.empty()) continue;
      if (std::ranges::count(bulb, shaft[0]) == 0)
        throw Error("the shaft from " + draft_.shape().name_of(shaft[0]) + " does not start in its bulb");
      Clue arrow{ClueKind::arrow, bulb, {static_cast<int>(bulb.size())}};
      arrow.cells.insert(arrow.cells.end(), shaft.begin() + 1, shaft.end());
      if (shaft.size() > 1) draft_.add(std::move(arrow));
    }
  }

  // Which way leads into the grid from this row or column.
  int inward(int line) const { return line == 0 ? 1 : line == draft_.size() + 1 ? -1 : 0; }

  std::vector<Cell> cells_seen(const Json& item, int down, int across) const {
    const Place place = place_in(field(item, "cell"));
    const bool is_outside = inward(place.row) != 0 || inward(place.column) != 0;
    std::vector<Cell> cells;
    if (is_outside)
      cells = cells_from(draft_.shape(), place.row + down - 1, place.column + across - 1, down, across);
    if (cells.empty())
      throw Error(quote(text_in(field(item, "cell"))) + " does not look into the grid from its edge");
    return cells;
  }

  std::vector<Cell> house_of(const Json& item) const {
    const Place place = place_in(field(item, "cell"));
    return cells_seen(item, inward(place.row), inward(place.column));
  }

  std::vector<Cell> diagonal_of(const Json& item) const {
    const std::string direction = lower(text_in(field(item, "direction")));
    if (!is_among(direction, "ul ur dl dr")) throw Error("'direction' must be UL, UR, DL or DR");
    std::vector<Cell> cells = cells_seen(item, direction[0] == 'u' ? -1 : 1, direction[1] == 'l' ? -1 : 1);
    const std::vector<Cell> listed = cells_in(field(item, "cells"));
    if (!listed.empty() && !std::ranges::is_permutation(listed, cells))
      throw Error("the cells of " + quote(text_in(field(item, "cell"))) + " are not those that it points at");
    return cells;
  }

  const Json& puzzle_;
  Draft draft_;
  std::vector<Candidate> filled_;
  std::vector<DigitSet> notes_;
  bool has_drawings_ = false;
};

}  // namespace
}  // namespace fpuzzles

bool is_fpuzzles(const nlohmann::json& object) {
  const nlohmann::json& grid = json_fields::field(object, "grid");
  if (grid.is_null()) return false;
  const auto starts_with_object = [](const nlohmann::json& row) {
    return row.is_array() && !row.empty() && row[0].is_object();
  };
  if (object.contains("size") && grid.is_array() && std::ranges::any_of(grid, starts_with_object))
    return true;
  // With a rule's key it must not pass for a plain board, whatever its cells are.
  return std::ranges::any_of(fpuzzles::kSpellings, [&](const fpuzzles::Spelling& spelling) {
    return !json_fields::says_nothing(json_fields::field(object, spelling.key));
  });
}

Imported read_fpuzzles(const nlohmann::json& object) { return fpuzzles::Parser(object).parse(); }

}  // namespace nonet::formats
