// Share links that carry their puzzle: as plain cells, or packed as SudokuWiki, Sudoku Exchange or nonet do.
#include "formats/cells.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/symbols.hpp"

namespace nonet::formats {
namespace {

constexpr std::size_t kCells = Shape().cell_count();

DigitSet to_mask(std::string_view text, int mask, Shape shape, Cell cell) {
  if (mask < 0 || mask > shape.digits().bits()) refuse_cell(shape, cell, text);
  return DigitSet::from_bits(static_cast<std::uint16_t>(mask));
}

// SudokuWiki has two characters a cell. After `S9B` they are in base 36: 1-9 is a given, 10-18 an entry, and
// the rest 18 plus the candidates. Before that they were in base 32: twice the candidates, plus 1 for a
// given.
void decode_pairs(std::string_view text, const Stated& stated, Decoder& decoder, Record& record) {
  const bool is_old = !text.starts_with("S9B");
  if (!is_old) text.remove_prefix(3);
  if (text.size() != 2 * kCells) throw Error("the SudokuWiki state is cut short, or too long");
  decoder.start(record, kCells, stated);
  Candidates notes;
  for (const Cell cell : Shape().cells()) {
    const std::string_view pair = text.substr(2 * cell.index(), 2);
    const int code = to_int(pair, is_old ? 32 : 36).value_or(-2);
    notes[cell] = to_mask(pair, is_old ? code >> 1 : code < 0 ? code : std::max(code - 18, 0), Shape(), cell);
    if (!is_old && code <= 18) place(record.position, cell, code > 9 ? code - 9 : code, code <= 9);
    if (is_old && notes[cell].size() == 1)
      place(record.position, cell, notes[cell].first().value(), code % 2 == 1);
  }
  decoder.notes(record, notes);
}

std::string unpack_exchange(std::string_view text) {
  const std::string cells = take_short_cells(text);
  return text.empty() ? cells : "";
}

void decode_own_progress(std::string_view link, Decoder& decoder, Position& position) {
  const Shape shape = position.shape();
  if (const std::string filled = parameter(link, "filled"); !filled.empty()) {
    Record state;
    decoder.symbols(state, filled, {shape, Alphabet::standard});
    set_state(position, state.position.filled);
  }
  // Gives each cell its number from a list in base 36, if the link has that.
  const auto read_list = [&](const std::string& key, const auto& take) {
    const std::string list = parameter(link, key);
    const auto numbers = words(list, "-");
    if (!numbers.empty() && std::ssize(numbers) != shape.cell_count())
      throw Error("the link's list '" + key + "' is cut short");
    for (int at = 0; at < std::ssize(numbers); ++at)
      take(Cell(at), numbers[at], to_int(numbers[at], 36).value_or(-1));
  };
  read_list("marks", [&](Cell cell, std::string_view text, int mask) {
    marks_of(position)[cell] = to_mask(text, mask, shape, cell);
  });
  read_list("struck", [&](Cell cell, std::string_view text, int mask) {
    marks_of(position)[cell] -= to_mask(text, mask, shape, cell);
  });
  read_list("digit", [&](Cell cell, std::string_view text, int digit) {
    if (digit < 0 || digit > shape.size()) refuse_cell(shape, cell, text);
    if (digit > 0 && !position.givens.is_filled(cell)) position.filled.set(cell, Digit::from_value(digit));
  });
}

}  // namespace

std::string without_escapes(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto code = text[at] == '%' ? to_int(text.substr(at + 1, 2), 16) : std::nullopt;
    plain += code ? static_cast<char>(*code) : text[at];
    at += code ? 2 : 0;
  }
  return plain;
}

std::string parameter(std::string_view link, std::string_view key) {
  for (const std::string_view part : words(link.substr(find_any(link, "?#")), "?#&")) {
    if (part.substr(std::min(key.size(), part.size()), 1) == "=" && lower(part.substr(0, key.size())) == key)
      return without_escapes(part.substr(key.size() + 1));
  }
  return "";
}

