#include "formats/variants/killer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/text/strings.hpp"

namespace nonet::formats {
namespace {

constexpr std::string_view kSumoCue = "SumoCueV1";
constexpr Shape kShape;
constexpr int kCells = kShape.cell_count();

void require_all_cells(std::size_t count) {
  if (count != kCells) throw Error("the killer line has " + counted(count, "cell") + ", and needs 81");
}

// `3x3:d:k:` and a number for each cell: 256 times the total, plus the cage's label.
Position read_numbered(std::string_view text) {
  const std::vector<std::string_view> fields = split(trim(text, ":"), ':');
  constexpr int kHeadFields = 3;
  constexpr int kLabels = 256;
  if (fields[0] != "3x3") throw Error("killer lines are read for 3x3 boxes, not " + quote(fields[0]));
  if (!fields[1].empty() && lower(fields[1]) != "d")
    throw Error("nonet does not know the killer line's rule " + quote(fields[1]));
  require_all_cells(fields.size() - kHeadFields);
  Draft draft;
  if (!fields[1].empty()) draft.add_diagonals();
  std::vector<int> labels;
  std::vector<int> totals;
  for (const std::string_view field : std::span(fields).subspan(kHeadFields)) {
    const int number = to_int(trim(field)).value_or(-1);
    if (number < 0) throw Error(quote(field) + " in the killer line is no number");
    // A cell with no total is in no cage.
    labels.push_back(number < kLabels ? kLabels + static_cast<int>(labels.size()) : number % kLabels);
    totals.push_back(number / kLabels);
  }
  add_cages(draft, labels, totals);
  return std::move(draft).finish();
}

// `next` has each cell's pointer, and a cell that points to itself holds the total.
std::vector<int> follow_pointers(std::span<const int> next) {
  std::vector<int> labels(kCells);
  for (const Cell cell : kShape.cells()) {
    int at = cell.index();
    for (int steps = 0; steps < kCells; ++steps) at = next[at];
    if (next[at] != at)
      throw Error("the pointers from " + kShape.name_of(cell) + " go round in a cycle, and reach no total");
    labels[cell.index()] = at;
  }
  return labels;
}

struct Pointer {
  char symbol;
  int down;
  int across;
};

constexpr auto kPointers = std::to_array<Pointer>({{'<', 0, -1},
                                                   {'>', 0, 1},
                                                   {'^', -1, 0},
                                                   {'v', 1, 0},
                                                   {'`', -1, -1},
                                                   {'\'', -1, 1},
                                                   {',', 1, -1},
                                                   {'.', 1, 1}});
constexpr std::string_view kTotals = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

// One stray symbol does not make a killer of a classic line, nor a row of arrows one of a title.
bool is_of_pointers(std::string_view text) {
  constexpr std::size_t kFewestPointers = 12;
  constexpr std::size_t kLeeway = 9;
  return text.size() + kLeeway >= kCells && text.size() <= kCells + kLeeway && !has_any(text, kSpaces) &&
         count_any(text, "<>^`'v") >= kFewestPointers && has_any(text, "<>^") &&
         std::ranges::any_of(text, [](char symbol) { return has(kTotals, symbol); });
}

Position read_pointers(std::string_view text) {
  require_all_cells(text.size());
  std::vector<int> next(kCells);
  std::vector<int> totals(kCells);
  for (const Cell cell : kShape.cells()) {
    const char symbol = text[cell.index()];
    next[cell.index()] = cell.index();
    if (const auto* pointer = std::ranges::find(kPointers, symbol, &Pointer::symbol);
        pointer != kPointers.end()) {
      const std::vector<Cell> path =
          cells_from(kShape, kShape.row_of(cell), kShape.column_of(cell), pointer->down, pointer->across);
      if (path.size() < 2) throw Error("the pointer at " + kShape.name_of(cell) + " leads off the grid");
      next[cell.index()] = path[1].index();
    } else if (has(kTotals, symbol)) {
      totals[cell.index()] = static_cast<int>(kTotals.find(symbol));
    } else {
      throw Error(kShape.name_of(cell) + " holds " + quote({&symbol, 1}) +
                  ", which is no total and no pointer");
    }
  }
  Draft draft;
  add_cages(draft, follow_pointers(next), totals);
  return std::move(draft).finish();
}

// Takes the number from the front of the text.
int take_number(std::string_view& text) {
  const std::size_t length = find_other(text, kDecimals);
  const std::optional<int> number = to_int(text.substr(0, length));
  if (!number) throw Error("the SumoCue line lacks a number at " + quote(text));
  text.remove_prefix(length);
  return *number;
}

// For each cell `=TOTAL` or `+CELL`, and in a jigsaw `JREGION` after it.
Position read_sumocue(std::string_view text) {
  Draft draft;
  if (text.starts_with('D')) {
    draft.add_diagonals();
    text.remove_prefix(1);
  }
  std::vector<int> next;
  std::vector<int> totals;
  std::vector<int> regions;
  while (!text.empty()) {
    const char mark = text[0];
    if (!is_any(mark, "=+J")) throw Error("the SumoCue line has a stray " + quote(text.substr(0, 1)));
    text.remove_prefix(1);
    const int number = take_number(text);
    if (mark == '+' && number >= kCells) throw Error("the SumoCue line points to a cell outside the grid");
    if (mark == 'J') {
      regions.push_back(number);
    } else {
      next.push_back(mark == '+' ? number : static_cast<int>(next.size()));
      totals.push_back(mark == '+' ? 0 : number);
    }
  }
  require_all_cells(next.size());
  if (!regions.empty()) {
    if (regions.size() != kCells) throw Error("the SumoCue line gives a region for only some cells");
    draft.set_regions(regions);
  }
  add_cages(draft, follow_pointers(next), totals);
  return std::move(draft).finish();
}

bool is_numbered(std::string_view text) {
  constexpr std::size_t kLongestHead = 10;
  if (text.size() < 4 || !is_decimal(text[0]) || (text[1] != 'x' && text[2] != 'x')) return false;
  const std::string head = lower(text.substr(0, kLongestHead));
  const std::size_t second = head.find(':', head.find(':') + 1);
  return second != kNowhere && head.substr(second, 3) == ":k:";
}

}  // namespace

bool is_labelled_killer(std::string_view text) { return text.starts_with(kSumoCue) || is_numbered(text); }

std::optional<Position> read_killer(std::string_view text) {
  if (text.starts_with(kSumoCue)) return read_sumocue(text.substr(kSumoCue.size()));
  if (is_numbered(text)) return read_numbered(text);
  if (is_of_pointers(text)) return read_pointers(text);
  return std::nullopt;
}

void add_cages(Draft& draft, std::span<const int> labels, std::span<const int> totals) {
  for (std::vector<Cell>& cells : cells_by_label(labels)) {
    std::vector<int> values;
    for (const Cell cell : cells) {
      const int total = totals[cell.index()];
      if (total == 0) continue;
      if (!values.empty() && values[0] != total)
        throw Error("the cage at " + draft.shape().name_of(cells[0]) + " has two totals");
      values = {total};
    }
    if (cells.size() > 1 || !values.empty()) draft.add({ClueKind::cage, std::move(cells), std::move(values)});
  }
}

}  // namespace nonet::formats
