#include "formats/json/writer.hpp"

#include <array>

namespace nonet::formats {

void JsonWriter::fields(Candidate candidate) {
  field("cell", candidate.cell);
  field("digit", candidate.digit.value());
}

void JsonWriter::put(std::string_view text) {
  // An empty view may point nowhere, which the writer refuses.
  writer_.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

void JsonWriter::put(const Raw& raw) {
  writer_.RawValue(raw.json.data(), raw.json.size(), rapidjson::kObjectType);
}

void JsonWriter::put(double number) { writer_.Double(number); }

void JsonWriter::put(Cell cell) { put(shape_.name_of(cell)); }

void JsonWriter::put(Candidate candidate) {
  put([&] { fields(candidate); });
}

void JsonWriter::put(Clash clash) { put(std::array{clash.first, clash.second}); }

void JsonWriter::put(const Grid& grid) { put(grid.line()); }

}  // namespace nonet::formats
