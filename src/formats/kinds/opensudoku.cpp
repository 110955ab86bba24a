// The data of an OpenSudoku game: 81 digits or, once it has been played, `version: N` and then
// `value|notes|editable|` for each cell. The XML around it is unpacked before it gets here (nonet/files.hpp).
#include "formats/cells.hpp"

namespace nonet::formats {
namespace {

constexpr std::string_view kPrefix = "opensudoku:";
constexpr std::string_view kVersion = "version: ";
constexpr std::size_t kFieldsPerCell = 3;

// A list such as `1,2,` in version 1; later a number with a bit for each digit.
std::optional<DigitSet> parse_notes(std::string_view notes, int version) {
  if (notes == "-") return DigitSet();
  if (version == 1) return to_digits(notes, Shape(), ",");
  const int bits = to_int(notes).value_or(-1);
  if (bits < 0 || bits > Shape().digits().bits()) return std::nullopt;
  return DigitSet::from_bits(static_cast<std::uint16_t>(bits));
}

void decode_played(Context& context, Record& record, std::string_view data) {
  const auto parts = words(data);
  const auto version = parts.size() == 3 ? to_int(parts[1]) : std::nullopt;
  if (!version) throw Error("the game's data is not a version followed by cells");
  const auto fields = words(parts[2], "|");
  if (fields.size() != kFieldsPerCell * Shape().cell_count()) {
    throw Error("the game has " + counted(fields.size(), "field") + ", not three for each of 81 cells");
  }
  start_position(context, record, Shape().cell_count(), Shape());
  Position& position = record.position;
  for (const Cell cell : Shape().cells()) {
    const auto own = std::span(fields).subspan(kFieldsPerCell * cell.index());
    const int value = to_int(own[0]).value_or(-1);
    const auto notes = parse_notes(own[1], *version);
    if (value < 0 || value > Shape().size()) refuse_cell(Shape(), cell, own[0]);
    if (!notes) refuse_cell(Shape(), cell, own[1]);
    if (value == 0 && !notes->empty()) marks_of(position)[cell] = *notes;
    if (value != 0) position.filled.set(cell, Digit::from_value(value));
    if (value != 0 && own[2] == "0") position.givens.set(cell, Digit::from_value(value));
  }
}

}  // namespace

Outcome read_opensudoku(Context& context, std::string_view line, Record& record) {
  std::string_view text = trim(line);
  if (text.starts_with("<?xml") || text.starts_with("<opensudoku")) {
    throw FatalError("XML is read only as a whole file that starts with it");
  }
  if (text.starts_with(kPrefix)) {
    text.remove_prefix(kPrefix.size());
  } else if (!text.starts_with(kVersion) || !has(text, '|')) {
    return Outcome::foreign;
  }
  const std::size_t tail = std::min(text.find(" #"), text.size());
  record.tail = trim(text.substr(tail));
  const std::string_view data = trim(text.substr(0, tail));
  if (data.starts_with(kVersion)) {
    decode_played(context, record, data);
  } else {
    decode_symbols(context, record, data, Shape());
  }
  return Outcome::read;
}

void append_opensudoku(std::string& out, const Position& position) {
  require_9x9(position, "opensudoku");
  out += "  <game data=\"";
  if (!position.marks && position.filled == position.givens) {
    for (const int value : position.givens.values()) out += std::to_string(value);
  } else {
    out.append(kVersion) += "1&#10;";
    const Candidates candidates = position.candidates();
    const Candidates possible(position.filled);
    for (const Cell cell : Shape().cells()) {
      DigitSet noted;
      // No notes would mean that all is possible, so a cell with no candidate left notes what is not.
      if (position.marks && !position.filled.is_filled(cell)) {
        noted = candidates[cell].empty() ? Shape().digits() - possible[cell] : candidates[cell];
      }
      out += std::to_string(position.filled.values()[cell.index()]) + (noted.empty() ? "|-" : "|");
      for (const Digit digit : noted) out += {digit.symbol(), ','};
      out += position.givens.is_filled(cell) ? "|0|" : "|1|";
    }
  }
  out += "\"/>\n";
}

}  // namespace nonet::formats
