#include "request.hpp"

#include <charconv>

#include "nonet/rules.hpp"

namespace nonet::web {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view kind) {
  throw Error("'" + std::string(name) + "' must be " + std::string(kind));
}

Candidates parse_marks(const Json& lists, Shape shape) {
  constexpr std::string_view kKind = "a list of digits for each cell";
  if (!lists.is_array() || std::ssize(lists) != shape.cell_count()) refuse("marks", kKind);
  Candidates marks(shape);
  for (const Cell cell : shape.cells()) {
    const Json& list = lists[cell.index()];
    if (!list.is_array()) refuse("marks", kKind);
    marks[cell] = {};
    for (const Json& digit : list) {
      if (!digit.is_number_unsigned() || digit < 1 || digit > shape.size()) refuse("marks", kKind);
      marks[cell].insert(Digit::from_value(digit.get<int>()));
    }
  }
  return marks;
}

Position parse_position(const Request& fields, std::optional<Shape> asked) {
  if (const auto box = fields.text("box")) asked = Shape::parse(*box);
  Position position = Grid::parse(fields.required_text("givens"), asked);
  const Shape shape = position.shape();
  if (const auto filled = fields.text("filled")) position.filled = Grid::parse(*filled, shape);
  require_givens(position);
  if (const Json* marks = fields.find("marks")) position.marks = parse_marks(*marks, shape);
  return position;
}

}  // namespace

const Json* Request::find(const char* name) const {
  const auto found = json_.find(name);
  return found == json_.end() || found->is_null() ? nullptr : &*found;
}

std::optional<std::string_view> Request::text(const char* name) const {
  if (find(name) == nullptr) return {};
  return required_text(name);
}

std::string_view Request::required_text(const char* name) const {
  const Json* value = find(name);
  if (value == nullptr || !value->is_string()) refuse(name, "a string");
  return value->get_ref<const std::string&>();
}

std::optional<std::uint64_t> Request::whole_number(const char* name) const {
  const Json* value = find(name);
  if (value == nullptr) return {};
  const std::string digits = value->is_string() ? value->get<std::string>() : value->dump();
  const char* last = digits.data() + digits.size();
  std::uint64_t number = 0;
  const auto [end, problem] = std::from_chars(digits.data(), last, number);
  if (problem != std::errc() || end != last) refuse(name, "a whole number from 0 to 2^64 - 1");
  return number;
}

bool Request::flag(const char* name) const {
  const Json* value = find(name);
  if (value != nullptr && !value->is_boolean()) refuse(name, "true or false");
  return value != nullptr && value->get<bool>();
}

ReadOptions Request::read_options() const {
  ReadOptions options;
  if (const auto box = text("box")) options.shape = Shape::parse(*box);
  return options;
}

Position Request::position() const {
  const Json* puzzle = find("puzzle");
  if (puzzle == nullptr || puzzle->is_primitive()) return read_one(required_text("puzzle"), read_options());
  if (puzzle->contains("givens")) return parse_position(Request(*puzzle), read_options().shape);
  return read_one(puzzle->dump(), read_options());
}

Budget Request::budget() const {
  const Json* seconds = find("timeout");
  if (seconds == nullptr) return {};
  if (!seconds->is_number() || *seconds < 0) refuse("timeout", "a number of seconds");
  return Budget().within(seconds->get<double>());
}

Position read_one(std::string_view text, const ReadOptions& options) {
  Reader reader(source_of(text), options);
  const Batch batch = reader.next(1);
  if (batch.empty()) throw Error("there is no puzzle in the text");
  const Record record = batch[0];
  if (record.error) throw Error("line " + std::to_string(record.line) + ": " + *record.error);
  if (!reader.next(1).empty()) throw Error("the text holds more than one puzzle; read() gives each of them");
  return record.position;
}

Json failure_json(const Record& record) { return {{"line", record.line}, {"error", *record.error}}; }

Json candidates_json(const Candidates& candidates) {
  Json lists = Json::array();
  for (const DigitSet digits : candidates.by_cell()) {
    Json& list = lists.emplace_back(Json::array());
    for (const Digit digit : digits) list.push_back(digit.value());
  }
  return lists;
}

Json position_json(const Position& position) {
  Json json = {{"box", position.shape().name()},
               {"givens", position.givens.line()},
               {"filled", position.filled.line()}};
  if (position.marks) json["marks"] = candidates_json(position.candidates());
  return json;
}

}  // namespace nonet::web
