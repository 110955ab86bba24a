// A grid drawn row under row, with or without borders.
#include "formats/kinds/grid.hpp"

#include <algorithm>
#include <utility>

#include "formats/cells.hpp"
#include "formats/symbols.hpp"

namespace nonet::formats {
namespace {

// The fields, words or characters of a line, if it can be a row of anything.
std::vector<std::string_view> signs_of(std::string_view line) {
  std::vector<std::string_view> signs = words(line, " \t,;|+");
  for (const char separator : {'\t', ',', ';'}) {
    if (std::ranges::count(line, separator) >= 3) signs = split(trim(line, " "), separator);
  }
  // Each row of a 25x25 may end with a separator.
  if (signs.size() == 26 && signs.back().empty()) signs.pop_back();
  const auto is_sign = [](std::string_view sign) { return trim(sign).size() <= (is_ascii(sign) ? 2 : 4); };
  if (signs.size() > 3 && std::ranges::all_of(signs, is_sign)) return signs;
  std::vector<std::string_view> characters;
  for (std::string_view word : signs) {
    if (signs.size() > 5 || (is_ascii(line) && word.size() != signs[0].size())) return {};
    for (; !word.empty(); word.remove_prefix(characters.back().size()))
      characters.push_back(word.substr(0, character_length(word)));
  }
  return characters;
}

}  // namespace

// One line cannot say whether `*` is a border, whether `---------` is an empty row, or whether `1 2 3 ...`
// names the columns. So each way to see the lines is tried in turn, and must account for all of them.
bool read_drawn(const Place& place, Lines& lines, Decoder& decoder, Record& record) {
  const bool has_letters = decoder.options().alphabet == Alphabet::letters;
  const Block plain(lines, place, {.style = {.has_letters = has_letters}});
  const bool has_heading = plain.is_grid() && plain.starts_with_heading();
  for (const bool skips_first_row : {true, false}) {
    if (skips_first_row && !has_heading) continue;
    if (!skips_first_row && plain.is_sound()) break;
    for (View view : {View{}, View{.keeps_bare_rows = true}, View{.style = {.stars_are_borders = true}},
                      View{.style = {.has_label = true}}, View{.has_remarks = true}}) {
      view.skips_first_row = skips_first_row;
      view.style.has_letters = has_letters;
      const Block block(lines, place, view);
      if (!block.is_sound() || (skips_first_row && !block.stands_alone())) continue;
      // What stands above it, unless that names the columns, must pass for a title.
      if (skips_first_row && !plain.starts_with_names()) return false;
      block.read(decoder, record);
      return true;
    }
  }
  if (plain.is_grid()) plain.read(decoder, record);
  return plain.is_grid();
}

bool read_grid(std::string_view line, const Place& place, Lines& lines, Decoder& decoder, Record& record) {
  if (decoder.allows("grid csv xlsx") && read_sheet(line, place, lines, decoder, record)) return true;
  if (decoder.allows("grid") && read_spaced(place, lines, decoder, record)) return true;
  if (!decoder.allows("grid ss sdk sdx pencilmarks qqwing") || !read_drawn(place, lines, decoder, record))
    return false;
  if (record.position.shape() == Shape()) read_progress(lines, decoder, record.position);
  return true;
}

void refuse_square(std::string_view line, Lines& lines, std::size_t smallest, std::size_t largest) {
  if (line.size() < smallest || line.size() > 8 * largest || is_rule(line)) return;
  if (line.size() > largest && has_only(line, kCellSymbols)) return;
  const std::size_t size = signs_of(line).size();
  if (size < smallest || size > largest) return;
  // A long run of packed cells is a puzzle, and larger grids come in few sizes.
  if (size > kMaxDigits && size != 25 && (line.size() < 2 * size - 1 || (size % 4 != 0 && size != 49)))
    return;
  Lines::Peek peek(lines);
  std::string stray;
  std::size_t odd_rows = 0;
  std::size_t rules = 0;
  std::string row(line);
  for (std::size_t count = 1;; ++count) {
    const auto signs = signs_of(row);
    if (signs.size() != size) return;
    const int most = size > 9 ? kMaxDigits : 9;
    const auto is_stray = [&](std::string_view sign) {
      sign = trim(sign);
      return sign.size() == 1 ? value_of(sign[0]) > most
                              : to_int(sign).value_or(most + 1) > most && !sign.empty();
    };
    const auto odd = std::ranges::find_if(signs, is_stray);
    if (odd != signs.end() && stray.empty()) stray = *odd;
    odd_rows += odd != signs.end();
    if (count == size) break;
    if (count > 2 && odd_rows == 0) return;
    do {
      const auto next = lines.take_if_sent();
      if (!next || ++rules > 3 * size) return;
      row = to_plain(*next);
    } while (trim(row).empty() || (is_rule(row) && signs_of(row).size() != size));
  }
  if (2 * odd_rows <= size) return;
  peek.keep();
  if (size > kMaxDigits) refuse_size(size);
  throw Error("the grid holds a stray " + quote(stray) + ", which is no digit or blank of a " +
              size_name(size) + " puzzle");
}

}  // namespace nonet::formats
