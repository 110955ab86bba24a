#include "formats/documents/json_puzzles.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/cells.hpp"
#include "formats/json/position.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/text/fields.hpp"
#include "formats/text/row.hpp"
#include "nonet/json.hpp"

namespace nonet::formats {
namespace {

using Json = nlohmann::json;

const Json* find_key(const Json& object, std::string_view names) {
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

std::string token_of(const Json& value) {
  if (value.is_number_unsigned()) return std::to_string(value.get<std::uint64_t>());
  return without_fraction(trim(to_plain(text_of(&value))));
}

bool is_cell(const Json& value) {
  return value.is_primitive() && (!value.is_string() || value.get_ref<const std::string&>().size() < 4);
}

// Rows may be arrays or packed strings. Sixteen strings of 1-4 and blanks are rather sixteen 4x4 puzzles.
bool is_board(const Json& array) {
  if (array.empty() || is_cell(array[0])) return true;
  if (array[0].is_array()) {
    // The rows of a table may start with a number too.
    const auto is_long = [](const Json& item) {
      return item.is_string() && text_of(&item).size() >= kMaxDigits;
    };
    return array[0].size() <= kMaxDigits + 2 && !array[0].empty() && is_cell(array[0][0]) &&
           std::ranges::none_of(array[0], is_long);
  }
  if (!array[0].is_string()) return false;
  const auto is_4x4 = [](const Json& row) { return has_only(text_of(&row), "01234."); };
  const std::size_t length = text_of(&array[0]).size();
  return length < kMaxDigits ||
         (length == kMaxDigits && array.size() == kMaxDigits && !std::ranges::all_of(array, is_4x4));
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
      for (const char symbol : to_plain(text_of(&board[at]))) cells.emplace_back(1, symbol);
    }
    if (cells.size() - before != board.size()) {
      throw Error("row " + std::to_string(at + 1) + " has " + counted(cells.size() - before, "cell") +
                  ", but the board has " + counted(board.size(), "row"));
    }
  }
  return cells;
}

void decode_puzzle(const Json& value, const Stated& stated, Decoder& decoder, Record& record) {
  if (value.is_string()) return decoder.field(record, value.get_ref<const std::string&>(), stated);
  if (!value.is_array() || !is_board(value))
    throw Error("the JSON has " + quote(value.is_null() ? "null" : text_of(&value)) +
                " in place of a puzzle");
  const std::vector<std::string> cells = cells_of(value);
  decoder.tokens(record, std::vector<std::string_view>(cells.begin(), cells.end()), stated);
}

Holds holds(const Json& value, const Decoder& decoder) {
  if (value.is_string()) return decoder.holds(value.get_ref<const std::string&>());
  if (!value.is_array() || value.size() < 4 || !is_board(value)) return Holds::nothing;
  const bool has_rows = value[0].is_array() && value[0].size() >= 4 && value.size() <= kMaxDigits + 2;
  if (!has_rows && !Shape::for_cell_count(value.size()) && !value[0].is_string()) return Holds::nothing;
  try {
    Record record;
    Decoder trial({.shape = decoder.options().shape, .rules = decoder.options().rules});
    decode_puzzle(value, {}, trial, record);
    return record.position.filled.is_full() ? Holds::full_grid : Holds::puzzle;
  } catch (const Error&) {
    return has_rows || std::ssize(value) == Shape().cell_count() ? Holds::damaged_puzzle : Holds::nothing;
  }
}

// For the value of a key such as "puzzle", which may also be a title or a list.
bool is_meant_as_puzzle(const Json& value, const Decoder& decoder) {
  if (!value.is_string()) return value.is_array() && !value.empty() && is_board(value);
  const auto& text = value.get_ref<const std::string&>();
  return decoder.resembles_puzzle(text) || decoder.holds(text) != Holds::nothing;
}

// The member that is an object's one puzzle: by its name, or else by being the only one with blanks.
const Json* find_puzzle(const Json& object, const Decoder& decoder) {
  const Json* named = find_key(object, kPuzzleNames);
  if (named != nullptr && is_meant_as_puzzle(*named, decoder)) return named;
  // What `solve` writes holds nothing but the solution.
  const Json* solution = find_key(object, kSolutionNames);
  if (solution != nullptr && find_key(object, "status input") != nullptr) return solution;
  const Json* found = nullptr;
  Holds best = Holds::nothing;
  int full_grids = 0;
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (is_among(lower(item.key()), kSolutionNames)) continue;
    const Holds own = holds(*item, decoder);
    if (own > Holds::full_grid && best > Holds::full_grid) return nullptr;
    full_grids += own == Holds::full_grid;
    if (own > best) std::tie(found, best) = std::pair(&*item, own);
  }
  if (best == Holds::full_grid && full_grids > 1) return nullptr;
  return found != nullptr || named == nullptr || !named->is_string() ? found : named;
}

}  // namespace

