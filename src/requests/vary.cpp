#include "nonet/requests.hpp"
#include "requests/shared.hpp"

namespace nonet {

const OptionTable<VaryRequest>& VaryRequest::table() {
  static const OptionTable<VaryRequest> rows{
      {{.name = "remove", .value_name = "N", .help = "How many clues to remove (default: 1)"},
       [](VaryRequest& request, const OptionValue& given) {
         request.options.remove = static_cast<int>(given.whole(0, kMaxCells));
       }},
      {{.name = "add", .value_name = "N", .help = "How many to add after that (default: 1)"},
       [](VaryRequest& request, const OptionValue& given) {
         request.options.add = static_cast<int>(given.whole(0, kMaxCells));
       }},
  };
  return rows;
}

void VaryRequest::answer(const Position& position, const Budget& budget, const Reply& reply) const {
  const Position clues = clues_of(position, budget);
  const auto visit = [&](std::size_t /*input*/, const Position& neighbour) {
    reply({Outcome::done, [&](Fields& fields) { fields.add_puzzle(neighbour); },
           [&](AnswerRow& row) { row.add_puzzle("neighbour", neighbour); }});
  };
  const bool is_finished = for_each_neighbour({&clues, 1}, options, visit, budget) == 1;
  if (!is_finished) requests::reply_with_timeout("neighbour", reply);
}

}  // namespace nonet
