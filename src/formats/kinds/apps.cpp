// The JSON of other apps. sudoku.coach shares it as `SCv7_32_`, then zlib's packing of it in base32hex.
#include <nlohmann/json.hpp>

#include "formats/cells.hpp"
#include "formats/host/host.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/symbols.hpp"

namespace nonet::formats {
namespace {

using Json = nlohmann::json;

std::string text_at(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

std::string from_base32(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char& symbol : text) {
    const std::optional<int> value = to_int({&symbol, 1}, 32);
    if (!value) throw Error("the sudoku.coach state has a stray " + quote({&symbol, 1}));
    bits = (bits & 0xFF) << 5 | *value;
    count += 5;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

}  // namespace

bool is_coach_object(const Json& object) {
  return object.contains("gridSize") && object.contains("givenDigits");
}

void read_coach_object(const Json& object, Decoder& decoder, Record& record) {
  for (const char* key : {"givenConstraints", "regions"}) {
    // No regions at all means no boxes.
    if (object.contains(key) && (!object[key].empty() || key[0] == 'r')) refuse_variant(key);
  }
  const Stated stated{.alphabet = Alphabet::standard};
  decoder.symbols(record, text_at(object, "givenDigits"), stated);
  Position& position = record.position;
  const Shape shape = position.shape();
  const std::string entered = text_at(object, "userDigits");
  const std::string noted = text_at(object, "userCellCandidates");
  const auto masks = words(noted, "-");
  if ((!entered.empty() && std::ssize(entered) != shape.cell_count()) ||
      (!masks.empty() && std::ssize(masks) != shape.cell_count()))
    throw Error("the sudoku.coach state has another number of entries or notes than of cells");
  Candidates notes(shape);
  for (const Cell cell : shape.cells()) {
    if (!entered.empty() && !position.givens.is_filled(cell))
      place(position, cell, value_of(entered[cell.index()]), false);
    // Bit d is the digit d.
    const int mask = masks.empty() ? 0 : to_int(masks[cell.index()]).value_or(-2) / 2;
    if (mask < 0 || mask > shape.digits().bits()) refuse_cell(shape, cell, masks[cell.index()]);
    notes[cell] = DigitSet::from_bits(static_cast<std::uint16_t>(mask));
  }
  decoder.notes(record, notes);
}

bool read_coach(std::string_view line, Decoder& decoder, Record& record) {
  constexpr std::string_view kPrefix = "SCv7_32_";
  if (!line.starts_with("SCv") || line.find('_') != 4) return false;
  if (!line.starts_with(kPrefix))
    throw Error("this state of sudoku.coach is of another version than 7; share it anew");
  const std::string_view state = line.substr(0, find_any(line, " \t,;"));
  const std::string text = inflated(from_base32(state.substr(kPrefix.size())), Lines::kLongestLine);
  const Json object = Json::parse(text, nullptr, false);
  if (!object.is_object()) throw Error("the sudoku.coach state is damaged");
  read_coach_object(object, decoder, record);
  record.tail = trim(line.substr(state.size()));
  return true;
}

bool is_gnome_object(const Json& object) {
  return object.contains("difficulty_category") && object.contains("cells");
}

void refuse_gnome_object(const Json& /*object*/, Decoder& /*decoder*/, Record& /*record*/) {
  throw Error(
      "this is a saved game of GNOME Sudoku, which nonet does not read; type its givens as a line or a grid");
}

}  // namespace nonet::formats
