// Every format. A new one is a file in kinds/ and a row here.
#include <algorithm>
#include <array>

#include "formats/cells.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/variants/fpuzzles.hpp"
#include "formats/variants/iss.hpp"
#include "formats/variants/links.hpp"
#include "formats/variants/readers.hpp"
#include "grid/sort.hpp"
#include "nonet/rules.hpp"
#include "nonet/write.hpp"

namespace nonet {
namespace formats {
namespace {

template <class Read>
struct InputFormat {
  /// The values of `ReadOptions::format` that it serves, with spaces between them.
  std::string_view names;
  Read* read;
};

// In each table, those with the clearest signs come first.
constexpr auto kOneLineFormats = std::to_array<InputFormat<ReadLine>>({
    {"iss", read_iss_line},
    {"killer", read_killer_line},
    {"jigsaw", read_jigsaw_line},
    {"sudokupad fpuzzles iss link", read_link_to_variant},
    {"opensudoku", read_opensudoku},
    {"hodoku line", read_hodoku},
    {"solo", read_solo},
    {"link", read_coach},
    {"link", read_link},
});

constexpr auto kBlockFormats = std::to_array<InputFormat<ReadBlock>>({
    {"sdk", read_sadman},
    {"solo", read_solo_save},
    {"sukaku", read_sukaku_rows},
});

constexpr auto kJsonKinds = std::to_array<JsonKind>({
    {is_fpuzzles, read_fpuzzles_object},
    {is_coach_object, read_coach_object},
    {is_gnome_object, refuse_gnome_object},
});

template <Write* append>
void classic(std::string& out, const Position& position) {
  require_classic(position, "this format");
  append(out, position);
}

// The name, the writer, whether it holds entries and marks, and what stands between, before and after
// puzzles.
constexpr auto kOutputFormats = std::to_array<OutputFormat>({
    {"line", append_givens},
    {"grid", classic<append_grid>, false, false, "\n"},
    {"sdm", classic<append_sdm>},
    {"sdk", classic<append_sadman>, true, true, "\n"},
    {"ss", classic<append_simple_sudoku>, true, true, "\n"},
    {"pencilmarks", classic<append_pencilmarks>, true, true, "\n"},
    {"sukaku", append_sukaku, false, true},
    {"hodoku", classic<append_hodoku>, true, true},
    // Without a version the app would drop the games that have progress.
    {"opensudoku", classic<append_opensudoku>, true, true, "",
     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n  <folder name=\"nonet\" "
     "created=\"0\">\n",
     "  </folder>\n</opensudoku>\n"},
    {"solo", classic<append_solo>},
    {"fpuzzles", append_fpuzzles, true, true},
    {"sudokupad", append_sudokupad, true, true},
    {"iss", append_iss, false, true},
    {"csv", append_csv, false, false, "", "puzzle,box\n"},
    {"json", append_json, true, true},
});

}  // namespace

bool read_one_line(std::string_view line, Decoder& decoder, Record& record) {
  // A spreadsheet puts quotes around a lone field that has commas.
  if (line.size() > 2 && is_any(line[0], "\"`") && line.find(line[0], 1) + 1 == line.size())
    line = line.substr(1, line.size() - 2);
  const std::size_t tails = find_tails(line);
  const bool has_tails = tails < line.size() && tails > 0 && is_any(line[tails - 1], " \t");
  const std::string_view text = has_tails ? trim(line.substr(0, tails)) : line;
  const auto reads = [&](const auto& format) {
    return (decoder.allows(format.names) || decoder.allows("csv xlsx json")) &&
           format.read(text, decoder, record);
  };
  if (std::ranges::none_of(kOneLineFormats, reads)) return false;
  if (!has_tails) return true;
  Stated stated;
  stated.read_tails(line.substr(tails));
  if (stated.shape && !decoder.options().shape && stated.shape != record.position.shape()) {
    Decoder shaped({.shape = stated.shape});
    read_one_line(text, shaped, record);
  }
  decoder.add_rules(record.position, stated.rules);
  return true;
}

bool is_one_line_format(std::string_view line, const Decoder& decoder) try {
  Decoder trial({.rules = decoder.options().rules});
  Record record;
  return read_one_line(trim(line), trial, record);
} catch (const Error&) {
  return true;
}

bool read_block(std::string_view line, Lines& lines, Decoder& decoder, Record& record) {
  const Lines::Mark after = lines.mark();
  for (const auto& format : kBlockFormats) {
    if (decoder.allows(format.names) && format.read(line, lines, decoder, record)) return true;
    lines.return_to(after);
  }
  return false;
}

const JsonKind* find_json_kind(const nlohmann::json& object) {
  const auto* kind =
      std::ranges::find_if(kJsonKinds, [&](const JsonKind& row) { return row.recognises(object); });
  return kind == kJsonKinds.end() ? nullptr : kind;
}

}  // namespace formats

std::vector<std::string_view> input_formats() {
  auto names = formats::words("csv fpuzzles grid json line npy pencilmarks qqwing sdm sdx ss xlsx");
  for (const auto& format : formats::kOneLineFormats) names.push_back(formats::words(format.names)[0]);
  for (const auto& format : formats::kBlockFormats) names.push_back(format.names);
  sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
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
