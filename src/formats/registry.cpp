// Every format. A new one is a file in kinds/ and a row here.
#include "formats/registry.hpp"

#include <algorithm>
#include <array>

#include "formats/cells.hpp"
#include "nonet/write.hpp"

namespace nonet {
namespace formats {

using Append = void(std::string& out, const Position& position);

// A function of kinds/, declared where it is used so that no header has to list it.
#define NONET_DECLARED(Type, name) \
  [] {                             \
    Type name;                     \
    return name;                   \
  }()
#define NONET_READER(name) NONET_DECLARED(Read, name)
#define NONET_WRITER(name) NONET_DECLARED(Append, name)

// Those with the clearest signs come first.
constexpr auto kInputKinds = std::to_array<InputKind>({
    {NONET_READER(read_sadman), "sdk"},
    {NONET_READER(read_opensudoku), "opensudoku"},
    {NONET_READER(read_table), "csv xlsx qqwing"},
    {NONET_READER(read_hodoku), "hodoku"},
    {NONET_READER(read_solo), "solo"},
    {NONET_READER(read_link), "link"},
    {NONET_READER(read_sukaku_rows), "sukaku"},
    {NONET_READER(read_line), "line sdm sukaku csv xlsx qqwing opensudoku"},
    {NONET_READER(read_sheet), "grid csv xlsx"},
    {NONET_READER(read_spaced), "grid"},
    {NONET_READER(read_simple_sudoku), "grid ss sdk sdx pencilmarks qqwing"},
});

// The name, the writer, whether it holds entries and marks, and what stands between, before and after
// puzzles.
constexpr auto kOutputFormats = std::to_array<OutputFormat>({
    {"line", NONET_WRITER(append_givens)},
    {"grid", NONET_WRITER(append_grid), false, false, "\n"},
    {"sdm", NONET_WRITER(append_sdm)},
    {"sdk", NONET_WRITER(append_sadman), true, true, "\n"},
    {"ss", NONET_WRITER(append_simple_sudoku), true, true, "\n"},
    {"pencilmarks", NONET_WRITER(append_pencilmarks), true, true, "\n"},
    {"sukaku", NONET_WRITER(append_sukaku), false, true},
    {"hodoku", NONET_WRITER(append_hodoku), true, true},
    {"opensudoku", NONET_WRITER(append_opensudoku), true, true, "",
     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>nonet</name>\n", "</opensudoku>\n"},
    {"solo", NONET_WRITER(append_solo)},
    {"csv", NONET_WRITER(append_csv), false, false, "", "puzzle,box\n"},
    {"json", NONET_WRITER(append_json), true, true},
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
