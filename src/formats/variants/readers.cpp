// The variant formats as rows of the registry.
#include "formats/variants/readers.hpp"

#include <algorithm>
#include <utility>

#include "formats/cells.hpp"
#include "formats/variants/fpuzzles.hpp"
#include "formats/variants/iss.hpp"
#include "formats/variants/jigsaw.hpp"
#include "formats/variants/killer.hpp"
#include "formats/variants/links.hpp"

namespace nonet::formats {
namespace {

bool follows_puzzle(std::string_view part, std::string_view line, const Decoder& decoder) {
  const auto is_puzzle = [&](std::string_view word) { return decoder.resembles_puzzle(word); };
  return std::ranges::any_of(words({line.data(), part.data()}, " \t,;"), is_puzzle);
}

}  // namespace

void store(Imported imported, const Decoder& decoder, Record& record) {
  const Shape shape = imported.position.shape();
  if (const std::optional<Shape> asked = decoder.options().shape; asked && *asked != shape) {
    throw Error("the puzzle states its own grid, a " + size_name(shape.size()) + " that does not have " +
                asked->name() + " boxes");
  }
  record.position = std::move(imported.position);
  record.shape_is_assumed = false;
  record.caveat = std::move(imported.caveat);
  record.tail = std::move(imported.title);
  std::ranges::replace_if(record.tail, [](unsigned char symbol) { return symbol < ' '; }, ' ');
}

bool read_iss_line(std::string_view line, Decoder& decoder, Record& record) {
  if (!has(line, '~') && !starts_like_iss(line)) return false;
  // A name may stand before it.
  for (std::size_t at = 0; at < line.size(); at += find_any(line.substr(at), " \t,;") + 1) {
    const std::string_view word = line.substr(at, find_any(line.substr(at), " \t,;"));
    if (!starts_like_iss(word) || (at > 0 && !has(word, '~'))) continue;
    if (follows_puzzle(word, line, decoder))
      throw Error("an ISS string must hold its own givens, and not follow them");
    store({read_iss(line.substr(at))}, decoder, record);
    return true;
  }
  return false;
}

bool read_killer_line(std::string_view line, Decoder& decoder, Record& record) {
  if (!has_any(line, ":<>^+=")) return false;
  // A comma may be a pointer.
  for (const std::string_view word :
       has(line, ":k:") || has(line, "SumoCue") ? words(line, " \t,;\"") : words(line)) {
    std::optional<Position> position = read_killer(word);
    if (!position) continue;
    if (follows_puzzle(word, line, decoder))
      throw Error("a killer line has no givens, so the cells before it would be lost");
    store({std::move(*position), std::string(trim(line.substr(span_of(line, word).size())))}, decoder,
          record);
    return true;
  }
  return false;
}

void read_jigsaw(const JigsawLine& line, Decoder& decoder, Record& record) {
  const Shape shape = shape_of_layout(line.layout);
  record.position = Grid(shape);
  if (!line.cells.empty()) decoder.symbols(record, line.cells, {.shape = shape});
  // Files often hold many puzzles of one layout.
  auto& [layout, blank] = decoder.last_jigsaw;
  if (layout != line.layout) {
    Draft draft(shape);
    set_layout(draft, line.layout);
    blank = std::move(draft).finish();
    layout = line.layout;
  }
  store({{Grid(blank.shape(), record.position.givens.values()), blank.variant}, std::string(line.tail)},
        decoder, record);
}

bool read_jigsaw_line(std::string_view line, Decoder& decoder, Record& record) {
  const std::optional<JigsawLine> jigsaw = find_jigsaw(line);
  if (jigsaw) read_jigsaw(*jigsaw, decoder, record);
  return jigsaw.has_value();
}

bool read_link_to_variant(std::string_view line, Decoder& decoder, Record& record) {
  const std::string_view link = find_link(line);
  const std::string_view before = link.empty() ? "" : line.substr(0, link.data() - line.data());
  // After a puzzle, a link says where that comes from.
  if (!link.empty() && follows_puzzle(link, line, decoder)) return false;
  if (read_sudokuwiki_variant(link, decoder, record)) return true;
  // A payload may hold spaces, so it is read from the rest of the line.
  std::optional<Imported> imported = read_variant_link(line.substr(before.size()));
  if (!imported) {
    if (link.size() + 2 >= line.size()) refuse_key_to_server(link);
    return false;
  }
  const std::string_view next = find_link(line.substr(before.size() + link.size()));
  if (!link.empty() && has(next, "://") && read_variant_link(next))
    throw Error("the line holds several links; give each its own line");
  store(std::move(*imported), decoder, record);
  return true;
}

void read_fpuzzles_object(const nlohmann::json& object, Decoder& decoder, Record& record) {
  store(read_fpuzzles(object), decoder, record);
}

}  // namespace nonet::formats
