// Reading puzzles from text and files, in any format, recognised by content. Link `nonet::formats`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nonet/grid.hpp"

namespace nonet {

/// How digits are spelt.
enum class Alphabet : std::uint8_t { standard };

struct ReadOptions {
  /// Without it the shape follows from the input.
  std::optional<Shape> shape;
};

/// One puzzle of the input, or what stands in its place.
struct Record {
  Position position;
  Alphabet alphabet = Alphabet::standard;
  /// Where it starts, counted from 1.
  std::uint64_t line = 0;
  /// Why it cannot be read, if so. The position then means nothing.
  std::optional<std::string> error;
};

/// Consecutive records. It owns them, so another thread can work on it while the reader goes on.
class Batch {
 public:
  std::size_t size() const;
  Record operator[](std::size_t index) const;

  /// All records as plain grids, where they are sound, of one shape and alphabet, and without marks or
  /// entries.
  std::optional<GridSpan> grids() const;
};

/// Fills the front of the buffer with the next bytes and says how many: 0 at the end of the input.
/// Like read(2), it should return what is at hand rather than wait to fill the buffer.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// Streams records in bounded memory.
class Reader {
 public:
  explicit Reader(ByteSource source, const ReadOptions& options = {});

  /// Up to `most` records; an empty batch at the end. It never waits for input while it holds a record.
  Batch next(std::size_t most);
};

std::vector<Record> read_all(std::string_view text, const ReadOptions& options = {});

}  // namespace nonet
