// Every format. A new one is a file in kinds/ and a row here.
#include "formats/registry.hpp"

#include <algorithm>
#include <array>

#include "formats/cells.hpp"
#include "formats/text/strings.hpp"
#include "nonet/write.hpp"

namespace nonet {
namespace formats {
namespace {

// Those with the clearest signs come first.
constexpr auto kInputKinds = std::to_array<InputKind>({
    {read_sadman, "sdk"},
    {read_opensudoku, "opensudoku"},
    {read_table, "csv xlsx qqwing"},
    {read_hodoku, "hodoku"},
    {read_solo, "solo"},
    {read_link, "link"},
    {read_sukaku_rows, "sukaku"},
    {read_line, "line sdm sukaku csv xlsx qqwing opensudoku"},
    {read_sheet, "grid csv xlsx"},
    {read_spaced, "grid"},
    {read_simple_sudoku, "grid ss sdk sdx pencilmarks qqwing"},
});

constexpr auto kOutputFormats = std::to_array<OutputFormat>({
    {"line", append_givens},
    {"grid", append_grid, false, false, "\n"},
    {"sdm", append_sdm},
    {"sdk", append_sadman, true, true, "\n"},
    {"ss", append_simple_sudoku, true, true, "\n"},
    {"pencilmarks", append_pencilmarks, true, true, "\n"},
    {"sukaku", append_sukaku, false, true},
    {"hodoku", append_hodoku, true, true},
    {"opensudoku", append_opensudoku, true, true, "",
     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>nonet</name>\n", "</opensudoku>\n"},
    {"solo", append_solo},
    {"csv", append_csv, false, false, "", "puzzle,box\n"},
    {"json", append_json, true, true},
});

}  // namespace

std::span<const InputKind> input_kinds() { return kInputKinds; }

}  // namespace formats

std::vector<std::string_view> input_formats() {
  std::vector<std::string_view> names = {"json"};
  for (const formats::InputKind& kind : formats::kInputKinds) {
    for (const std::string_view name : formats::words(kind.names)) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  std::ranges::sort(names);
  return names;
}

std::span<const OutputFormat> output_formats() { return formats::kOutputFormats; }

const OutputFormat& find_output_format(std::string_view name) {
  std::string names;
  for (const OutputFormat& format : output_formats()) {
    if (format.name == formats::lower(name)) return format;
    names.append(names.empty() ? "" : ", ").append(format.name);
  }
  throw Error(formats::quote(name) + " is not a format that can be written: choose one of " + names);
}

bool OutputFormat::loses_marks(const Position& position) const {
  return !holds_marks && !formats::eliminations(position).empty();
}

std::string OutputFormat::write(std::span<const Position> positions) const {
  std::string text(opening);
  for (const Position& position : positions) {
    if (&position != positions.data()) text += between;
    append(text, position);
  }
  return text.append(closing);
}

}  // namespace nonet
