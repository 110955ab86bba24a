// JSON: a board as nested or flat arrays, an object that holds one, a list of either, or one value a line.
#include "formats/kinds/json.hpp"

#include <algorithm>
#include <iterator>
#include <memory>
#include <nlohmann/json.hpp>

#include "formats/kinds/json_value.hpp"
#include "formats/text/json_extent.hpp"
#include "formats/text/strings.hpp"

namespace nonet::formats {
namespace {

using Json = nlohmann::json;

// Boards are often pasted from Python: with single quotes, None, a last comma, or as NumPy prints them.
std::string mend_list(std::string_view text) {
  const bool has_commas = has(text, ',');
  const bool has_quotes = has(text, '"');
  std::string mended;
  for (const std::string_view word : words(text)) {
    if (!has_commas && !mended.empty() && !mended.ends_with('[')) mended += ',';
    for (const char symbol : word) {
      if (symbol == ']' && mended.ends_with(',')) mended.pop_back();
      mended += symbol == '\'' && !has_quotes ? '"' : symbol;
      if (mended.ends_with("None")) mended.replace(mended.size() - 4, 4, "null");
    }
  }
  return mended;
}

Json parse(std::string_view text) {
  try {
    return Json::parse(text, nullptr, true, true);
  } catch (const Json::exception& error) {
    if (Json mended = Json::parse(mend_list(text), nullptr, false); mended.is_array()) return mended;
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
    Json* const inner = decode_json(context, value, record);
    if (inner == nullptr) return Outcome::read;
    if (inner->is_array() && !is_board(*inner)) {
      pending_.insert(pending_.end(), std::make_move_iterator(inner->rbegin()),
                      std::make_move_iterator(inner->rend()));
    } else {
      pending_.push_back(std::move(*inner));
    }
    return Outcome::skipped;
  }

 private:
  bool take_item(Lines& lines, Record& record) {
    if (lines.buffered().empty() && !lines.read_more()) {
      in_list_ = false;
      throw Error("the JSON list is not closed, so it may have been cut short");
    }
    const std::string_view text = lines.buffered();
    const std::size_t gap = find_other(text, kSpaces.with(','));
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
  const std::size_t start = find_any(line, "[{");
  if (start == line.size()) return std::nullopt;
  const std::string_view before = trim(line.substr(0, start));
  if (!before.empty() && !(is_letter(before[0]) && before.ends_with('='))) return std::nullopt;
  const std::string_view rest = trim(line.substr(start + 1));
  if (rest.empty() || (line[start] == '{' ? rest[0] == '"' : is_any(rest[0], "[{"))) return start;
  const bool is_flat_board = std::ranges::count(rest, ',') > 2 * kMaxDigits;
  const bool holds_strings = is_any(rest[0], "\"'") && rest.find(rest[0], 1) > 4;
  return line[start] == '[' && (is_flat_board || holds_strings) ? std::optional(start) : std::nullopt;
}

}  // namespace

bool open_json(Context& context, std::string_view line) {
  const auto start = find_start(line);
  if (!start) return false;
  Lines& lines = context.lines;
  lines.skip(*start, 0);
  const bool is_list = line[*start] == '[';
  // Items that are objects are never rows, and each then has its own line for messages.
  while (has_only(lines.buffered().substr(1), kSpaces) && lines.read_more()) continue;
  const bool holds_objects = is_list && trim(lines.buffered().substr(1)).starts_with('{');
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
  return true;
}

}  // namespace nonet::formats
