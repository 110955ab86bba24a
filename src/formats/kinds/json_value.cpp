#include "formats/kinds/json_value.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/cells.hpp"
#include "formats/field.hpp"
#include "formats/json/writer.hpp"
#include "formats/names.hpp"
#include "formats/text/fields.hpp"
#include "nonet/json.hpp"

namespace nonet::formats {
namespace {

using Json = nlohmann::json;
constexpr int kLayoutVersion = 1;

// `Value` is Json, const or not.
template <class Value>
Value* find_key(Value& object, std::string_view names) {
  for (const std::string_view name : words(names)) {
    for (auto item = object.begin(); item != object.end(); ++item) {
      if (item.key().size() == name.size() && lower(item.key()) == name) return &*item;
    }
  }
  return nullptr;
}

std::string text_of(const Json* value) {
  if (value == nullptr || value->is_null()) return "";
  if (value->is_string()) return value->get<std::string>();
  return value->dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string token_of(const Json& value) { return without_fraction(trim(text_of(&value))); }

bool is_cell(const Json& value) {
  return value.is_primitive() && (!value.is_string() || value.get_ref<const std::string&>().size() < 4);
}

std::vector<std::string> cells_of(const Json& board) {
  std::vector<std::string> cells;
  for (std::size_t at = 0; at < board.size(); ++at) {
    const std::size_t before = cells.size();
    if (is_cell(board[0])) {
      cells.push_back(token_of(board[at]));
      continue;
    }
    if (board[at].is_array()) {
      for (const Json& cell : board[at]) cells.push_back(token_of(cell));
    } else {
      for (const char symbol : text_of(&board[at])) cells.emplace_back(1, symbol);
    }
    if (cells.size() - before != board.size()) {
      throw Error("row " + std::to_string(at + 1) + " has " + counted(cells.size() - before, "cell") +
                  ", but the board has " + counted(board.size(), "row"));
    }
  }
  return cells;
}

void decode_puzzle(Context& context, const Json& value, Record& record, std::optional<Shape> stated) {
  if (value.is_string()) return decode_field(context, record, value.get_ref<const std::string&>(), stated);
  if (!value.is_array())
    throw Error("the JSON has " + quote(value.is_null() ? "null" : text_of(&value)) +
                " in place of a puzzle");
  const std::vector<std::string> cells = cells_of(value);
  decode_tokens(context, record, std::vector<std::string_view>(cells.begin(), cells.end()), stated);
}

std::vector<Candidate> candidates_of(const Json* list, Shape shape) {
  std::vector<Candidate> candidates;
  if (list == nullptr) return candidates;
  for (const Json& item : *list) {
    const int digit = item.is_object() ? to_int(text_of(find_key(item, "digit"))).value_or(0) : 0;
    if (digit < 1 || digit > shape.size())
      throw Error(quote(text_of(&item)) + " is not a cell with a digit of this puzzle");
    candidates.push_back({shape.parse_cell(text_of(find_key(item, "cell"))), Digit::from_value(digit)});
  }
  return candidates;
}

void decode_progress(const Json& object, Position& position) {
  Grid state = position.filled;
  for (const auto [cell, digit] : candidates_of(find_key(object, "entries"), position.shape()))
    state.set(cell, digit);
  set_state(position, state);
  for (const auto [cell, digit] : candidates_of(find_key(object, "eliminated"), position.shape())) {
    marks_of(position)[cell].erase(digit);
  }
}

void decode_object(Context& context, const Json& object, const Json& puzzle, Record& record) {
  const std::string version = text_of(find_key(object, "nonet"));
  if (to_int(version) > kLayoutVersion) throw Error("it was written by a later release of nonet");
  decode_puzzle(context, puzzle, record, parse_box_field(text_of(find_key(object, "box"))));
  if (!version.empty()) decode_progress(object, record.position);
  if (!context.options.keep_text) return;
  const Json* rating = find_key(object, "er");
  if (rating != nullptr && rating->is_number()) record.tail = "ER=" + text_of(rating) + ' ';
  record.tail = trim(record.tail.append(text_of(find_key(object, "level difficulty"))));
}

Json* find_puzzle(const Context& context, Json& object) {
  if (Json* named = find_key(object, kPuzzleNames)) return named;
  // What `solve` writes holds nothing but the solution.
  Json* solution = find_key(object, kSolutionNames);
  if (solution != nullptr && find_key(object, "status input") != nullptr) return solution;
  for (Json& member : object) {
    const bool is_line = member.is_string() && Shape::for_cell_count(text_of(&member).size()) &&
                         resembles_puzzle(context, text_of(&member));
    const bool is_grid = member.is_array() && member.size() >= 4 && member[0].is_array() && is_board(member);
    if (&member != solution && (is_line || is_grid)) return &member;
  }
  return nullptr;
}

void refuse_other_rules(const Json& object) {
  const std::string type = lower(text_of(find_key(object, "variant type")));
  std::optional<std::string_view> variant = type == "x" ? "X" : variant_named(type);
  for (auto item = object.begin(); !variant && item != object.end(); ++item) {
    if (!item->empty() && *item != false) variant = variant_named(lower(item.key()));
  }
  if (variant) refuse_variant(*variant);
}

// The member that holds the puzzles of a wrapper such as {"data": [...]}, if just one can.
Json* find_contents(Json& object) {
  Json* found = nullptr;
  for (Json& member : object) {
    if (!member.is_structured() || member.empty()) continue;
    if (found != nullptr) return nullptr;
    found = &member;
  }
  return found;
}

}  // namespace

// Rows may be arrays or packed strings. Sixteen strings of 1-4 and blanks are rather sixteen 4x4 puzzles.
bool is_board(const Json& array) {
  if (array.empty() || is_cell(array[0])) return true;
  if (array[0].is_array())
    return array[0].size() <= kMaxDigits + 2 && !array[0].empty() && is_cell(array[0][0]);
  if (!array[0].is_string()) return false;
  const auto is_4x4 = [](const Json& row) { return has_only(text_of(&row), "01234."); };
  const std::size_t length = text_of(&array[0]).size();
  return length < kMaxDigits ||
         (length == kMaxDigits && array.size() == kMaxDigits && !std::ranges::all_of(array, is_4x4));
}

Json* decode_json(Context& context, Json& value, Record& record) {
  const auto is_puzzle = [](const Json& item) {
    return item.is_array() ? is_board(item) : !item.is_object();
  };
  if (is_puzzle(value)) {
    decode_puzzle(context, value, record, std::nullopt);
    return nullptr;
  }
  if (value.is_array()) return &value;
  refuse_other_rules(value);
  Json* found = find_puzzle(context, value);
  if (found != nullptr && is_puzzle(*found)) {
    decode_object(context, value, *found, record);
    return nullptr;
  }
  if (found == nullptr && find_key(value, kSolutionNames) == nullptr) found = find_contents(value);
  if (found == nullptr) throw Error(R"(the JSON object has no "puzzle" or "board")");
  return found;
}

void append_json(std::string& out, const Position& position) {
  nonet::append_json(out, position);
  out += '\n';
}

}  // namespace nonet::formats

namespace nonet {

void append_json(std::string& out, const Position& position) {
  std::vector<Candidate> entries;
  for (const Cell cell : formats::entries(position)) entries.push_back({cell, position.filled[cell]});
  formats::append_object(out, position.shape(), [&](formats::JsonWriter& json) {
    json.field("puzzle", position.givens);
    json.field("box", position.shape().name());
    if (!entries.empty()) json.field("entries", entries);
    if (const auto gone = formats::eliminations(position); !gone.empty()) json.field("eliminated", gone);
    json.field("nonet", formats::kLayoutVersion);
  });
}

}  // namespace nonet
