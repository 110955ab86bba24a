#include "formats/json/writer.hpp"

#include <array>

namespace nonet::formats {

void JsonWriter::fields(Candidate candidate) {
  field("cell", candidate.cell);
  field("digit", candidate.digit.value());
}

void JsonWriter::put_word(std::string_view word) {
  char* const room = writer_.reserve(word.size() + 2);
  room[0] = room[word.size() + 1] = '"';
  word.copy(room + 1, word.size());
}

void JsonWriter::put(std::string_view text) {
  // An empty view may point nowhere, which the writer refuses.
  writer_.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

void JsonWriter::put(const Raw& raw) { raw.json.copy(writer_.reserve(raw.json.size()), raw.json.size()); }

void JsonWriter::put(double number) { writer_.Double(number); }

void JsonWriter::put(Cell cell) { put_word(shape_.name_of(cell)); }

void JsonWriter::put(Candidate candidate) {
  put([&] { fields(candidate); });
}

void JsonWriter::put(Clash clash) { put(std::array{clash.first, clash.second}); }

void JsonWriter::put(const Grid& grid) { put_word(grid.line()); }

}  // namespace nonet::formats
