#include <algorithm>

#include "formats/kinds/kinds.hpp"
#include "formats/line_kernels.hpp"
#include "formats/symbols.hpp"
#include "formats/text/fields.hpp"
#include "nonet/rules.hpp"
#include "nonet/write.hpp"

namespace nonet {
namespace {

std::string box_tail(Shape shape) {
  return !shape.has_boxes() || shape == Shape::for_size(shape.size()) ? "" : " box=" + shape.name();
}

void append_numbers(std::string& out, const Grid& grid) {
  for (const int value : grid.values()) out += (value == 0 ? "." : std::to_string(value)) + ' ';
  out.pop_back();
}

void append_grids(std::string& out, GridSpan grids, Alphabet alphabet, std::string_view ending) {
  if (alphabet == Alphabet::numbers) {
    for (std::size_t index = 0; index < grids.size(); ++index) {
      append_numbers(out, grids[index]);
      out += ending;
    }
    return;
  }
  const std::size_t start = out.size();
  const std::size_t end = start + grids.values().size() + grids.size() * ending.size();
  out.resize(end + formats::kKernelSlack);
  formats::encode_lines(grids, formats::symbols_of(alphabet), ending, out.data() + start);
  out.resize(end);
}

}  // namespace

void append_line(std::string& out, const Grid& grid, Alphabet alphabet) {
  append_grids(out, {grid.shape(), grid.values()}, alphabet, box_tail(grid.shape()));
}

void append_line(std::string& out, const Position& position, Alphabet alphabet) {
  append_grids(out, {position.shape(), position.givens.values()}, alphabet, position.tails());
}

std::string alphabet_tail(const Grid& grid, Alphabet alphabet) {
  if (alphabet == Alphabet::standard) return "";
  std::string line;
  append_grids(line, {grid.shape(), grid.values()}, alphabet, "");
  // Sixteen numbers are a row of a grid.
  const int size = grid.shape().size();
  const bool is_shown =
      alphabet == Alphabet::numbers ? size > 5 : formats::shown_alphabet(line, size) == alphabet;
  return is_shown ? "" : " alphabet=" + std::string(name_of(alphabet));
}

void append_lines(std::string& out, GridSpan grids, Alphabet alphabet) {
  append_grids(out, grids, alphabet, box_tail(grids.shape()) + '\n');
}

std::optional<std::string> sukaku_line(const Position& position) {
  if (!position.marks || !find_output_format("line").loses_marks(position)) return std::nullopt;
  std::string line;
  find_output_format("sukaku").append(line, position);
  line.pop_back();
  return line;
}

void append_full_row(std::string& out, std::string_view row, const Table& table) {
  std::vector<std::string_view> quoted;
  const bool is_open = formats::has(row, '"') && !formats::split_row(row, table.separator, quoted);
  std::size_t fields = quoted.empty() ? std::ranges::count(row, table.separator) + 1 : quoted.size();
  for (; !is_open && !table.names.empty() && fields > table.names.size() && row.ends_with(table.separator);
       --fields)
    row.remove_suffix(1);
  out.append(row).append(is_open ? "\"" : "");
  if (fields < table.names.size()) out.append(table.names.size() - fields, table.separator);
}

void append_as_given(std::string& out, const Record& record, const ReadOptions& options) {
  const Position& position = record.position;
  const bool has_header = record.table && !record.table->names.empty();
  const auto says_all = [&] {
    // A JSON value may have had its shape or rules from one around it.
    const bool may_lack_them = formats::has_any(record.row.substr(0, 1), "{[\"") && !position.tails().empty();
    if (!may_lack_them && !options.shape && !options.alphabet && options.rules.empty() &&
        record.alphabet == Alphabet::standard)
      return true;
    const std::vector<Record> back = read_all((has_header ? record.table->header + '\n' : "") + record.row);
    return back.size() == 1 && !back[0].error && back[0].position == position;
  };
  if (!record.row.empty() && says_all()) {
    out += record.row;
    return;
  }
  const std::string alphabet = alphabet_tail(position.givens, record.alphabet);
  const std::string rules = position.variant ? spell_clues(position.variant->clues(), position.shape()) : "";
  const std::string box = record.shape_is_assumed ? "" : position.shape().name();
  if (!record.table && record.row.starts_with('{') && record.row.ends_with('}')) {
    out.append(record.row, 0, record.row.size() - 1);
    if (!box.empty()) out += R"(,"box":")" + box + '"';
    if (!rules.empty()) out += R"(,"rules":")" + rules + '"';
    if (!alphabet.empty()) out += R"(,"alphabet":")" + std::string(name_of(record.alphabet)) + '"';
    out += '}';
    return;
  }
  if (record.row.empty() || (!record.table && record.row.starts_with('['))) {
    append_line(out, position, record.alphabet);
    out += alphabet;
    return;
  }
  // In a table the tails go into the puzzle's own field.
  std::size_t end = record.row.size();
  if (has_header) {
    const auto fields = formats::split_fields(record.row, record.table->separator);
    end = formats::span_of(record.row, formats::bare(fields[record.table->puzzle_column])).size();
  }
  out.append(record.row, 0, end).append(box.empty() ? "" : " box=" + box);
  if (!rules.empty()) out += " rules=" + rules;
  out.append(alphabet).append(record.row, end);
}

namespace formats {

void append_givens(std::string& out, const Position& position) {
  append_line(out, position);
  out += '\n';
}

void append_sdm(std::string& out, const Position& position) {
  const auto start = std::ssize(out);
  append_givens(out, position);
  // In a large grid that lacks its last digit, zeros could be taken for the first digit of 0-F.
  const int size = position.shape().size();
  if (size > 9 && std::ranges::count(position.givens.values(), size) == 0) return;
  std::replace(out.begin() + start, out.end(), '.', '0');
}

void append_csv(std::string& out, const Position& position) {
  const std::string puzzle = position.variant ? '"' + position.line() + '"' : position.givens.line();
  out += puzzle + ',' + (position.shape().has_boxes() ? position.shape().name() : "") + '\n';
}

}  // namespace formats
}  // namespace nonet
