#include "files/archive.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "nonet/error.hpp"

namespace nonet::files {
namespace {

constexpr std::uint64_t kMostUnpacked = std::uint64_t{64} << 20;
constexpr std::size_t kPieceSize = std::size_t{64} << 10;

}  // namespace

Archive::Archive(std::string_view bytes) {
  if (mz_zip_reader_init_mem(&zip_, bytes.data(), bytes.size(), 0) == MZ_FALSE) fail();
}

void Archive::fail() {
  throw Error(std::string("the workbook is damaged: ") +
              mz_zip_get_error_string(mz_zip_get_last_error(&zip_)));
}

void Archive::parse(const std::string& name, XmlHandlers handlers) {
  std::unique_ptr<mz_zip_reader_extract_iter_state, decltype(&mz_zip_reader_extract_iter_free)> member(
      mz_zip_reader_extract_file_iter_new(&zip_, name.c_str(), 0), mz_zip_reader_extract_iter_free);
  if (!member) fail();
  const std::uint64_t size = member->file_stat.m_uncomp_size;
  // Each member counts as a piece at least, which bounds their number too.
  unpacked_ += std::clamp<std::uint64_t>(size, kPieceSize, kMostUnpacked + 1);
  if (unpacked_ > kMostUnpacked)
    throw Error("the workbook unpacks to more than 64 MB, or has 1000 sheets or so; save it as CSV");

  XmlParser parser(std::move(handlers));
  std::string piece(kPieceSize, '\0');
  while (const std::size_t count =
             mz_zip_reader_extract_iter_read(member.get(), piece.data(), piece.size())) {
    parser.parse({piece.data(), count});
  }
  // This checks the size and the checksum.
  if (mz_zip_reader_extract_iter_free(member.release()) == MZ_FALSE) fail();
  parser.parse({});
}

}  // namespace nonet::files