const Json* find_in_row(const Json& row, const Decoder& decoder) {
  if (!row.is_array() || row.size() > kMaxDigits || !std::ranges::all_of(row, &Json::is_primitive))
    return nullptr;
  const Json* found = nullptr;
  for (const Json& item : row) {
    if (holds(item, decoder) > Holds::full_grid && std::exchange(found, &item) != nullptr) return nullptr;
  }
  return found;
}

JsonRole role_of(const Json& value, const std::optional<std::string>& key, const Decoder& decoder) {
  if (key && is_among(*key, kSolutionNames)) return JsonRole::other;
  if (value.is_object()) {
    if (find_json_kind(value) != nullptr || is_position_json(value)) return JsonRole::record;
    const Json* named = find_key(value, kPuzzleNames);
    if (named != nullptr && is_meant_as_puzzle(*named, decoder)) return JsonRole::record;
    const Json* own = find_puzzle(value, decoder);
    for (auto item = value.begin(); item != value.end(); ++item) {
      if (&*item != own && role_of(*item, lower(item.key()), decoder) != JsonRole::other)
        return JsonRole::holder;
    }
    return own != nullptr ? JsonRole::record : JsonRole::other;
  }
  if (!value.is_array() || is_board(value)) {
    const Holds least = key ? Holds::damaged_puzzle : Holds::full_grid;
    return holds(value, decoder) >= least ? JsonRole::record : JsonRole::other;
  }
  const auto has_record = [&](const Json& item) {
    return find_in_row(item, decoder) != nullptr || role_of(item, std::nullopt, decoder) != JsonRole::other;
  };
  const bool is_named = key && is_among(*key, kPuzzleNames);
  return is_named || std::ranges::any_of(value, has_record) ? JsonRole::holder : JsonRole::other;
}

void read_json_rules(const Json& object, Stated& stated, const Json* puzzle) {
  for (auto item = object.begin(); item != object.end(); ++item) {
    const std::string name = lower(item.key());
    const bool is_beside = puzzle != nullptr && &*item != puzzle && item->is_string();
    if (bears_on_rules(name) ? &*item != puzzle
                             : is_beside && spells_rules(item->get_ref<const std::string&>()))
      stated.read_field(name, text_of(&*item));
  }
}

void read_json_record(const Json& value, Stated stated, Decoder& decoder, Record& record) {
  if (!value.is_object()) return decode_puzzle(value, stated, decoder, record);
  if (const JsonKind* kind = find_json_kind(value)) return kind->read(value, decoder, record);
  if (is_position_json(value)) {
    read_json_rules(value, stated);
    Json own = value;
    if (const auto asked = decoder.options().shape) own["box"] = asked->name();
    record.position = position_from_json(own, stated.shape);
    decoder.add_rules(record.position, stated.rules);
  } else {
    const Json* puzzle = find_puzzle(value, decoder);
    read_json_rules(value, stated, puzzle);
    if (puzzle == nullptr) throw Error(R"(the JSON object has no "puzzle" or "board")");
    decode_puzzle(*puzzle, stated, decoder, record);
  }
  if (!decoder.options().keep_text) return;
  const Json* rating = find_key(value, "er");
  record.tail = rating != nullptr && rating->is_number() ? "ER=" + text_of(rating) + ' ' : "";
  record.tail = std::string(trim(record.tail.append(text_of(find_key(value, "level difficulty")))));
}

void append_json(std::string& out, const Position& position) {
  nonet::append_json(out, position);
  out += '\n';
}

}  // namespace nonet::formats
