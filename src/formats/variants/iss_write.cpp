#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "formats/text/lines.hpp"
#include "formats/variants/iss.hpp"
#include "formats/variants/iss_spellings.hpp"
#include "grid/cells.hpp"
#include "nonet/rules.hpp"
#include "rules/primitives.hpp"

namespace nonet::formats {
namespace iss {
namespace {

class Writer {
 public:
  explicit Writer(const Position& position)
      : position_(position),
        rules_(position.rules()),
        shape_(position.shape()),
        has_usual_boxes_(rules_.has_boxes() && shape_ == Shape::for_variant(shape_.size())) {}

  std::string write() && {
    const std::string side = std::to_string(shape_.size());
    text_ = ".Shape~" + side + 'x' + side;
    if (!has_usual_boxes_) write_regions();
    for (const Clue& clue : rules_.clues()) write_clue(clue);
    write_givens();
    return std::move(text_);
  }

 private:
  std::string name_of(Cell cell) const {
    return {'R', kBase17[shape_.row_of(cell) + 1], 'C', kBase17[shape_.column_of(cell) + 1]};
  }

  std::string list_of(std::span<const Cell> cells) const {
    std::string text;
    for (const Cell cell : cells) text += '~' + name_of(cell);
    return text;
  }

  static std::string list_of(std::span<const int> numbers, char before) {
    std::string text;
    for (const int number : numbers) text += before + std::to_string(number);
    return text;
  }

  std::string key_of(std::span<const int> table) const {
    constexpr int kBits = 6;
    std::string key((shape_.cell_count() + kBits - 1) / kBits, '\0');
    for (int bit = 0; bit < shape_.cell_count(); ++bit)
      key[bit / kBits] |=
          static_cast<char>((table[bit / shape_.size()] >> (bit % shape_.size()) & 1) << (bit % kBits));
    for (char& symbol : key) symbol = kBase64[symbol];
    return key;
  }

  void write_regions() {
    text_ += ".NoBoxes";
    if (rules_.regions().empty()) return;
    // ISS would take the cells that are in no region for one, if there were as many as a region has.
    if (std::cmp_equal(rules_.regions().size() + 1, shape_.size()) && !rules_.has_boxes()) {
      for (const HouseInfo& region : rules_.regions()) text_ += ".AllDifferent" + list_of(region.cells);
      has_regions_ = false;
      return;
    }
    std::string layout(shape_.cell_count(), kBase17[0]);
    for (const HouseInfo& region : rules_.regions()) {
      for (const Cell cell : region.cells) layout[cell.index()] = kBase17[region.house.index + 1];
    }
    text_ += ".Jigsaw~" + layout;
  }

  void write_givens() {
    std::string items;
    for (const Cell cell : shape_.cells()) {
      if (position_.givens.is_filled(cell))
        items += '~' + name_of(cell) + '_' + std::to_string(position_.givens[cell].value());
      DigitSet digits = rules_.digits(cell);
      if (position_.marks && !position_.filled.is_filled(cell)) digits &= (*position_.marks)[cell];
      if (digits == shape_.digits()) continue;
      if (digits.empty())
        throw Error("ISS strings cannot hold " + shape_.name_of(cell) + ", which has no candidate");
      std::vector<int> values = values_of(digits);
      // One digit alone would be a given.
      if (values.size() == 1) values.push_back(values[0]);
      items += '~' + name_of(cell) + list_of(values, '_');
    }
    if (!items.empty()) text_ += '.' + items;
  }

  const Spelling* spelling_of(const Clue& clue) const {
    const auto spelling = std::ranges::find_if(kSpellings, [&](const Spelling& row) {
      return row.kind == clue.kind && (!row.value || clue.values == std::vector{*row.value});
    });
    return spelling == kSpellings.end() ? nullptr : &*spelling;
  }

  // ISS has one rule for both colours, and it knows only the usual dots.
  bool is_strict_kropki() const {
    const auto count = [&](ClueKind kind) { return std::ranges::count(rules_.clues(), kind, &Clue::kind); };
    return count(ClueKind::negative_difference) == 1 && count(ClueKind::negative_ratio) == 1 &&
           std::ranges::all_of(rules_.clues(), [&](const Clue& clue) {
             const bool is_of_dots = clue.kind == ClueKind::difference || clue.kind == ClueKind::ratio ||
                                     clue.kind == ClueKind::negative_difference ||
                                     clue.kind == ClueKind::negative_ratio;
             return !is_of_dots || spelling_of(clue) != nullptr;
           });
  }

