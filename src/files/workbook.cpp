// The little of SpreadsheetML that says what each cell holds.
#include "files/workbook.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "files/archive.hpp"
#include "formats/text/strings.hpp"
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
};

std::vector<SheetName> list_sheets(Archive& archive) {
  if (!archive.has("xl/workbook.xml"))
    throw Error("this is a zip archive, but no .xlsx workbook; unpack it, or save it as .xlsx");
  std::map<std::string, std::string, std::less<>> members;
  std::size_t text = 0;
  archive.parse("xl/_rels/workbook.xml.rels", {[&](const XmlTag& tag) {
                  const std::string target(tag["Target"]);
                  if (!tag["Type"].ends_with("/worksheet")) return;
                  members.emplace(tag["Id"], target.starts_with('/') ? target.substr(1) : "xl/" + target);
                  limit_size(text += target.size() + tag["Id"].size(), members.size());
                }});
  std::vector<SheetName> sheets;
  archive.parse("xl/workbook.xml", {[&](const XmlTag& tag) {
                  const auto member = members.find(tag["id"]);
                  if (tag.name() != "sheet" || member == members.end()) return;
                  sheets.push_back({quote(tag["name"]), std::move(members.extract(member).mapped())});
                }});
  return sheets;
}

// A string may come in runs of several styles, and `rPh` adds how to pronounce it.
class RichText {
 public:
  void open(const XmlTag& tag) { is_phonetic_ = is_phonetic_ || tag.name() == "rPh"; }
  void close(std::string_view name, std::string_view text) {
    if ((name == "t" || name == "v") && !is_phonetic_) limit_size(text_.append(text).size());
    if (name == "rPh") is_phonetic_ = false;
  }
  std::string take() { return std::exchange(text_, {}); }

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
                                  std::span<const std::string> strings) {
  std::vector<SheetCell> cells;
  SheetCell cell;
  std::string type;
  RichText rich;
  std::size_t size = 0;
  const auto open = [&](const XmlTag& tag) {
    rich.open(tag);
    if (tag.name() != "row" && tag.name() != "c") return;
    const SheetCell before = cell;
    if (tag.name() == "row") {
      cell = {.row = std::max(0, to_int(tag["r"]).value_or(cell.row + 2)) - 1};
    } else {
      cell.column = column_of(tag["r"], cell.column);
      type = tag["t"];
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
    if (type == "b") value = value == "0" ? "FALSE" : "TRUE";
    if (type == "s" && !value.empty()) {
      const std::size_t index = to_int(value).value_or(-1);
      if (index >= strings.size()) throw Error("the workbook is damaged: a cell's text is missing");
      value = strings[index];
    }
    limit_size(size += value.size(), cells.size());
    cells.push_back({cell.row, cell.column, std::move(value), type.empty() || type == "n"});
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
  for (const char symbol : text)
    csv.append(symbol == '"' ? 2 : 1, symbol == '\n' || symbol == '\r' ? ' ' : symbol);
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

}  // namespace

std::string workbook_to_csv(std::string_view bytes) {
  Archive archive(bytes);
  const std::vector<SheetName> sheets = list_sheets(archive);
  const std::vector<std::string> strings = read_shared_strings(archive);
  std::string csv;
  for (const SheetName& sheet : sheets) {
    if (&sheet != sheets.data()) csv += "\f\n# " + sheet.title + '\n';
    append_sheet(csv, read_cells(archive, sheet.member, strings));
  }
  return csv;
}

}  // namespace nonet::files
