// JSON: values one after another, with puzzles at any depth.
//
// Each value is a record, or holds some and is entered, or is passed over. Only what fits in the buffer is
// parsed: a longer list or object is entered unseen, so a document may be of any length.
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <vector>

#include "formats/documents/document.hpp"
#include "formats/documents/json_puzzles.hpp"
#include "formats/text/strings.hpp"

namespace nonet::formats {
namespace {

using Json = nlohmann::json;
constexpr std::size_t kDeepest = 64;

[[noreturn]] void refuse_depth() {
  throw FatalError("the JSON nests more than 64 deep; the rest is not read");
}

// The length of the value at the front, or nothing if it is too long. It only pairs brackets and quotes, so
// that the parser gets one value of bounded size and depth. One that is cut short ends with its input, or
// before a line that starts a new object in the margin.
std::optional<std::size_t> measure_value(Lines& lines) {
  std::size_t depth = 0;
  bool in_string = false;
  bool is_escaped = false;
  std::string_view text = lines.buffered();
  for (std::size_t at = 0; at < Lines::kLongestRecord; ++at) {
    if (at == text.size() && !lines.read_more()) return at;
    if (at == text.size()) text = lines.buffered();
    const char symbol = text[at];
    if (in_string) {
      if (symbol == '\n') return at;
      in_string = is_escaped || symbol != '"';
      is_escaped = !is_escaped && symbol == '\\';
      if (!in_string && depth == 0) return at + 1;
    } else if (symbol == '"') {
      in_string = true;
    } else if (symbol == '[' || symbol == '{') {
      const bool is_in_margin = symbol == '{' && text.starts_with("{\"") && at > 0 && text[at - 1] == '\n';
      if (is_in_margin && !is_any(trim(text.substr(0, at)).back(), "[,")) return at - 1;
      if (++depth > kDeepest) refuse_depth();
    } else if (symbol == ']' || symbol == '}') {
      if (depth == 0) return at;
      if (--depth == 0) return at + 1;
    } else if (symbol == ',' && depth == 0) {
      return at;
    }
  }
  return std::nullopt;
}

// Boards are often pasted from Python: with single quotes, None or NaN, a last comma, or as NumPy prints
// them.
std::string mend_python(std::string_view text) {
  const bool has_commas = has(text, ',');
  const bool has_quotes = has(text, '"');
  std::string mended;
  for (const std::string_view word : words(text)) {
    if (!has_commas && !mended.empty() && !mended.ends_with('[') && word[0] != ']') mended += ',';
    for (const char symbol : word) {
      if (symbol == ']' && mended.ends_with(',')) mended.pop_back();
      mended += symbol == '\'' && !has_quotes ? '"' : symbol;
      if (mended.ends_with("None")) mended.replace(mended.size() - 4, 4, "null");
      if (mended.ends_with("NaN")) mended.replace(mended.size() - 3, 3, "null");
    }
  }
  return mended;
}

Json parse(std::string_view text) {
  try {
    return Json::parse(text, nullptr, true, true);
  } catch (const Json::exception& error) {
    if (Json mended = Json::parse(mend_python(text), nullptr, false); !mended.is_discarded()) return mended;
    const std::string_view message = error.what();
    const std::string_view cause = message.substr(message.find("] ") + 2);
    throw Error("it is not valid JSON: " +
                std::string(cause.substr(0, std::min(cause.find("; last read"), std::size_t{160}))));
  }
}

// A string holds no raw line break, so the indentation can go.
std::string on_one_line(std::string_view text) {
  std::string line;
  for (const std::string_view part : words(text, "\r\n")) line += trim(part);
  return line;
}

// Titles and rows of C arrays have brackets too.
std::optional<std::size_t> find_start(std::string_view line) {
  const std::size_t start = find_first(line, '[', '{', '{');
  if (start == line.size()) return std::nullopt;
  const std::string_view before = trim(line.substr(0, start));
  if (!before.empty() && !(is_letter(before[0]) && before.ends_with('='))) return std::nullopt;
  const std::string_view rest = trim(line.substr(start + 1));
  if (rest.empty() || (line[start] == '{' ? rest[0] == '"' : is_any(rest[0], "[{"))) return start;
  const bool is_flat_board = std::ranges::count(rest, ',') > 2 * kMaxDigits;
  const bool holds_strings = is_any(rest[0], "\"'") && rest.find(rest[0], 1) > 4;
  return line[start] == '[' && (is_flat_board || holds_strings) ? std::optional(start) : std::nullopt;
}

class JsonDocument : public Document {
 public:
  using Document::Document;

  bool is_ready() const override { return !has_started_ || !open_.empty() || lines.has_line(); }

