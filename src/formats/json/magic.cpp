#include "formats/json/writer.hpp"
#include "nonet/json.hpp"

namespace nonet {
namespace {

using formats::append_object;
using formats::JsonWriter;

std::string number(magic::Integer value) {
  const bool fits = value == static_cast<std::int64_t>(value) || value == static_cast<std::uint64_t>(value);
  return fits ? magic::to_string(value) : '"' + magic::to_string(value) + '"';
}

}  // namespace

void append_json(std::string& out, const magic::Window& window) {
  append_object(out, {}, [&](JsonWriter& json) {
    json.field("size", window.size);
    json.field("cell", name_of(window.top_left));
    json.field("sum", JsonWriter::Raw{number(window.sum)});
  });
}

void append_json(std::string& out, const magic::Verdict& verdict) {
  append_object(out, {}, [&](JsonWriter& json) {
    json.field("magic", verdict.magic);
    json.field("normal", verdict.normal);
    json.field("sum", JsonWriter::Raw{verdict.magic ? number(verdict.sum) : "null"});
    json.field("pandiagonal", verdict.pandiagonal);
    json.field("associative", verdict.associative);
    json.field("square", verdict.square);
    json.objects("differing", verdict.differing, [&](const magic::Line& line) {
      json.field("line", name_of(line));
      json.field("sum", JsonWriter::Raw{number(line.sum)});
      json.field("expected", JsonWriter::Raw{number(verdict.sum)});
    });
  });
}

void append_json(std::string& out, const magic::Matrix& grid) {
  out += R"({"grid":[)";
  for (std::size_t row = 0; row < grid.rows; ++row) {
    out += row == 0 ? "[" : ",[";
    for (std::size_t column = 0; column < grid.columns; ++column)
      out.append(column == 0 ? "" : ",").append(number(grid.at(row, column)));
    out += ']';
  }
  out += "]}";
}

}  // namespace nonet
