#include <algorithm>

#include "nonet/answers.hpp"
#include "nonet/requests.hpp"
#include "requests/shared.hpp"

namespace nonet {
namespace {

// The position is needed only to list clashes and broken rules. A batch passes null where there can be none.
void reply_with(std::optional<Status> status, const Position* position, const Reply& reply) {
  const auto word = [status] { return CheckRequest::word_for(status); };
  const auto add_all = [word, position](Fields& fields) {
    if (position == nullptr) return add_fields(fields, word(), {}, Shape());
    add_fields(fields, word(), find_clashes(*position), position->shape());
    if (position->variant) add_fields(fields, find_breaches(*position), *position->variant);
  };
  reply({status ? outcome_of(*status) : Outcome::done, add_all,
         [word](AnswerRow& row) { row.add("status", word()); }});
}

}  // namespace

const OptionTable<CheckRequest>& CheckRequest::table() {
  static const OptionTable<CheckRequest> rows{
      {{.name = "rules-only",
        .kind = OptionKind::flag,
        .help = "Judge the filled cells alone: valid or clash. Nothing is solved"},
       [](CheckRequest& request, const OptionValue& value) { request.rules_only = value.flag(); }},
  };
  return rows;
}

std::optional<Status> CheckRequest::run(const Position& position, const Budget& budget) const {
  if (!rules_only) return solve(position, budget).status;
  return has_clash(position) ? std::optional(Status::clash) : std::nullopt;
}

std::vector<std::optional<Status>> CheckRequest::run_all(const PuzzleSpan& puzzles,
                                                         const Budget& budget) const {
  std::vector<std::optional<Status>> results(puzzles.size());
  if (rules_only) {
    for (std::size_t at = 0; at < puzzles.size(); ++at) results[at] = run(puzzles[at], budget);
    return results;
  }
  std::vector<Status> statuses(puzzles.size());
  SolveRequest(Settings()).run_all(puzzles, statuses, {}, budget);
  std::ranges::copy(statuses, results.begin());
  return results;
}

void CheckRequest::answer(const Position& position, const Budget& budget, const Reply& reply) const {
  reply_with(run(position, budget), &position, reply);
}

void CheckRequest::answer_all(const PuzzleSpan& puzzles, const Budget& budget, const Reply& reply) const {
  const std::vector<std::optional<Status>> statuses = run_all(puzzles, budget);
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    if (statuses[at] == Status::clash || puzzles.variant) {
      const Position position = puzzles[at];
      reply_with(statuses[at], &position, reply);
    } else {
      reply_with(statuses[at], nullptr, reply);
    }
  }
}

std::vector<std::string> describe_clashes(const Position& position, const Spelling& spelling) {
  const std::vector<Breach> breaches = find_breaches(position);
  const Shape shape = position.shape();
  std::vector<std::string> sentences;
  for (const Clash clash : find_clashes(position)) {
    const auto covers = [&](const Breach& breach) {
      return std::ranges::binary_search(breach.cells, clash.first) &&
             std::ranges::binary_search(breach.cells, clash.second);
    };
    if (std::ranges::any_of(breaches, covers)) continue;
    const Digit digit = position.filled[clash.first];
    sentences.push_back(shape.name_of(clash.first) + " and " + shape.name_of(clash.second) + " both hold " +
                        (spelling ? spelling(digit) : std::string(1, digit.symbol())) + '.');
  }
  for (const Breach& breach : breaches) sentences.push_back(breach.text);
  return sentences;
}

void add_fields(Fields& fields, std::string_view status, std::span<const Clash> clashes, Shape shape) {
  fields.shape = shape;
  fields.add("status", status);
  requests::add_clashes(fields, clashes);
}

void add_fields(Fields& fields, std::span<const Breach> breaches, const Rules& rules) {
  fields.shape = rules.shape();
  fields.add_objects("breaches", breaches, [&](const Breach& breach) {
    fields.add("rule", info_of(rules.clues()[breach.clue].kind).id);
    fields.add("cells", breach.cells);
    fields.add("text", breach.text);
  });
}

}  // namespace nonet
