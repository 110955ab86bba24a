#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "nonet/read.hpp"

namespace nonet::formats {

/// Input that cannot be read any further.
class FatalError : public Error {
 public:
  using Error::Error;
};

/// The input as lines, in a buffer of fixed size. Views stay valid until `forget_taken`.
class Lines {
 public:
  static constexpr std::size_t kLongestLine = std::size_t{64} << 10;
  static constexpr std::size_t kLongestRecord = std::size_t{1} << 20;
  /// This many bytes after `buffered()` may be loaded.
  static constexpr std::size_t kPadding = 512;

  /// A place to come back to.
  struct Mark {
    std::size_t offset = 0;
    std::uint64_t number = 1;
  };

  Lines(ByteSource source, SilenceProbe is_silent);

  /// The next line without its ending, or nothing at the end of the input. Throws FatalError.
  std::optional<std::string_view> take();
  /// Like `take`, for a line that need not come: it does not wait for a silent source, and it leaves a line
  /// that cannot be read, so that the record before that is not lost.
  std::optional<std::string_view> take_if_sent();
  /// The same without taking it, and past one empty line.
  std::optional<std::string_view> peek_past_empty();
  /// The start of the next line, however long it is.
  std::optional<std::string_view> peek_start();

  /// That of the next line, counted from 1.
  std::uint64_t number() const { return next_.number; }
  Mark mark() const { return next_; }
  void return_to(Mark mark) { next_ = mark; }

  /// Whether `take` would return without reading.
  bool has_line() const { return ended_ || line_end() != end_; }
  std::string_view buffered() const { return {buffer_.get() + next_.offset, end_ - next_.offset}; }
  /// Appends input to `buffered()`. False at its end.
  bool read_more();
  void skip(std::size_t bytes, std::uint64_t lines) { next_ = {next_.offset + bytes, next_.number + lines}; }
  /// Frees the room of all that has been taken. Marks and views end here.
  void forget_taken();

 private:
  std::size_t line_end() const;
  std::string_view pass(std::string_view line);

  ByteSource source_;
  SilenceProbe is_silent_;
  std::unique_ptr<char[]> buffer_;
  Mark next_;
  std::size_t end_ = 0;
  bool ended_ = false;
  bool was_silent_ = false;
};

}  // namespace nonet::formats
