// The little of SpreadsheetML that says what each cell holds.
#include "files/workbook.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "files/archive.hpp"
#include "files/shown_values.hpp"
#include "formats/decoder.hpp"
#include "formats/symbols.hpp"
#include "formats/text/row.hpp"
#include "nonet/shape.hpp"

namespace nonet::files {
namespace {

using namespace formats;

constexpr std::size_t kMostText = std::size_t{8} << 20;
constexpr std::size_t kMostSheetCells = 250'000;
constexpr int kMostColumns = 16384;
constexpr int kMostRows = 1 << 20;

void limit_size(std::size_t text, std::size_t cells = 0) {
  if (text > kMostText || cells > kMostSheetCells) {
    throw Error("the workbook holds more than 8 MB of text, or 250000 cells in a sheet; save it as CSV");
  }
}

struct SheetCell {
  int row = -1;
  int column = -1;
  std::string text;
  bool is_number = false;
  /// It has a formula that nothing has worked out.
  bool lacks_value = false;
};

// The rows and columns from the first up to the end.
struct Area {
  void include(const SheetCell& cell) {
    *this = {std::min(top, cell.row), std::min(left, cell.column), std::max(bottom, cell.row + 1),
             std::max(right, cell.column + 1)};
  }

  int top = kMostRows;
  int left = kMostColumns;
  int bottom = 0;
  int right = 0;
};

struct SheetName {
  std::string title;
  std::string member;
  bool is_hidden = false;
};

struct Book {
  std::vector<SheetName> sheets;
  bool counts_from_1904 = false;
  /// A library has written it, and has left its formulas for a spreadsheet to work out.
  bool awaits_calculation = false;
};

void refuse_other_archive(Archive& archive) {
  if (archive.has("SudokuData"))
    throw Error(
        "this is a saved game of HoDoKu (.hsol), which nonet does not read; in HoDoKu, choose Edit > Copy "
        "Library and paste that");
  if (archive.has("content.xml")) throw Error("this is an OpenDocument file (.ods); save it as .xlsx or CSV");
  if (archive.has("word/document.xml")) throw Error("this is a Word document; save it as plain text");
  if (archive.has("xl/workbook.bin"))
    throw Error("this is a binary workbook (.xlsb); save it as .xlsx or CSV");
  throw Error("this is a zip archive, but no .xlsx workbook; unpack it, or save it as .xlsx");
}

Book read_book(Archive& archive) {
  if (!archive.has("xl/workbook.xml")) refuse_other_archive(archive);
  std::map<std::string, std::string, std::less<>> members;
  std::size_t text = 0;
  archive.parse("xl/_rels/workbook.xml.rels", {[&](const XmlTag& tag) {
                  const std::string target(tag["Target"]);
                  if (!tag["Type"].ends_with("/worksheet")) return;
                  members.emplace(tag["Id"], target.starts_with('/') ? target.substr(1) : "xl/" + target);
                  limit_size(text += target.size() + tag["Id"].size(), members.size());
                }});
  Book book;
  archive.parse("xl/workbook.xml", {[&](const XmlTag& tag) {
                  if (is_among(tag["date1904"], "1 true")) book.counts_from_1904 = true;
                  if (is_among(tag["fullCalcOnLoad"], "1 true")) book.awaits_calculation = true;
                  const auto member = members.find(tag["id"]);
                  if (tag.name() != "sheet" || member == members.end()) return;
                  limit_size(text += tag["name"].size());
                  book.sheets.push_back({unescaped(tag["name"]), std::move(members.extract(member).mapped()),
                                         is_among(tag["state"], "hidden veryHidden")});
                }});
  return book;
}

// By its name, or else by its number from 1.
SheetName find_sheet(const Book& book, std::string_view wanted) {
  std::string titles;
  for (const SheetName& sheet : book.sheets) {
    if (lower(sheet.title) == lower(wanted)) return sheet;
    titles.append(titles.empty() ? "" : ", ").append(quote(sheet.title));
  }
  const std::size_t index = to_int(wanted).value_or(0) - 1;
  if (index >= book.sheets.size())
    throw Error("the workbook has no sheet " + quote(wanted) + ", only " + titles);
  return book.sheets[index];
}

// A string may come in runs of several styles, and `rPh` adds how to pronounce it.
class RichText {
 public:
  void open(const XmlTag& tag) { is_phonetic_ = is_phonetic_ || tag.name() == "rPh"; }
  void close(std::string_view name, std::string_view text) {
    if ((name == "t" || name == "v") && !is_phonetic_) limit_size(text_.append(text).size());
    if (name == "rPh") is_phonetic_ = false;
  }
  std::string take() { return unescaped(std::exchange(text_, {})); }

