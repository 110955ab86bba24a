// Reading and writing puzzles, and what this build offers.
#include <array>
#include <utility>

#include "nonet/platform.hpp"
#include "nonet/write.hpp"
#include "request.hpp"

namespace nonet::web {
namespace {

Json record_json(const Record& record) {
  if (record.error) return failure_json(record);
  Json json = position_json(record.position);
  json["line"] = record.line;
  json["tail"] = record.tail;
  return json;
}

std::string read_records(const Request& request) {
  ReadOptions options{.shape = request.shape(), .keep_text = true};
  Json doubts = Json::array();
  options.on_doubt = [&](std::uint64_t /*line*/, const std::string& message) { doubts.push_back(message); };
  Reader reader(source_of(request.subject()), options);
  const std::uint64_t limit = request.whole_number("limit").value_or(UINT64_MAX);
  Json records = Json::array();
  while (records.size() < limit) {
    const Batch batch = reader.next(1);
    if (batch.empty()) break;
    Json& record = records.emplace_back(record_json(batch[0]));
    record["doubts"] = std::exchange(doubts, Json::array());
  }
  return dump(records);
}

std::string write_one(const Request& request) {
  const Position position = request.position();
  return dump(find_output_format(request.required_text("format")).write({&position, 1}));
}

std::string describe_build(const Request& /*request*/) {
  Json shapes = Json::array();
  for (const Shape shape : Shape::all()) shapes.push_back(shape.name());
  return dump({{"version", version()}, {"shapes", shapes}});
}

constexpr auto kMethods = std::to_array<Method>({
    {"position", [](const Request& request) { return dump(position_json(request.position())); }},
    {"read", read_records},
    {"write", write_one},
    {"about", describe_build},
});

}  // namespace

std::span<const Method> text_methods() { return kMethods; }

}  // namespace nonet::web