  // A pill is read in the order of its cells in the grid.
  bool is_pill_in_order(const Clue& clue) const {
    const auto is_not_next = [&](Cell first, Cell second) {
      return first > second || !are_neighbours(shape_, first, second);
    };
    const std::span<const Cell> pill = std::span(clue.cells).first(clue.values[0]);
    return std::ranges::adjacent_find(pill, is_not_next) == pill.end();
  }

  bool means_the_same_to_iss(const Clue& clue) const {
    switch (clue.kind) {
      case ClueKind::windoku:
        return shape_ == Shape::for_variant(shape_.size());
      case ClueKind::disjoint:
        return has_usual_boxes_;
      case ClueKind::negative_difference:
      case ClueKind::negative_ratio:
        return is_strict_kropki();
      case ClueKind::cage:
        return clue.values != std::vector{0};
      case ClueKind::arrow:
        return is_pill_in_order(clue);
      case ClueKind::region_sum:
        return has_regions_ && std::cmp_equal(rules_.regions().size(), shape_.size());
      case ClueKind::entropic:
        return shape_.size() == 9;
      case ClueKind::little_killer:
        return clue.cells.size() > 1;
      default:
        return true;
    }
  }

  void write_clue(const Clue& clue) {
    switch (clue.kind) {
      case ClueKind::jigsaw:
      case ClueKind::no_boxes:
      case ClueKind::odd:
      case ClueKind::even:
      case ClueKind::allowed:
        return;  // These are among the regions and the givens.
      case ClueKind::clone:
        return write_clone(clue);
      case ClueKind::box_indexer:
        return write_box_indexer(clue.cells[0]);
      default:
        break;
    }
    const Spelling* const spelling = spelling_of(clue);
    if (spelling == nullptr || !means_the_same_to_iss(clue)) return write_primitives(clue);
    const std::string item = '.' + std::string(spelling->name) + arguments_of(clue, *spelling);
    if (items_.insert(item).second) text_ += item;
  }

  // Of two such clues in one place, ISS keeps the last.
  void take_place(const Clue& clue, const std::string& place, int number = 0) {
    const auto [taken, is_new] =
        places_.try_emplace({clue.kind, place + std::to_string(number)}, clue.values);
    if (taken->second != clue.values) refuse(clue);
  }

  std::string arguments_of(const Clue& clue, const Spelling& spelling) {
    switch (spelling.arguments) {
      case Arguments::none:
        return "";
      case Arguments::cells:
      case Arguments::each_cell:
      case Arguments::edges:
        return list_of(clue.cells);
      case Arguments::number_and_cells:
        return numbers_of(clue.values) + list_of(clue.cells);
      case Arguments::corner:
        take_place(clue, name_of(std::ranges::min(clue.cells)));
        return '~' + name_of(std::ranges::min(clue.cells)) + list_of(clue.values, '~');
      case Arguments::house:
        take_place(clue, house_of(clue));
        return numbers_of(clue.values) + house_of(clue);
      case Arguments::both_ends: {
        const bool is_at_start = clue.cells[0] < clue.cells[1];
        take_place(clue, house_of(clue), is_at_start ? 0 : 1);
        return house_of(clue) + (is_at_start ? numbers_of(clue.values) + '~' : '~' + numbers_of(clue.values));
      }
      case Arguments::diagonal: {
        const bool starts_here = diagonal_from(shape_, clue.cells[0]) == clue.cells;
        const std::string start = name_of(starts_here ? clue.cells.front() : clue.cells.back());
        take_place(clue, start);
        return numbers_of(clue.values) + '~' + start;
      }
      case Arguments::table:
        return '~' + key_of(clue.values) + '~' + list_of(clue.cells);
    }
    return "";
  }

  static std::string numbers_of(std::span<const int> values) {
    if (values.empty()) return "~0";
    return '~' + std::to_string(values[0]) +
           (values.size() > 1 ? "_=" + list_of(values.subspan(1), '_') : "");
  }

