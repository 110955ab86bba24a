#include "caveats.hpp"

#include <fmt/format.h>

#include "nonet/caveat.hpp"

namespace nonet::cli {

void add_caveats(const InputBatch& batch, const Run& run, Page& page) {
  if (batch.records.grids()) return;
  for (std::size_t at = 0; at < batch.records.size(); ++at) {
    const Record record = batch.records[at];
    if (record.error || record.caveat.empty()) continue;
    const std::string message = explain_caveat(record.position, record.caveat, run.record_budget());
    if (!message.empty()) page.add_message(fmt::format("{}:{}: {}", batch.source, record.line, message));
  }
}

}  // namespace nonet::cli
