#pragma once

#include <miniz.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "files/xml.hpp"

namespace nonet::files {

/// A zip archive of XML documents, which must stay in memory. All members throw Error.
class Archive {
 public:
  explicit Archive(std::string_view bytes);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive() { mz_zip_reader_end(&zip_); }

  bool has(const std::string& name) {
    return mz_zip_reader_locate_file(&zip_, name.c_str(), nullptr, 0) >= 0;
  }
  void parse(const std::string& name, XmlHandlers handlers);

 private:
  [[noreturn]] void fail();

  mz_zip_archive zip_{};
  std::uint64_t unpacked_ = 0;
};

}  // namespace nonet::files
