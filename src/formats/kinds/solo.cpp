// Game IDs of Solo, from Simon Tatham's puzzles: `2x3:b6_3c1...`, with letters for runs of blanks. After
// commas come the walls of a jigsaw's regions, then the walls and totals of a killer's cages.
#include <utility>

#include "formats/cells.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/variants/killer.hpp"
#include "formats/variants/readers.hpp"

namespace nonet::formats {
namespace {

constexpr int kLongestRun = 'z' - 'a' + 1;

std::vector<int> parse_values(std::string_view text) {
  std::vector<int> values;
  while (!text.empty()) {
    const std::size_t length = find_other(text, kDecimals);
    if (length > 0) {
      values.push_back(to_int(text.substr(0, length)).value_or(kMaxCells));
    } else if (text[0] >= 'a' && text[0] <= 'z') {
      values.resize(values.size() + text[0] - 'a' + 1);
    } else if (text[0] != '_') {
      throw Error("the game ID has a stray " + quote(text.substr(0, 1)));
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return values;
}

// The edges between left and right neighbours, row by row, then those between upper and lower ones, column by
// column, and one more wall. A letter is so many open edges and a wall, but `z` is 25 and no wall.
std::vector<int> parse_walls(std::string_view text, Shape shape) {
  const int each_way = shape.size() * (shape.size() - 1);
  std::vector<std::pair<Cell, Cell>> joins;
  int edge = 0;
  for (const char symbol : text) {
    if (symbol != '_' && (symbol < 'a' || symbol > 'z'))
      throw Error("the game ID has a stray " + quote({&symbol, 1}));
    const int open = symbol == '_' ? 0 : std::min(symbol - 'a' + 1, kLongestRun - 1);
    for (int at = edge; at < std::min(edge + open, 2 * each_way); ++at) {
      const int line = at % each_way / (shape.size() - 1);
      const int along = at % (shape.size() - 1);
      joins.push_back(at < each_way ? std::pair(shape.cell(line, along), shape.cell(line, along + 1))
                                    : std::pair(shape.cell(along, line), shape.cell(along + 1, line)));
    }
    edge += open + (symbol == 'z' ? 0 : 1);
  }
  if (edge != 2 * each_way + 1)
    throw Error("the walls in the game ID do not fit a " + size_name(shape.size()) + " grid");
  return label_groups(shape, joins);
}

std::vector<int> parse_grid(std::string_view text, Shape shape, std::string_view what) {
  std::vector<int> values = parse_values(text);
  if (std::cmp_equal(values.size(), shape.cell_count())) return values;
  throw Error("the game ID has " + std::string(what) + " for " + counted(values.size(), "cell") +
              ", and needs " + std::to_string(shape.cell_count()));
}

Draft draft_variant(Shape shape, std::string_view flags, std::string_view description) {
  const std::vector<std::string_view> parts = split(description, ',');
  const std::size_t needed = 1 + (has(flags, 'j') ? 1 : 0) + (has(flags, 'k') ? 2 : 0);
  if (parts.size() != needed)
    throw Error("the game ID needs " + counted(needed, "part") + " between commas, and has " +
                std::to_string(parts.size()));
  Draft draft(shape);
  const std::vector<int> givens = parse_grid(parts[0], shape, "digits");
  for (const Cell cell : shape.cells()) {
    if (givens[cell.index()] != 0) draft.give(cell, givens[cell.index()]);
  }
  if (has(flags, 'x')) draft.add_diagonals();
  if (has(flags, 'j')) draft.set_regions(parse_walls(parts[1], shape));
  if (has(flags, 'k'))
    add_cages(draft, parse_walls(parts[needed - 2], shape), parse_grid(parts.back(), shape, "totals"));
  return draft;
}

}  // namespace

bool read_solo(std::string_view line, Decoder& decoder, Record& record) {
  const std::string_view text = trim(line);
  if (!has(text, ':') && !has(text, '#')) return false;
  constexpr std::string_view kPage = "/solo.html#";
  if (const std::size_t page = text.find(kPage); page < find_any(text, kSpaces) && text.starts_with("http"))
    return read_solo(without_escapes(text.substr(text.rfind(kPage) + kPage.size())), decoder, record);
  const std::string_view id = text.substr(0, find_any(text, kSpaces));
  const std::size_t mark = find_any(id, ":#");
  const std::string_view parameters = id.substr(0, mark);
  const std::size_t rows = find_other(parameters, kDecimals);
  if (mark + 1 >= id.size() || rows == 0 || rows > 2 || rows == mark) return false;
  const std::size_t columns =
      parameters[rows] == 'x' ? find_other(parameters.substr(rows + 1), kDecimals) : 0;
  const std::string_view box = parameters.substr(0, columns == 0 ? rows : rows + 1 + columns);
  const std::string_view flags = parameters.substr(box.size());
  if (!has_only(flags, "jkxrmadtbieu248")) return false;
  // Those flags are the rules, or else the symmetry and difficulty, which do not matter here.
  const bool is_variant = has_any(flags, "jkx");
  // `9x9:` may also be a label before an ordinary line.
  const std::string_view cells = id.substr(mark + 1);
  if (columns == 0 && !has(flags, 'j')) return false;
  if (!is_variant && (has(cells, '.') || (id[mark] == ':' && has_only(cells, kDecimals)))) return false;
  if (id[mark] == '#') throw Error("this is a random seed for Solo, not a grid; copy the game ID instead");
  const int width = columns == 0 ? 1 : to_int(box.substr(rows + 1, 3)).value_or(0);
  const int size = to_int(box.substr(0, rows)).value_or(0) * width;
  if (size > kMaxDigits) refuse_size(size);
  const std::string_view tail = trim(text.substr(id.size()));
  if (is_variant) {
    Draft draft = draft_variant(has(flags, 'j') ? Shape::for_variant(size) : Shape::parse(box), flags, cells);
    store({std::move(draft).finish(&decoder.last_variant), std::string(tail)}, decoder, record);
    return true;
  }

  const std::vector<int> values = parse_values(cells);
  decoder.start(record, values.size(), {.shape = Shape::parse(box)});
  for (const Cell cell : record.position.shape().cells())
    place(record.position, cell, values[cell.index()], true);
  record.tail = tail;
  return true;
}

void append_solo(std::string& out, const Position& position) {
  out += position.shape().name() + ':';
  for (const int value : position.givens.values()) {
    const char last = out.back();
    if (value != 0) {
      out += (is_decimal(last) ? "_" : "") + std::to_string(value);
    } else if (last >= 'a' && last - 'a' + 1 < kLongestRun) {
      ++out.back();
    } else {
      out += 'a';
    }
  }
  out += '\n';
}

}  // namespace nonet::formats
