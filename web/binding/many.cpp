#include "many.hpp"

namespace nonet::web {

std::string answer_many(const Request& request, const AnswerGrids& answer_grids,
                        const AnswerPosition& answer_one) {
  constexpr std::size_t kBatchSize = 1024;
  Reader reader(source_of(request.subject()), {.shape = request.shape()});
  const Budget budget = request.budget();
  std::string lines;
  for (Batch batch = reader.next(kBatchSize); !batch.empty(); batch = reader.next(kBatchSize)) {
    if (const std::optional<GridSpan> grids = batch.grids()) {
      answer_grids(*grids, budget, lines);
      continue;
    }
    for (std::size_t at = 0; at < batch.size(); ++at) {
      const Record record = batch[at];
      lines += (record.error ? dump(failure_json(record)) : answer_one(record.position, budget)) + '\n';
    }
  }
  return list_of(std::move(lines));
}

}  // namespace nonet::web
