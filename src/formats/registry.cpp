// Every format. A new one is a file in kinds/ and a row here.
#include "formats/registry.hpp"

#include <algorithm>
#include <array>

#include "formats/cells.hpp"
#include "nonet/write.hpp"

namespace nonet {
namespace formats {

// Declare a function of kinds/ where its row names it, so that it needs no header.
#define READER(name) \
  [] {               \
    Read name;       \
    return name;     \
  }()
#define WRITER(name)                          \
  [] {                                        \
    void name(std::string&, const Position&); \
    return name;                              \
  }()

// Those with the clearest signs come first.
constexpr auto kInputKinds = std::to_array<InputKind>({
    {READER(read_sadman), "sdk"},
    {READER(read_table), "csv xlsx qqwing"},
    {READER(read_opensudoku), "opensudoku"},
    {READER(read_hodoku), "hodoku"},
    {READER(read_solo), "solo"},
    {READER(read_link), "link"},
    {READER(read_sukaku_rows), "sukaku"},
    {READER(read_line), "line sdm sukaku csv xlsx qqwing opensudoku"},
    {READER(read_sheet), "grid csv xlsx"},
    {READER(read_spaced), "grid"},
    {READER(read_simple_sudoku), "grid ss sdk sdx pencilmarks qqwing"},
});

// The name, the writer, whether it holds entries and marks, and what stands between, before and after
// puzzles.
constexpr auto kOutputFormats = std::to_array<OutputFormat>({
    {"line", WRITER(append_givens)},
    {"grid", WRITER(append_grid), false, false, "\n"},
    {"sdm", WRITER(append_sdm)},
    {"sdk", WRITER(append_sadman), true, true, "\n"},
    {"ss", WRITER(append_simple_sudoku), true, true, "\n"},
    {"pencilmarks", WRITER(append_pencilmarks), true, true, "\n"},
    {"sukaku", WRITER(append_sukaku), false, true},
    {"hodoku", WRITER(append_hodoku), true, true},
    {"opensudoku", WRITER(append_opensudoku), true, true, "",
     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>nonet</name>\n", "</opensudoku>\n"},
    {"solo", WRITER(append_solo)},
    {"csv", WRITER(append_csv), false, false, "", "puzzle,box\n"},
    {"json", WRITER(append_json), true, true},
});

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
  throw Error(quote(name) + " is not a format that can be written: choose one of " + names);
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
