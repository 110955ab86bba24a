#include "requests/shared.hpp"

#include <array>
#include <vector>

#include "nonet/answers.hpp"

namespace nonet::requests {

void add_sentences(AnswerRow& row, std::span<const std::string> sentences) {
  std::string text;
  for (const std::string& sentence : sentences) text += (text.empty() ? "" : " ") + sentence;
  row.add("text", text);
}

void reply_with_timeout(std::string_view column, const Reply& reply) {
  reply({Outcome::limit, [](Fields& fields) { add_fields(fields, Status::timeout); },
         [column](AnswerRow& row) { row.add(column, name_of(Status::timeout)); }});
}

void add_clashes(Fields& fields, std::span<const Clash> clashes) {
  std::vector<std::array<Cell, 2>> pairs;
  pairs.reserve(clashes.size());
  for (const Clash clash : clashes) pairs.push_back({clash.first, clash.second});
  fields.add("clashes", pairs);
}

}  // namespace nonet::requests
