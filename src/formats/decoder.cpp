#include "formats/decoder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/cells.hpp"
#include "formats/variants/iss.hpp"
#include "formats/variants/jigsaw.hpp"
#include "formats/variants/killer.hpp"
#include "nonet/rules.hpp"

namespace nonet::formats {
namespace {

// What people call the common variants, in small letters without spaces.
constexpr std::string_view kVariantNames =
    "killer killercage cage jigsaw irregular diagonal sudokux xsudoku windoku hyper hypersudoku disjoint "
    "coloursudoku antiknight antiking nonconsecutive thermo thermometer arrow sandwich kropki renban whisper "
    "palindrome littlekiller constraint";

constexpr std::string_view kRulesWithoutCells = "x windoku disjoint anti-knight anti-king non-consecutive";

std::string letters_of(std::string_view text) {
  std::string letters = lower(text);
  std::erase_if(letters, [](char symbol) { return !is_letter(symbol); });
  return letters;
}

bool names_variant(std::string_view name) {
  const std::string letters = letters_of(name);
  const std::string_view one = std::string_view(letters).substr(0, letters.size() - letters.ends_with('s'));
  return letters == "regions" || is_among(one, kVariantNames);
}

}  // namespace

void refuse_named_variant(std::string_view text) {
  // These also turn up by chance, as in `narrow` and `sudoku.xyz`.
  constexpr std::string_view kVague = "cage hyper arrow constraint sudokux xsudoku";
  const std::string letters = letters_of(text);
  for (const std::string_view name : words(kVariantNames)) {
    if (is_among(name, kVague) ? letters.starts_with(name) : has(letters, name)) refuse_variant(name);
  }
}

std::size_t find_tails(std::string_view text) {
  for (std::size_t at = text.find('='); at != kNowhere; at = text.find('=', at + 1)) {
    if (at < 3 || !is_any(text[at - 1], "xstXST")) continue;
    const std::size_t start = text.find_last_of(" \t,;:#\"=", at - 1) + 1;
    if (is_among(lower(text.substr(start, at - start)), "box rules variant alphabet")) return start;
  }
  return text.size();
}

void Stated::read_tails(std::string_view text) {
  while (!(text = text.substr(find_tails(text))).empty()) {
    const char key = lower(text[0]) == 'v' ? 'r' : lower(text[0]);
    text.remove_prefix(text.find('=') + 1);
    const std::string_view value =
        text.substr(0, key == 'r' ? find_any(text, " \t\"") : find_any(text, " \t,;:#\""));
    if (key == 'r' && value.size() < text.size() &&
        (value.empty() ? text[0] == ' ' : is_any(value.back(), ",+")))
      throw Error("the rules after rules= must be written without spaces");
    if (key == 'b') shape = Shape::parse(value);
    if (key == 'a') alphabet = parse_alphabet(value);
    if (key == 'r') rules.append(rules.empty() ? "" : "+").append(value);
    text.remove_prefix(value.size());
  }
}

bool bears_on_rules(std::string_view name) {
  return is_among(name, "box rules variant type alphabet layout") || names_variant(name);
}

bool spells_rules(std::string_view value) {
  if (value.starts_with('.')) return has(value, '~') && starts_like_iss(value);
  return resembles_layout(value) || is_labelled_killer(value);
}

void Stated::read_field(std::string_view name, std::string_view value) {
  if (resembles_layout(value)) return read_tails(tails_of_layout(value));
  if (spells_rules(value))
    throw Error(quote(value) +
                " stands beside the puzzle; it must hold its own givens, and take the puzzle's place");
  const std::string word = lower(value);
  if (!bears_on_rules(name) || word.empty() || is_among(word, "0 false no none null [] {}")) return;
  if (name == "box") {
    // It may also number the boxes of a shelf.
    if (has(word, 'x')) shape = Shape::parse(value);
  } else if (name == "alphabet") {
    if (is_among(word, "1-g 0-f a-p 1-16")) alphabet = parse_alphabet(value);
  } else if (name == "rules" || (is_among(name, "variant type") && is_among(word, kRulesWithoutCells))) {
    const auto is_usual = [](std::string_view part) {
      return is_among(part, "normal standard classic sudoku rules apply");
    };
    if (!std::ranges::all_of(words(word, " ."), is_usual))
      rules.append(rules.empty() ? "" : "+").append(value);
  } else if (names_variant(name)) {
    throw Error("it has " + quote(name) + ", a rule in a form that nonet does not read");
  } else {
    refuse_named_variant(word);
  }
}

bool Decoder::allows(std::string_view formats) const {
  return options_.format.empty() || is_among(options_.format, formats);
}

void Decoder::doubt(Doubt kind, std::uint64_t line, const std::string& message) {
  const bool is_new = !std::exchange(doubted_[static_cast<int>(kind)], true);
  if (is_new && options_.on_doubt) options_.on_doubt(line, message);
}

std::optional<Shape> Decoder::shape_for(std::size_t cells, const Stated& stated) const {
  if (stated.rules.empty() && options_.rules.empty()) return Shape::for_cell_count(cells);
  for (int size = 4; size <= kMaxDigits; ++size) {
    if (std::cmp_equal(size * size, cells)) return Shape::for_variant(size);
  }
  return std::nullopt;
}

void Decoder::start(Record& record, std::size_t cells, const Stated& stated) {
  const std::optional<Shape> named = options_.shape ? options_.shape : stated.shape;
  const std::optional<Shape> shape = named ? named : shape_for(cells, stated);
  if (!shape) {
    const auto side = static_cast<std::size_t>(std::sqrt(cells));
    if (side > kMaxDigits && side * side == cells) refuse_size(side);
    const auto nearest = std::ranges::min(Shape::all(), {}, [&](Shape other) {
      return std::abs(other.cell_count() - static_cast<std::ptrdiff_t>(cells));
    });
    throw Error("it has " + counted(cells, "cell") + ", where a " + size_name(nearest.size()) +
                " puzzle has " + std::to_string(nearest.cell_count()));
  }
  if (std::cmp_not_equal(cells, shape->cell_count())) {
    throw Error("it has " + counted(cells, "cell") + ", where a puzzle with " + shape->name() +
                " boxes has " + std::to_string(shape->cell_count()));
  }
  record.position = Grid(*shape);
  record.shape_is_assumed = !named;
  add_rules(record.position, stated.rules);
}

void Decoder::add_rules(Position& position, std::string_view stated) {
  const bool has_had_them = position.variant && position.variant == rules_;
  if (stated.empty() && (options_.rules.empty() || has_had_them)) return;
  std::string spelt =
      std::string(stated) + (stated.empty() || options_.rules.empty() ? "" : "+") + options_.rules;
  if (position.variant) return add_clues(position, parse_clues(spelt, position.shape()));
  if (!rules_ || spelt != spelt_rules_ || rules_->shape() != position.shape()) {
    add_clues(position, parse_clues(spelt, position.shape()));
    rules_ = position.variant;
    spelt_rules_ = std::move(spelt);
  }
  position.variant = rules_;
}

void Decoder::notes(Record& record, const Candidates& notes, CellSet dead) {
  Position& position = record.position;
  const CellSet empty = position.shape().cells() - position.filled.filled_cells();
  CellSet noted = dead;
  for (const Cell cell : empty) {
    if (!notes[cell].empty()) noted.insert(cell);
  }
  if (noted.contains(empty)) {
    for (const Cell cell : empty) marks_of(position)[cell] = notes[cell];
  } else if (noted.intersects(empty)) {
    doubt(Doubt::notes, record.line,
          "only some empty cells have notes, so these are not taken as the candidates");
  }
}

}  // namespace nonet::formats