std::string take_short_cells(std::string_view& text) {
  constexpr std::string_view kCodes = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  std::string cells;
  for (; cells.size() < kCells && !text.empty() && has(kCodes, text[0]); text.remove_prefix(1))
    cells.append(1, kCodes[kCodes.find(text[0]) % 10]).append(kCodes.find(text[0]) / 10, '0');
  return cells;
}

void decode_sudokuwiki(std::string_view board, const Stated& stated, Decoder& decoder, Record& record) {
  if (board.size() == kCells) return decoder.symbols(record, board, stated);
  if (!board.starts_with("S9B") && board.size() != 2 * kCells)
    throw Error("the link carries neither 81 digits nor a state of a classic Sudoku");
  decode_pairs(board, stated, decoder, record);
}

std::string_view find_link(std::string_view line) {
  if (!has(line, '/')) return {};
  for (const std::string_view word : words(line, " \t<>\"()")) {
    const std::size_t scheme = word.find("://");
    if (scheme != kNowhere) return word.substr(std::min(word.rfind("http", scheme), scheme));
    const std::string_view host = word.substr(0, word.find('/'));
    const std::string_view domain = host.substr(host.rfind('.') + 1);
    if (host != word && domain != host && domain.size() > 1 && is_letter(host[0]) &&
        std::ranges::all_of(domain, is_letter) && !has_any(host, ",;:"))
      return word;
  }
  return {};
}

bool read_link(std::string_view line, Decoder& decoder, Record& record) {
  if (line.starts_with("S9B") && line.size() > kCells && !has_any(line.substr(0, kCells), " ,;")) {
    decode_pairs(line.substr(0, find_any(line, " \t,;")), {}, decoder, record);
    return true;
  }
  const std::string_view link = find_link(line);
  // After a puzzle, a link says where that comes from.
  const auto is_puzzle = [&](std::string_view word) { return decoder.resembles_puzzle(word); };
  if (link.empty() || std::ranges::any_of(words(line, " \t,;"),
                                          [&](auto word) { return !has(word, '/') && is_puzzle(word); }))
    return false;
  const auto parts = words(link, "/?&#=,;");
  const auto cells = std::ranges::find_if(
      parts, [&](std::string_view part) { return Shape::for_cell_count(part.size()) && is_puzzle(part); });
  const auto state =
      std::ranges::find_if(parts, [](std::string_view part) { return part.starts_with("SCv"); });
  if (state != parts.end()) return read_coach(*state, decoder, record);
  const std::string wiki = parameter(link, "bd");
  const std::string exchange = unpack_exchange(parameter(link, "s"));
  const std::string version = parameter(link, "v");
  const std::string own = version == "1" || version == "2" ? parameter(link, "givens") : "";
  if (cells == parts.end() && wiki.empty() && exchange.size() != kCells && own.empty()) return false;

  const std::string page = lower(link.substr(0, find_any(link, "?#")));
  Stated stated{.rules = parameter(link, "rules")};
  stated.read_field("box", parameter(link, "box"));
  if (has(page, "sudokux") || has(page, "sudoku-x") || has(page, "sudoku_x")) stated.rules = "x";
  if (has(page, "windoku")) stated.rules = "windoku";
  if (stated.rules.empty() || has(page, "killer") || has(page, "jigsaw")) refuse_named_variant(page);
  for (const char* key : {"variant", "type"}) stated.read_field(key, parameter(link, key));
  if (!own.empty()) {
    stated.alphabet = Alphabet::standard;
    decoder.symbols(record, own, stated);
    decode_own_progress(link, decoder, record.position);
  } else if (cells != parts.end() || wiki.empty()) {
    decoder.symbols(record, cells != parts.end() ? *cells : exchange, stated);
  } else {
    decode_sudokuwiki(wiki, stated, decoder, record);
  }
  record.tail = trim(line.substr(span_of(line, link).size()), " \t>\")");
  if (const auto others = words(find_link(record.tail), "/?&#=,;"); std::ranges::any_of(others, is_puzzle))
    throw Error("the line holds several links; give each its own line");
  return true;
}

}  // namespace nonet::formats