 private:
  std::string text_;
  bool is_phonetic_ = false;
};

std::vector<std::string> read_shared_strings(Archive& archive) {
  const std::string member = "xl/sharedStrings.xml";
  std::vector<std::string> strings;
  if (!archive.has(member)) return strings;
  RichText rich;
  std::size_t size = 0;
  archive.parse(member, {[&](const XmlTag& tag) { rich.open(tag); },
                         [&](std::string_view name, std::string_view text) {
                           rich.close(name, text);
                           if (name == "si")
                             limit_size(size += strings.emplace_back(rich.take()).size(), strings.size() / 2);
                         }});
  return strings;
}

// The column of a name such as "AB12". A cell without a name follows the one before.
int column_of(std::string_view name, int before) {
  int column = 0;
  for (const char letter : name.substr(0, std::min<std::size_t>(find_any(name, kDecimals), 4))) {
    column = 26 * column + lower(letter) - 'a' + 1;
  }
  return name.empty() ? before + 1 : column - 1;
}

std::vector<SheetCell> read_cells(Archive& archive, const std::string& member,
                                  std::span<const std::string> strings, const NumberFormats& formats,
                                  bool awaits_calculation) {
  std::vector<SheetCell> cells;
  SheetCell cell;
  std::string type;
  std::string style;
  bool has_formula = false;
  RichText rich;
  std::size_t size = 0;
  const auto open = [&](const XmlTag& tag) {
    rich.open(tag);
    has_formula = tag.name() == "f" || (has_formula && tag.name() != "c");
    if (tag.name() != "row" && tag.name() != "c") return;
    const SheetCell before = cell;
    if (tag.name() == "row") {
      cell = {.row = std::max(0, to_int(tag["r"]).value_or(cell.row + 2)) - 1};
    } else {
      cell.column = column_of(tag["r"], cell.column);
      type = tag["t"];
      style = tag["s"];
      rich.take();
    }
    const bool is_in_order =
        cell.row > before.row || (cell.row >= 0 && cell.row == before.row && cell.column > before.column);
    if (!is_in_order || cell.row >= kMostRows || cell.column >= kMostColumns)
      throw Error("the workbook is damaged: its cells are out of order");
  };
  const auto close = [&](std::string_view name, std::string_view text) {
    rich.close(name, text);
    if (name != "c" || cell.column < 0) return;
    std::string value = rich.take();
    // Some libraries store 0 for want of a value.
    const bool lacks_value =
        has_formula && (value.empty() ? type != "str" : awaits_calculation && value == "0");
    const bool is_number = type.empty() || type == "n";
    if (is_number) value = formats.show(value, style);
    if (type == "b") value = value == "0" ? "FALSE" : "TRUE";
    if (type == "s" && !value.empty()) {
      const std::size_t index = to_int(value).value_or(-1);
      if (index >= strings.size()) throw Error("the workbook is damaged: a cell's text is missing");
      value = strings[index];
    }
    limit_size(size += value.size(), cells.size());
    cells.push_back({cell.row, cell.column, std::move(value), is_number, lacks_value});
  };
  archive.parse(member, {open, close});
  return cells;
}

// Empty cells are stored only if they have a style. Where those complete a square, someone has drawn the
// grid. Otherwise a grid's last rows and columns may be missing, so room is left for them.
Area choose_area(std::span<const SheetCell> cells) {
  constexpr int kRoom = 2;
  Area used{.top = 0, .left = 0};
  Area drawn;
  std::size_t short_cells = 0;
  std::size_t long_cells = 0;
  for (const SheetCell& cell : cells) {
    if (!cell.text.empty()) used.include(cell);
    if (cell.text.size() <= 2) drawn.include(cell);
    if (!cell.text.empty()) ++(cell.text.size() <= 2 ? short_cells : long_cells);
  }
  if (short_cells <= 3 * long_cells) return used;
  const int size = drawn.bottom - drawn.top;
  const bool has_styled_blanks = cells.size() > short_cells + long_cells;
  if (has_styled_blanks && size == drawn.right - drawn.left && Shape::for_size(size)) return drawn;
  return {0, 0, used.bottom + kRoom, used.right + kRoom};
}

void append_field(std::string& csv, const SheetCell& cell) {
  // `--csv` writes the row again, and a spreadsheet would take such text for a formula.
  const bool needs_guard = !cell.is_number && has_any(trim(cell.text).substr(0, 1), "=+-@");
  const std::string text = (needs_guard ? "'" : "") + cell.text;
  if (!has_any(text, ",\"\r\n") && !text.starts_with('#')) {
    csv += text;
    return;
  }
  csv += '"';
  for (const char symbol : text) csv.append(symbol == '"' ? 2 : 1, symbol);
  csv += '"';
}

void append_sheet(std::string& csv, std::span<const SheetCell> cells) {
  const Area area = choose_area(cells);
  csv.append(area.top, '\n');
  auto cell = cells.begin();
  for (int row = area.top; row < area.bottom; ++row) {
    for (int column = area.left; column < area.right; ++column) {
      while (cell != cells.end() && std::pair(cell->row, cell->column) < std::pair(row, column)) ++cell;
      if (cell != cells.end() && cell->row == row && cell->column == column) append_field(csv, *cell);
      csv += column + 1 < area.right ? ',' : '\n';
    }
    limit_size(csv.size());
  }
}

// A sheet of notes or figures has no text like a puzzle, and no rows of nothing but cells.
bool may_hold_puzzles(std::span<const SheetCell> cells, const std::string& csv) {
  const Decoder decoder({});
  std::map<int, bool> is_row_of_cells;
  std::set<int> columns;
  const bool lacks_values = std::ranges::any_of(cells, &SheetCell::lacks_value);
  for (const SheetCell& cell : cells) {
    const std::string text = to_plain(cell.text);
    if (text.empty() && !cell.lacks_value) continue;
    const bool names_puzzle = is_among(lower(text), kPuzzleNames);
    if (decoder.holds(text) != Holds::nothing || (names_puzzle && lacks_values)) return true;
    const bool is_cell =
        cell.lacks_value || text.size() == character_length(text) || to_int(text).value_or(99) <= kMaxDigits;
    const bool is_packed =
        !cell.is_number && text.size() >= 4 && has_only(text, kDecimalsAndBlanks.with(' ').with('|'));
    is_row_of_cells.try_emplace(cell.row, true).first->second &= is_cell || is_packed;
    for (int column = 0; column < (is_packed ? 3 : is_cell); ++column) columns.insert(cell.column + column);
  }
  if (std::ranges::count_if(is_row_of_cells, [](auto row) { return row.second; }) >= 3 && columns.size() >= 3)
    return true;
  Reader reader(source_of(csv));
  const Batch first = reader.next(1);
  return !first.empty() && !first[0].error;
}

std::string name_of(const SheetCell& cell) {
  std::string letters;
  for (int column = cell.column + 1; column > 0; column = (column - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + (column - 1) % 26));
  return letters + std::to_string(cell.row + 1);
}

}  // namespace

void append_workbook(std::string& csv, std::string_view bytes, std::string_view wanted) {
  Archive archive(bytes);
  Book book = read_book(archive);
  const auto hidden = std::ranges::count_if(book.sheets, &SheetName::is_hidden);
  if (wanted.empty()) {
    std::erase_if(book.sheets, [](const SheetName& sheet) { return sheet.is_hidden; });
  } else {
    book.sheets = {find_sheet(book, wanted)};
  }
  const std::vector<std::string> strings = read_shared_strings(archive);
  const NumberFormats formats(archive, book.counts_from_1904);
  std::optional<std::string> fault;
  for (const SheetName& sheet : book.sheets) {
    const std::vector<SheetCell> cells =
        read_cells(archive, sheet.member, strings, formats, book.awaits_calculation);
    std::string own;
    append_sheet(own, cells);
    if (book.sheets.size() > 1 && !may_hold_puzzles(cells, own)) continue;
    if (const auto cell = std::ranges::find_if(cells, &SheetCell::lacks_value); cell == cells.end()) {
      limit_size(csv.size() + own.size());
      csv.append(csv.empty() ? "" : "\f\n# " + quote(sheet.title) + '\n').append(own);
    } else if (!fault) {
      fault = name_of(*cell) + " of the sheet " + quote(sheet.title) +
              " is a formula with no stored value; open the workbook in a spreadsheet, and save it again";
    }
  }
  if (fault) throw Error(*fault);
  if (csv.empty() && hidden > 0 && wanted.empty())
    throw Error("no visible sheet holds a puzzle; name a hidden one with --sheet");
}

}  // namespace nonet::files
