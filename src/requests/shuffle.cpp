#include "nonet/canon.hpp"
#include "nonet/requests.hpp"
#include "requests/shared.hpp"

namespace nonet {

const OptionTable<ShuffleRequest>& ShuffleRequest::table() {
  static const OptionTable<ShuffleRequest> rows{
      {{.name = "count", .value_name = "N", .help = "How many for each puzzle (default: 1)", .alias = "n"},
       [](ShuffleRequest& request, const OptionValue& given) { request.count = given.whole(1); }},
      {{.name = "seed",
        .value_name = "N",
        .help = "The same seed gives the same puzzles (default: one is drawn)"},
       [](ShuffleRequest& request, const OptionValue& given) { request.seed = given.whole(); }},
  };
  return rows;
}

void ShuffleRequest::answer(const Position& position, const Budget& budget, const Reply& reply) const {
  const Grid clues = classic_clues_of(position, "shuffle", budget);
  for (std::uint64_t index = 0; index < count; ++index) {
    if (budget.is_spent()) return requests::reply_with_timeout("shuffled", reply);
    const Position puzzle = shuffled(clues, seed, index);
    const auto add_all = [&](Fields& fields) {
      fields.add_puzzle(puzzle);
      fields.add("seed", seed);
    };
    reply({Outcome::done, add_all, [&](AnswerRow& row) { row.add_puzzle("shuffled", puzzle); }});
  }
}

}  // namespace nonet
