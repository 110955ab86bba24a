#pragma once

#include "input.hpp"
#include "run.hpp"

namespace nonet::cli {

/// A line does not say whether the boxes of a 6x6 or 12x12 are wide or tall, and the wrong guess makes a
/// sound puzzle look broken. This names --box where another shape would mend one.
class BoxAdvice {
 public:
  /// Looks into a batch whose answers are on the page. Batches must come in order.
  void add(const InputBatch& batch, const Budget& budget, Page& page);

 private:
  // They are renewed for each input, and keep a file of broken puzzles from being solved several times.
  std::size_t argument_ = SIZE_MAX;
  int broken_left_ = 0;
};

}  // namespace nonet::cli
