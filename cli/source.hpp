#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

#include "nonet/budget.hpp"

namespace nonet::cli {

/// The run's budget ended while input was awaited.
struct OutOfTime : std::runtime_error {
  OutOfTime() : std::runtime_error("the time limit ended the run before the input did") {}
};

/// The bytes of one INPUT argument: a file, "-" for standard input, or text typed in place.
class Source {
 public:
  /// Throws std::system_error if it cannot be opened.
  Source(const std::string& argument, Budget budget);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  /// What messages call it.
  const std::string& name() const { return name_; }
  /// As read(2): what is at hand, or 0 at the end. Throws std::system_error or OutOfTime.
  std::size_t read(std::span<char> buffer);
  /// Whether a pipe or terminal sends nothing for a moment.
  bool is_silent() const;
  /// How much of it has been read, if its size is known.
  std::optional<double> share_read() const;

 private:
  void wait_for_input() const;

  std::string name_;
  Budget budget_;
  std::string typed_;
  int descriptor_ = -1;
  std::optional<std::uint64_t> size_;
  std::uint64_t offset_ = 0;
};

}  // namespace nonet::cli
