// Share links that carry the cells, such as those of SudokuWiki (`?bd=`) and Sudoku Exchange (`?s=`).
#include "formats/cells.hpp"
#include "formats/field.hpp"

namespace nonet::formats {

Outcome read_link(Context& context, std::string_view line, Record& record) {
  if (!has(line, '/')) return Outcome::foreign;
  const std::string_view text = trim(line, " \t<>\"");
  const std::string_view link = text.substr(0, find_any(text, kSpaces));
  const std::size_t slash = link.find('/');
  if (slash == kNowhere || !is_letter(link[0]) || has(link.substr(0, slash), ',')) return Outcome::foreign;
  const std::string page = lower(link.substr(0, find_any(link, "?#")));
  if (!page.starts_with("http") && !has(page.substr(0, slash), "sudoku")) return Outcome::foreign;

  const auto parts = words(link, "/?&#=");
  const auto cells = std::ranges::find_if(parts, [&](std::string_view part) {
    return Shape::for_cell_count(part.size()) && resembles_puzzle(context, part);
  });
  const bool names_puzzle = has(link, "bd=") || has(link, "?s=") || has(link, "&s=");
  // A link to anything else says where the puzzles come from.
  if (cells == parts.end() && !names_puzzle) return Outcome::foreign;
  if (has(page, "killer")) refuse_variant("killer");
  if (has(page, "jigsaw")) refuse_variant("jigsaw");
  if (has(page, "sudokux") || has(page, "sudoku-x") || has(page, "sudoku_x")) refuse_variant("X");
  if (cells == parts.end()) {
    throw Error(
        "the link does not carry 81 plain digits; have the site share the puzzle without packing or "
        "shortening it");
  }
  decode_symbols(context, record, *cells, find_box_tail(text));
  record.tail = trim(text.substr(link.size()));
  return Outcome::read;
}

}  // namespace nonet::formats
