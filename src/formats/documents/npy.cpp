// Puzzles in an .npy file: one grid, or a grid, a row of cells or a string for each.
#include "formats/npy.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "formats/cells.hpp"
#include "formats/documents/document.hpp"

namespace nonet::formats {
namespace {

template <class T>
double load(const char* item, bool is_swapped) {
  std::array<char, sizeof(T)> bytes;
  std::memcpy(bytes.data(), item, sizeof(T));
  if (is_swapped) std::ranges::reverse(bytes);
  return static_cast<double>(std::bit_cast<T>(bytes));
}

class NpyDocument : public Document {
 public:
  NpyDocument(Lines& its_lines, Decoder& its_decoder) : Document(its_lines, its_decoder) {
    try {
      layout_ = read_npy_header([&](std::size_t count) { return take(count); });
    } catch (const Error& error) {
      throw FatalError(error.what());
    }
    divide();
    if (!layout_.by_columns) return;
    constexpr std::uint64_t kMostHeld = std::uint64_t{256} << 20;
    if (count_ > kMostHeld / (cells_ * layout_.item_bytes))
      throw FatalError(
          "the array is in Fortran order and larger than 256 MB; save np.ascontiguousarray of it");
    for (const std::size_t size = count_ * cells_ * layout_.item_bytes; held_.size() < size;
         lines.forget_taken())
      held_ += take(std::min(size - held_.size(), Lines::kLongestLine));
  }

  bool is_ready() const override { return true; }

  Found read(Record& record) override {
    if (done_ == count_)
      return lines.peek(1).empty() ? Found::end : throw FatalError("more follows the array");
    const std::string_view bytes =
        layout_.by_columns ? std::string_view(held_) : take(cells_ * layout_.item_bytes);
    const std::size_t index = done_++;
    record.line = done_;
    const auto item = [&](std::size_t at) {
      if (layout_.by_columns) at = index + count_ * (at / side_ + cells_ / side_ * (at % side_));
      return bytes.substr(at * layout_.item_bytes, layout_.item_bytes);
    };
    if (is_any(layout_.kind, "SU")) {
      std::string text(item(0));
      std::erase(text, '\0');
      decoder.field(record, text);
      return Found::record;
    }
    decoder.start(record, cells_);
    const Shape shape = record.position.shape();
    const std::span<std::uint8_t> values = record.position.givens.values();
    for (std::size_t at = 0; at < values.size(); ++at) {
      const double value = number(item(at));
      values[at] = value >= 0 && value <= shape.size() ? static_cast<std::uint8_t>(value) : 0;
      if (values[at] == value || std::isnan(value) || value == -1) continue;
      const bool is_whole = value == std::trunc(value) && std::abs(value) <= kMaxCells;
      refuse_cell(shape, Cell(static_cast<int>(at)),
                  is_whole ? std::to_string(static_cast<int>(value)) : std::to_string(value));
    }
    record.position.filled = record.position.givens;
    return Found::record;
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view bytes = lines.peek(count);
    if (bytes.size() < count) throw FatalError("the .npy file is cut short");
    lines.skip(count, 0);
    return bytes;
  }

  double number(std::string_view item) const {
    const auto as = [&]<class T>(T) { return load<T>(item.data(), layout_.is_swapped); };
    if (item.size() == 1) return layout_.kind == 'i' ? as(std::int8_t{}) : as(std::uint8_t{});
    if (layout_.kind == 'f') return item.size() == sizeof(float) ? as(float{}) : as(double{});
    return item.size() == 2 ? as(std::int16_t{}) : item.size() == 4 ? as(std::int32_t{}) : as(std::int64_t{});
  }

  // A square is one grid, unless its rows are whole puzzles: 81 by 81, or 16 by 16 with no digit above 4.
  bool is_one_grid(std::uint64_t side) {
    if (side != kMaxDigits) return side < kMaxDigits;
    if (const auto asked = decoder.options().shape) return asked->size() == kMaxDigits;
    const std::string_view bytes = lines.peek(kMaxCells * layout_.item_bytes);
    for (std::size_t at = 0; at + layout_.item_bytes <= bytes.size(); at += layout_.item_bytes) {
      if (number(bytes.substr(at, layout_.item_bytes)) > 4) return true;
    }
    return false;
  }

  void divide() {
    std::vector<std::uint64_t> shape = layout_.shape;
    if (is_any(layout_.kind, "SU")) {
      if (shape.size() > 1) throw FatalError("an array of strings must have one dimension");
      count_ = shape.empty() ? 1 : shape[0];
      return;
    }
    if (shape.size() == 1 || (shape.size() == 2 && shape[0] == shape[1] && is_one_grid(shape[0])))
      shape.insert(shape.begin(), 1);
    const bool has_grids = shape.size() == 3 && shape[1] == shape[2] && shape[1] <= kMaxDigits;
    cells_ = has_grids ? shape[1] * shape[2] : shape.size() == 2 ? shape[1] : 0;
    if (!decoder.shape_for(cells_, {}))
      throw FatalError(
          "the array must have a shape such as (n, 81), (n, 9, 9) or (9, 9), for grids up to 16x16");
    count_ = shape[0];
    side_ = shape.back();
  }

  NpyLayout layout_;
  std::uint64_t count_ = 0;
  std::uint64_t done_ = 0;
  /// The items of a puzzle, and the length of their last dimension.
  std::size_t cells_ = 1;
  std::size_t side_ = 1;
  /// All items, if those of one puzzle lie apart.
  std::string held_;
};

}  // namespace

std::unique_ptr<Document> open_npy(Lines& lines, Decoder& decoder) {
  return lines.buffered().starts_with(kNpySignature) ? std::make_unique<NpyDocument>(lines, decoder)
                                                     : nullptr;
}

}  // namespace nonet::formats
