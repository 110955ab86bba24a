// No input may crash or hang a reader of integer grids, and streaming must count what holding the grid does.
#include <algorithm>
#include <cstdlib>
#include <optional>

#include "nonet/error.hpp"
#include "nonet/magic.hpp"
#include "nonet/read_matrix.hpp"

namespace nonet::magic {
namespace {

std::optional<std::uint64_t> count_held(std::string_view bytes) try {
  const Table table = read_matrix(bytes);
  check(table.matrix());
  largest(table.matrix());
  return count(table.matrix());
} catch (const Error&) {
  return std::nullopt;
}

std::optional<std::uint64_t> count_streamed(std::string_view bytes) try {
  constexpr std::size_t kPiece = 7;
  const ByteSource whole = source_of(bytes);
  Finder finder;
  read_rows([&](std::span<char> buffer) { return whole(buffer.first(std::min(kPiece, buffer.size()))); },
            [&](const Matrix& rows) { finder.add(rows); });
  return finder.count();
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace
}  // namespace nonet::magic

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (nonet::magic::count_held(bytes) != nonet::magic::count_streamed(bytes)) std::abort();
  return 0;
}
