#pragma once

#include <memory>
#include <optional>
#include <string>

#include "formats/batch_builder.hpp"
#include "formats/kinds/kinds.hpp"

namespace nonet::formats {

/// Reads a whole puzzle on one line, with whatever stands before and after it.
class LineReader {
 public:
  LineReader(Lines& lines, Decoder& decoder) : lines_(lines), decoder_(decoder) {}

  /// `line` is plain, and has been taken. False if it holds no puzzle. Throws Error.
  bool read(std::string_view line, const Place& place, Record& record);
  /// As those of a Document.
  bool has_run() const { return layout_.has_value(); }
  void read_run(BatchBuilder& batch, bool last_was_full);

 private:
  /// What stood around the cells of the line that starts a run.
  struct Layout {
    /// Short fields such as ids, each with the same separator after it.
    std::string ids;
    std::size_t fields = 0;
    std::string tail;
    /// The tail has `box=` or the like.
    bool states_more = false;
  };

  bool fits(std::string_view word, const Stated& stated) const;
  bool is_empty_puzzle(std::string_view word, const Place& place);
  std::optional<std::string_view> find_puzzle(std::string_view line, const Stated& stated,
                                              const Place& place);
  bool starts_16x16(std::string_view word, const Place& place);
  bool goes_on_run(std::string_view tail, Cells cells, BatchBuilder& batch) const;

  Lines& lines_;
  Decoder& decoder_;
  std::string last_cells_;
  std::optional<Layout> layout_;
  /// Shared by lines that have separators, which makes them rows without a header.
  std::shared_ptr<const Table> table_;
};

}  // namespace nonet::formats
