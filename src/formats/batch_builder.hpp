#pragma once

#include <cstddef>
#include <string_view>

#include "formats/line_kernels.hpp"
#include "formats/text/lines.hpp"
#include "nonet/read.hpp"

namespace nonet {

class BatchBuilder {
 public:
  BatchBuilder(std::size_t most, bool keep_text) : most_(most), keep_text_(keep_text) {}

  bool empty() const { return batch_.empty(); }
  bool is_full() const;
  /// Moves the record in, unless it needs a batch of another kind.
  bool add(Record& record);
  /// Takes the buffered lines that are like `last`, the record before them, and makes the last of them
  /// `last`. Says whether there were any.
  bool add_lines(formats::Lines& lines, const formats::LinePattern& pattern, Record& last);

  Batch finish() { return std::move(batch_); }

 private:
  bool admit_plain(const Record& record);
  void add_texts(std::string_view tail, std::string_view row);

  Batch batch_;
  std::size_t most_;
  std::size_t text_bytes_ = 0;
  bool keep_text_;
};

}  // namespace nonet
