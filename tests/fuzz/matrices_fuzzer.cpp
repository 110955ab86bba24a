// No input may crash or hang a reader of integer grids. Its messages must be safe to print, and streaming
// must count what holding the grid does.
#include <optional>

#include "fuzzing.hpp"
#include "nonet/magic.hpp"
#include "nonet/read_matrix.hpp"

namespace nonet::fuzz {
namespace {

std::optional<std::uint64_t> count_held(std::string_view bytes, const magic::MatrixOptions& options) try {
  const magic::Table table = magic::read_matrix(bytes, options);
  magic::check(table.matrix());
  magic::largest(table.matrix());
  return magic::count(table.matrix());
} catch (const Error& error) {
  require(is_printable(error.what()));
  return std::nullopt;
}

std::optional<std::uint64_t> count_streamed(std::string_view bytes, const magic::MatrixOptions& options) try {
  magic::Finder finder;
  magic::read_rows(in_pieces(bytes), [&](const magic::Matrix& rows) { finder.add(rows); }, options);
  return finder.count();
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace
}  // namespace nonet::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nonet::fuzz;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const nonet::magic::MatrixOptions options{.header = size % 8 == 0};
  require(count_held(bytes, options) == count_streamed(bytes, options));
  return 0;
}
