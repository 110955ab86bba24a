// JSON: a board as nested or flat arrays, an object that holds one, a list of either, or one value a line.
#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "formats/cells.hpp"
#include "formats/kinds/kinds.hpp"
#include "formats/symbols.hpp"
#include "formats/text/json_extent.hpp"
#include "nonet/json/formats.hpp"

namespace nonet::formats {
namespace {

using Json = nlohmann::json;
constexpr int kLayoutVersion = 1;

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
  std::string text(trim(text_of(&value)));
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

bool is_cell(const Json& value) {
  return value.is_primitive() && (!value.is_string() || value.get_ref<const std::string&>().size() < 4);
}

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
  decode_tokens(context, record, cells_of(value), stated);
}

std::vector<Candidate> candidates_of(const Json* list, Shape shape) {
  std::vector<Candidate> candidates;
  if (list == nullptr) return candidates;
  for (const Json& item : *list) {
    const int digit = item.is_object() ? to_int(text_of(find_key(item, "digit"))).value_or(0) : 0;
    if (digit < 1 || digit > shape.size())
      throw Error(quote(text_of(&item)) + " is not a cell with a digit of this puzzle");
    candidates.push_back(
        {shape.parse_cell(text_of(find_key(item, "cell")).substr(0, 8)), Digit::from_value(digit)});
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
  const std::string box = text_of(find_key(object, "box"));
  decode_puzzle(context, puzzle, record,
                has(box, 'x') ? std::optional(Shape::parse(box.substr(0, 8))) : std::nullopt);
  if (!version.empty()) decode_progress(object, record.position);
  if (!context.options.keep_text) return;
  const Json* rating = find_key(object, "er");
  if (rating != nullptr && rating->is_number()) record.tail = "ER=" + text_of(rating) + ' ';
  record.tail = trim(record.tail.append(text_of(find_key(object, "level difficulty"))));
}

void refuse_other_rules(const Json& object) {
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (!item->empty() && *item != false) refuse_variant_field(lower(item.key()));
  }
  const std::string variant = lower(text_of(find_key(object, "variant type")));
  refuse_variant_field(variant == "x" ? "diagonal" : variant);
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

Json parse(std::string_view text) {
  // Python writes its lists with single quotes and None.
  std::string mended;
  if (!has(text, '"')) {
    mended = text;
    std::ranges::replace(mended, '\'', '"');
    for (std::size_t at = 0; (at = mended.find("None", at)) != kNowhere;) mended.replace(at, 4, "null");
    text = mended;
  }
  try {
    return Json::parse(text, nullptr, true, true);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    const std::string_view cause = message.substr(message.find("] ") + 2);
    throw Error("it is not valid JSON: " +
                std::string(cause.substr(0, std::min(cause.find("; last read"), std::size_t{160}))));
  }
}

// One top-level value. A long list is parsed an item at a time.
class Document {
 public:
  explicit Document(bool is_long_list) : in_list_(is_long_list) {}

  bool is_done() const { return pending_.empty() && !in_list_; }

  void take_value(Lines& lines, std::size_t length) {
    const std::string_view text = lines.buffered().substr(0, length);
    line_ = lines.number();
    lines.skip(length, std::ranges::count(text, '\n'));
    pending_.push_back(parse(text));
  }

  Outcome next(Context& context, Record& record) {
    if (pending_.empty() && !take_item(context.lines, record)) return Outcome::skipped;
    record.line = line_;
    Json value = std::move(pending_.back());
    pending_.pop_back();
    if (value.is_object()) return open_object(context, value, record);
    if (value.is_array() && !is_board(value)) return put_back(value);
    decode_puzzle(context, value, record, std::nullopt);
    return Outcome::read;
  }

 private:
  Outcome put_back(Json& value) {
    if (!value.is_array() || is_board(value)) {
      pending_.push_back(std::move(value));
    } else {
      pending_.insert(pending_.end(), std::make_move_iterator(value.rbegin()),
                      std::make_move_iterator(value.rend()));
    }
    return Outcome::skipped;
  }

  Outcome open_object(Context& context, Json& object, Record& record) {
    refuse_other_rules(object);
    const Json* puzzle = find_key(object, kPuzzleNames);
    if (puzzle == nullptr) puzzle = find_key(object, kSolutionNames);
    if (puzzle != nullptr && !puzzle->is_object() && (!puzzle->is_array() || is_board(*puzzle))) {
      decode_object(context, object, *puzzle, record);
      return Outcome::read;
    }
    Json contents = puzzle != nullptr ? *puzzle : Json();
    if (Json* only = puzzle == nullptr ? find_contents(object) : nullptr) contents = std::move(*only);
    if (contents.is_null()) throw Error("the JSON object has no \"puzzle\" or \"board\"");
    return put_back(contents);
  }

  bool take_item(Lines& lines, Record& record) {
    if (lines.buffered().empty() && !lines.read_more()) {
      in_list_ = false;
      throw Error("the JSON list is not closed, so it may have been cut short");
    }
    const std::string_view text = lines.buffered();
    const std::size_t gap = std::min(text.find_first_not_of(", \t\r\n"), text.size());
    lines.skip(gap, std::ranges::count(text.substr(0, gap), '\n'));
    if (gap == text.size()) return false;
    record.line = lines.number();
    if (text[gap] == ']') {
      lines.skip(1, 0);
      return in_list_ = false;
    }
    const auto length = json_extent(lines, 0);
    if (!length) throw FatalError("an item of the JSON list is longer than 1 MB; the rest is not read");
    take_value(lines, *length);
    return true;
  }

  std::vector<Json> pending_;
  std::uint64_t line_ = 0;
  bool in_list_;
};

// Where JSON starts in a line, perhaps after `board = `. Titles and rows of C arrays have brackets too.
std::optional<std::size_t> find_start(std::string_view line) {
  const std::size_t start = line.find_first_of("[{");
  if (start == kNowhere) return std::nullopt;
  const std::string_view before = trim(line.substr(0, start));
  if (!before.empty() && !(is_letter(before[0]) && before.ends_with('='))) return std::nullopt;
  const std::string_view rest = trim(line.substr(start + 1));
  if (rest.empty() || rest[0] == '"' || (line[start] == '[' && has("[{", rest[0]))) return start;
  const bool is_flat_board = line[start] == '[' && std::ranges::count(rest, ',') > 2 * kMaxDigits;
  return is_flat_board || rest.starts_with("'p") ? std::optional(start) : std::nullopt;
}

}  // namespace

Outcome read_json(Context& context, std::string_view line, Record& /*record*/) {
  const auto start = find_start(line);
  if (!start) return Outcome::foreign;
  Lines& lines = context.lines;
  lines.skip(*start, 0);
  const bool is_list = line[*start] == '[';
  // Items that are objects are never rows, and each then has its own line for messages.
  std::size_t first = 0;
  while ((first = lines.buffered().find_first_not_of(kSpaces, 1)) == kNowhere && lines.read_more()) continue;
  const bool holds_objects = is_list && first != kNowhere && lines.buffered()[first] == '{';
  const auto length = holds_objects ? std::nullopt : json_extent(lines, 0);
  if (!length && !is_list)
    throw FatalError("the JSON object is longer than 1 MB; give its puzzles as a list, or one a line");

  const auto document = std::make_shared<Document>(!length);
  if (length) {
    document->take_value(lines, *length);
  } else {
    lines.skip(1, 0);
  }
  context.resume = [document](Context& shared, Record& record) {
    return document->is_done() ? Outcome::foreign : document->next(shared, record);
  };
  return Outcome::skipped;
}

void append_json(std::string& out, const Position& position) {
  out += position_to_json(position).dump() + '\n';
}

}  // namespace nonet::formats

namespace nonet {

nlohmann::ordered_json position_to_json(const Position& position) {
  const Shape shape = position.shape();
  nlohmann::ordered_json object = {{"puzzle", position.givens.line()}, {"box", shape.name()}};
  const auto add = [&](const char* list, Candidate candidate) {
    object[list].push_back({{"cell", shape.name_of(candidate.cell)}, {"digit", candidate.digit.value()}});
  };
  for (const Cell cell : formats::entries(position)) add("entries", {cell, position.filled[cell]});
  for (const Candidate candidate : formats::eliminations(position)) add("eliminated", candidate);
  object["nonet"] = formats::kLayoutVersion;
  return object;
}

}  // namespace nonet