  Found read(Record& record) override {
    if (std::exchange(has_started_, true) && open_.empty()) return Found::end;
    if (!skip(kSpaces.with(','))) {
      open_.clear();
      throw Error("the JSON is not closed, so it may have been cut short");
    }
    if (has_any(lines.peek(1), "]}")) {
      take(1);
      open_.pop_back();
      return Found::nothing;
    }
    const bool is_member = !open_.empty() && !open_.back().is_list;
    const std::string key = is_member ? take_key() : "";
    record.line = lines.number();
    // A list of objects is no record, and a fault in one of them need not cost the others.
    if (open_.empty() && lines.peek(1) == "[" && next_symbol() == '{') return enter({});
    Level top;
    Level& level = open_.empty() ? top : open_.back();
    const std::optional<std::size_t> length = measure_value(lines);
    if (!length) {
      return enter({.stated = level.stated,
                    .is_unseen = true,
                    .expects_puzzles = open_.empty() || is_among(key, kPuzzleNames),
                    .is_skipped = level.is_skipped || is_among(key, kSolutionNames)});
    }
    const Lines::Mark before = lines.mark();
    const std::string_view text = take(*length);
    if (level.is_skipped) return Found::nothing;
    if (decoder.options().keep_text) record.row = on_one_line(text);
    const Json value = parse(text);
    const Json* const in_row = is_member || open_.empty() ? nullptr : find_in_row(value, decoder);
    const JsonRole role = in_row != nullptr
                              ? JsonRole::record
                              : role_of(value, is_member ? std::optional(key) : std::nullopt, decoder);
    if (role == JsonRole::other && is_member) {
      if (level.is_unseen && bears_on_rules(key)) heed(key, value, level);
      return Found::nothing;
    }
    const bool is_like_puzzle = level.expects_puzzles && !value.is_number();
    if (role == JsonRole::other && level.is_unseen && !level.has_records && !is_like_puzzle)
      return Found::nothing;
    if (role != JsonRole::holder) {
      for (Level& around : open_) around.has_records = true;
      read_json_record(in_row != nullptr ? *in_row : value, level.stated, decoder, record);
      return Found::record;
    }
    Stated stated = level.stated;
    if (value.is_object()) read_json_rules(value, stated);
    lines.return_to(before);
    return enter({.stated = stated});
  }

 private:
  struct Level {
    /// What it and those around it say of their puzzles.
    Stated stated = {};
    /// It was too long to parse, so it may hold no puzzles at all.
    bool is_unseen = false;
    bool expects_puzzles = true;
    bool is_skipped = false;
    bool has_records = false;
    bool is_list = false;
  };

  // The keys of an unseen object are met only as they come.
  static void heed(const std::string& key, const Json& value, Level& level) try {
    const Stated before = level.stated;
    read_json_rules({{key, value}}, level.stated);
    const bool is_same = std::tie(before.shape, before.alphabet, before.rules) ==
                         std::tie(level.stated.shape, level.stated.alphabet, level.stated.rules);
    if (level.has_records && !is_same)
      throw Error(quote(key) +
                  " was not applied to the puzzles before it; in JSON longer than 1 MB it must come first");
  } catch (const Error&) {
    level.is_skipped = true;
    throw;
  }

  std::string_view take(std::size_t length) {
    const std::string_view text = lines.buffered().substr(0, length);
    lines.skip(length, std::ranges::count(text, '\n'));
    return text;
  }

  // False at the end of the input.
  bool skip(const SymbolSet& symbols) {
    do take(find_other(lines.buffered(), symbols));
    while (lines.buffered().empty() && lines.read_more());
    return !lines.buffered().empty();
  }

  // After the bracket at the front.
  char next_symbol() {
    const Lines::Peek peek(lines);
    take(1);
    return skip(kSpaces) ? lines.buffered()[0] : '\0';
  }

  std::string take_key() {
    const std::string key = lower(trim(take(measure_value(lines).value_or(0)), "\""));
    skip(kSpaces.with(':'));
    return key;
  }

  Found enter(Level level) {
    if (!has_any(lines.peek(1), "[{"))
      throw FatalError("a JSON value is longer than 1 MB; the rest is not read");
    if (open_.size() == kDeepest) refuse_depth();
    level.is_list = take(1) == "[";
    open_.push_back(std::move(level));
    return Found::nothing;
  }

  std::vector<Level> open_;
  bool has_started_ = false;
};

}  // namespace

bool starts_json(std::string_view line) { return find_start(line).has_value(); }

std::unique_ptr<Document> open_json(Lines& lines, Decoder& decoder) {
  const std::optional<std::size_t> start = find_start(lines.peek_start().value_or(""));
  if (!start) return nullptr;
  lines.skip(*start, 0);
  return std::make_unique<JsonDocument>(lines, decoder);
}

}  // namespace nonet::formats