  std::string house_of(const Clue& clue) const {
    const int row = shape_.row_of(clue.cells[0]);
    if (row == shape_.row_of(clue.cells[1])) return {'~', 'R', kBase17[row + 1]};
    return {'~', 'C', kBase17[shape_.column_of(clue.cells[0]) + 1]};
  }

  void write_clone(const Clue& clue) {
    const std::size_t half = clue.cells.size() / 2;
    for (std::size_t at = 0; at < half; ++at) {
      const std::array pair = {clue.cells[at], clue.cells[half + at]};
      if (pair[0] != pair[1]) text_ += ".SameValues~2" + list_of(pair);
    }
  }

  // For each other cell of the region: if the indexer names it, it names the indexer.
  void write_box_indexer(Cell indexer) {
    for (const HouseInfo& region : rules_.regions()) {
      const auto own = std::ranges::find(region.cells, indexer) - region.cells.begin();
      for (int place = 0; own < shape_.size() && place < shape_.size(); ++place) {
        if (place == own) continue;
        std::vector<int> table(shape_.size(), shape_.digits().bits());
        table[place] = 1 << own;
        text_ +=
            ".Pair~" + key_of(table) + "~_box-indexer" + list_of(std::array{indexer, region.cells[place]});
      }
    }
  }

  // A clue that ISS has no name for is written as what the engine makes of it, where ISS has names for that.
  void write_primitives(const Clue& clue) {
    const rules::Primitives& primitives = rules_.primitives();
    const auto is_its = [&](const auto& part) { return &rules_.clues()[part.clue] == &clue; };
    if (std::ranges::any_of(primitives.cases, is_its) || std::ranges::any_of(primitives.automata, is_its))
      refuse(clue);
    for (const rules::Group& group : primitives.groups) {
      if (!is_its(group)) continue;
      if (!group.sets.empty()) refuse(clue);
      text_ += ".AllDifferent" + list_of(group.cells);
    }
    for (const rules::Sum& sum : primitives.sums) {
      if (is_its(sum)) write_sum(sum);
    }
    const rules::Relation* last = nullptr;
    for (const rules::Relation& relation : primitives.relations) {
      if (is_its(relation)) write_relation(relation, std::exchange(last, &relation), info_of(clue.kind).id);
    }
  }

  void write_sum(const rules::Sum& sum) {
    std::vector<int> values = {sum.total};
    std::vector<Cell> cells;
    for (const rules::Term& term : sum.terms) {
      values.push_back(term.weight);
      cells.push_back(term.cell);
    }
    if (std::ranges::count(sum.terms, 1, &rules::Term::weight) == std::ssize(cells)) values.resize(1);
    text_ += ".Sum" + numbers_of(values) + list_of(cells);
  }

  // It goes on from the `last` one where it can, so that ISS draws one line.
  void write_relation(const rules::Relation& relation, const rules::Relation* last, std::string_view label) {
    if (last == nullptr || last->table != relation.table) {
      std::vector<int> table;
      for (const DigitSet seconds : rules_.primitives().tables[relation.table].seconds)
        table.push_back(seconds.bits());
      text_ += ".Pair~" + key_of(table) + "~_" + std::string(label) + '~' + name_of(relation.first);
    } else if (last->second != relation.first) {
      text_ += "~~" + name_of(relation.first);
    }
    text_ += '~' + name_of(relation.second);
  }

  [[noreturn]] void refuse(const Clue& clue) const {
    throw Error("ISS strings cannot hold " + rules_.name_of(clue));
  }

  const Position& position_;
  const Rules& rules_;
  Shape shape_;
  bool has_usual_boxes_;
  bool has_regions_ = true;
  std::string text_;
  std::set<std::string> items_;
  std::map<std::pair<ClueKind, std::string>, std::vector<int>> places_;
};

}  // namespace
}  // namespace iss

void append_iss(std::string& out, const Position& position) {
  const std::string text = iss::Writer(position).write();
  // One clue may have become so many that they pass a limit.
  if (text.size() > Lines::kLongestLine) throw Error("an ISS string cannot hold so many clues in 64 KB");
  read_iss(text);
  out.append(text) += '\n';
}

}  // namespace nonet::formats
