#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "nonet/read.hpp"

namespace nonet::magic {

/// Text up to the next line ending or bracket, so that a whole grid on one line still comes a row at a time.
struct Piece {
  std::string_view text;
  /// The bracket, '\n' for a line ending of any kind, or 0 at the end of the input.
  char stop = 0;
  std::uint64_t line = 1;

  bool ends_line() const { return stop == '\n' || stop == 0; }
  bool opens() const { return stop == '[' || stop == '{'; }
};

/// The input, in a buffer that grows to the longest thing asked for. A view lasts until the next call.
class Scanner {
 public:
  static constexpr std::size_t kLongestRow = std::size_t{32} << 20;

  /// Throws Error if a row of so many bytes is too long.
  static void limit_row(std::uint64_t bytes, std::uint64_t line);

  explicit Scanner(const ByteSource& source) : source_(source) {}

  /// The next `count` bytes, or fewer at the end.
  std::string_view peek(std::size_t count);
  std::string_view take(std::size_t count);
  /// Throws Error past kLongestRow.
  Piece take_piece();

 private:
  std::string_view buffered() const { return std::string_view(buffer_).substr(start_, end_ - start_); }
  bool read_more();

  const ByteSource& source_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  bool after_return_ = false;
  std::uint64_t line_ = 1;
};

}  // namespace nonet::magic
