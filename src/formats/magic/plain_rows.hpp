#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nonet/matrix.hpp"

namespace nonet::magic {

/// The fast path for the rows that most files are made of: bare signed 64-bit integers, each followed by
/// the separator and any spaces.
class PlainRows {
 public:
  struct Scan {
    bool is_plain;
    bool fits_bytes;
    std::size_t count;
  };

  /// Valid until the next call. Nothing if the row holds anything else.
  std::optional<Matrix> read(std::string_view text, char separator);

 private:
  std::optional<Matrix> read_wide(std::size_t count);

  std::string padded_;
  std::vector<std::uint64_t> last_digits_;
  std::vector<std::uint8_t> bytes_;
  std::vector<std::int64_t> numbers_;
};

}  // namespace nonet::magic
