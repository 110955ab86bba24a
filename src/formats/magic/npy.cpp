// NumPy's .npy: a signature, two bytes of version, the length of a header, the header, and the cells.
// The header is a Python literal: {'descr': '<i8', 'fortran_order': False, 'shape': (3, 4), }
#include <algorithm>
#include <bit>
#include <cmath>

#include "formats/magic/readers.hpp"
#include "formats/text/strings.hpp"
#include "magic/cells.hpp"

namespace nonet::magic {
namespace {

struct Layout {
  char kind = 'i';
  std::size_t cell_bytes = 0;
  bool swapped = false;
  bool by_columns = false;
  std::uint64_t rows = 0;
  std::uint64_t columns = 0;
};

std::string_view take_exactly(Scanner& scanner, std::size_t count) {
  const std::string_view bytes = scanner.take(count);
  if (bytes.size() < count) throw Error("the .npy file is cut short");
  return bytes;
}

std::string_view take_header(Scanner& scanner) {
  constexpr std::size_t kLongestHeader = std::size_t{1} << 20;
  const char version = take_exactly(scanner, kNpySignature.size() + 2)[kNpySignature.size()];
  const std::string_view length_bytes = take_exactly(scanner, version == 1 ? 2 : 4);
  std::size_t length = 0;
  for (std::size_t at = length_bytes.size(); at-- > 0;)
    length = length << 8 | static_cast<unsigned char>(length_bytes[at]);
  if (version < 1 || version > 3 || length > kLongestHeader)
    throw Error("the .npy header is damaged, or of an unknown version");
  return take_exactly(scanner, length);
}

// The value of a key, up to the first of `ends`.
std::string_view field(std::string_view header, std::string_view key, const formats::SymbolSet& ends) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == formats::kNowhere) throw Error("the .npy header has no " + std::string(key));
  const std::string_view rest = header.substr(colon + 1);
  return formats::trim(rest.substr(0, formats::find_any(rest, ends)), " '\"(");
}

void read_type(std::string_view type, Layout& layout) {
  constexpr std::string_view kKnown[] = {"i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "b1", "f4", "f8"};
  if (type.empty() || std::ranges::count(kKnown, type.substr(1)) == 0) {
    throw Error("the array holds " + quote(type) + ", but it must hold integers");
  }
  layout.swapped = type[0] == (std::endian::native == std::endian::little ? '>' : '<');
  layout.kind = type[1];
  layout.cell_bytes = type[2] - '0';
}

Layout read_layout(std::string_view header) {
  Layout layout;
  read_type(field(header, "descr", ",}"), layout);
  layout.by_columns = field(header, "fortran_order", ",}") == "True";
  const std::vector<std::string_view> shape = formats::words(field(header, "shape", ")"), " ,L");
  if (shape.size() != 2) {
    throw Error("the array is " + std::to_string(shape.size()) +
                "-dimensional, but a grid has two dimensions");
  }
  for (const auto& [text, size] : {std::pair(shape[0], &layout.rows), std::pair(shape[1], &layout.columns)}) {
    if (std::from_chars(text.data(), text.data() + text.size(), *size).ec != std::errc()) {
      throw Error("the .npy header has a damaged shape");
    }
  }
  return layout;
}

Element integer_element(const Layout& layout) {
  constexpr Element kSigned[] = {Element::i8, Element::i16, Element::i32, Element::i64};
  constexpr Element kUnsigned[] = {Element::u8, Element::u16, Element::u32, Element::u64};
  const int width = std::countr_zero(layout.cell_bytes);
  return layout.kind == 'i' ? kSigned[width] : kUnsigned[width];
}

// Reads the lines in which the cells are stored: rows, or in Fortran order columns.
class StoredLines {
 public:
  StoredLines(Scanner& scanner, const Layout& layout)
      : scanner_(scanner),
        layout_(layout),
        left_(layout.by_columns ? layout.columns : layout.rows),
        length_(layout.by_columns ? layout.rows : layout.columns) {
    if (length_ > Scanner::kLongestRow / layout.cell_bytes) throw Error("a row is longer than 32 MB");
  }

  void read(const VisitRows& visit) {
    constexpr std::size_t kBytesAtOnce = std::size_t{256} << 10;
    const auto line_bytes = static_cast<std::size_t>(length_ * layout_.cell_bytes);
    while (left_ > 0) {
      const auto lines =
          static_cast<std::size_t>(std::min<std::uint64_t>(left_, kBytesAtOnce / line_bytes + 1));
      Matrix matrix{take_cells(lines * line_bytes),
                    integer_element(layout_),
                    lines,
                    static_cast<std::size_t>(length_),
                    static_cast<std::ptrdiff_t>(line_bytes),
                    static_cast<std::ptrdiff_t>(layout_.cell_bytes)};
      visit(layout_.kind == 'f' ? from_floats(matrix) : matrix);
      left_ -= lines;
      done_ += lines;
    }
  }

 private:
  const std::byte* take_cells(std::size_t bytes) {
    std::string_view cells = take_exactly(scanner_, bytes);
    if (layout_.swapped) {
      swapped_ = cells;
      for (char* cell = swapped_.data(); cell < swapped_.data() + bytes; cell += layout_.cell_bytes) {
        std::reverse(cell, cell + layout_.cell_bytes);
      }
      cells = swapped_;
    }
    return reinterpret_cast<const std::byte*>(cells.data());
  }

  // NumPy makes floats unless told otherwise, so whole ones are taken for what they are.
  Matrix from_floats(const Matrix& floats) {
    integers_.clear();
    for (std::size_t line = 0; line < floats.rows; ++line) {
      for (std::size_t at = 0; at < floats.columns; ++at) {
        const std::byte* cell = floats.address(line, at);
        const double value = layout_.cell_bytes == sizeof(float) ? load<float>(cell) : load<double>(cell);
        if (value != std::trunc(value) || std::abs(value) >= 0x1p63) {
          const Place place = layout_.by_columns ? Place{at, done_ + line} : Place{done_ + line, at};
          throw Error("row " + std::to_string(place.row + 1) + ", column " +
                      std::to_string(place.column + 1) + ": " + std::to_string(value) +
                      " is not a 64-bit integer");
        }
        integers_.push_back(static_cast<std::int64_t>(value));
      }
    }
    return Matrix::of(integers_, floats.columns);
  }

  Scanner& scanner_;
  Layout layout_;
  std::uint64_t left_;
  std::uint64_t length_;
  std::uint64_t done_ = 0;
  std::string swapped_;
  std::vector<std::int64_t> integers_;
};

}  // namespace

bool read_npy(Scanner& scanner, const VisitRows& visit) {
  const Layout layout = read_layout(take_header(scanner));
  if (layout.rows == 0 || layout.columns == 0) return false;
  if (layout.by_columns) {
    Table columns;
    StoredLines(scanner, layout).read([&](const Matrix& lines) { columns.append(lines); });
    visit(columns.matrix().transposed());
  } else {
    StoredLines(scanner, layout).read(visit);
  }
  if (!scanner.peek(1).empty()) throw Error("more follows the array, but an input holds only one");
  return true;
}

}  // namespace nonet::magic
