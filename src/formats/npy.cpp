// The header is a Python literal: {'descr': '<i8', 'fortran_order': False, 'shape': (3, 4), }
#include "formats/npy.hpp"

#include <bit>

#include "formats/text/strings.hpp"
#include "nonet/write.hpp"

namespace nonet {
namespace formats {
namespace {

// The value of a key, up to the first of `ends`.
std::string_view field(std::string_view header, std::string_view key, const SymbolSet& ends) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == kNowhere) throw Error("the .npy header has no " + std::string(key));
  const std::string_view rest = header.substr(colon + 1);
  return trim(rest.substr(0, find_any(rest, ends)), " '\"(");
}

}  // namespace

NpyLayout read_npy_header(const std::function<std::string_view(std::size_t)>& take) {
  constexpr std::size_t kLongestHeader = std::size_t{1} << 20;
  const char version = take(kNpySignature.size() + 2)[kNpySignature.size()];
  const std::string_view length_bytes = take(version == 1 ? 2 : 4);
  std::size_t length = 0;
  for (std::size_t at = length_bytes.size(); at-- > 0;)
    length = length << 8 | static_cast<unsigned char>(length_bytes[at]);
  if (version < 1 || version > 3 || length > kLongestHeader)
    throw Error("the .npy header is damaged, or of an unknown version");
  const std::string_view header = take(length);

  const std::string_view type = field(header, "descr", ",}");
  const int count = type.size() < 3 || type.size() > 6 ? 0 : to_int(type.substr(2)).value_or(0);
  if (type.size() > 6 && is_any(type[1], "SU"))
    throw Error("the array's strings are longer than 9,999 characters");
  if (count < 1 || !(is_any(type[1], "SU") || is_among(type.substr(1), "i1 i2 i4 i8 u1 u2 u4 u8 b1 f4 f8")))
    throw Error("the array holds " + quote(type) + ", but it must hold integers");
  NpyLayout layout{.kind = type[1],
                   .item_bytes = static_cast<std::size_t>(type[1] == 'U' ? 4 * count : count),
                   .is_swapped = type[0] == (std::endian::native == std::endian::little ? '>' : '<'),
                   .by_columns = field(header, "fortran_order", ",}") == "True"};
  for (const std::string_view text : words(field(header, "shape", ")"), " ,L")) {
    if (std::from_chars(text.data(), text.data() + text.size(), layout.shape.emplace_back()).ec !=
        std::errc())
      throw Error("the .npy header has a damaged shape");
  }
  return layout;
}

}  // namespace formats

std::string npy_header(Shape shape, std::size_t grids) {
  if (shape != Shape::for_size(shape.size()))
    throw Error("an .npy file cannot say that the boxes are " + shape.name() + "; line, csv and json can");
  // The items start at a multiple of 64.
  constexpr int kLength = 128;
  std::string header = std::string(formats::kNpySignature) + '\1' + '\0' + char{kLength - 10} + '\0' +
                       "{'descr': '|u1', 'fortran_order': False, 'shape': (" + std::to_string(grids) + ", " +
                       std::to_string(shape.cell_count()) + "), }";
  header.resize(kLength - 1, ' ');
  return header + '\n';
}

}  // namespace nonet
