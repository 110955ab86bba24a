// Variants that may go on past their first line: an ISS string, and a jigsaw whose layout has a line of its
// own.
#pragma once

#include <cstdint>
#include <string_view>

#include "formats/kinds/kinds.hpp"

namespace nonet::formats {

class SplitRecords {
 public:
  SplitRecords(Lines& lines, Decoder& decoder) : lines_(lines), decoder_(decoder) {}

  /// `line` has been taken. False, with nothing more taken, unless it starts such a record. Throws Error.
  bool read(std::string_view line, const Place& place, Record& record);
  /// Tells it of a puzzle that had one line. False if later ones may have a layout on a second all the same.
  bool settle_on_single_lines() {
    has_met_cells_ = true;
    return !has_layout_lines_;
  }

 private:
  bool read_iss_lines(std::string_view line, const Place& place, Record& record);
  bool read_cells_and_layout(std::string_view line, const Place& place, Record& record);

  Lines& lines_;
  Decoder& decoder_;
  /// The last ISS string was one of a list, and stood on this line. 0 if it was not.
  std::uint64_t listed_iss_line_ = 0;
  bool has_met_iss_ = false;
  bool has_met_cells_ = false;
  bool has_layout_lines_ = false;
  std::uint64_t last_layout_line_ = 0;
};

}  // namespace nonet::formats
