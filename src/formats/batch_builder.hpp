#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "formats/text/lines.hpp"
#include "nonet/read.hpp"

namespace nonet {

/// Fills one batch after another. It remembers the last record, so that the next ones need only their cells.
class BatchBuilder {
 public:
  explicit BatchBuilder(bool keep_text) : keep_text_(keep_text) {}

  void start(std::size_t most);
  bool empty() const { return size_ == 0; }
  bool is_full() const { return size_ >= most_ || text_bytes_ >= kMostTextBytes; }
  /// Moves the record in, unless it needs a batch of another kind.
  bool add(Record& record);
  Batch finish();

  /// Whether the last record was nothing but givens and rules. The rest adds more like it, and only then.
  bool takes_cells() const { return takes_cells_; }
  Shape shape() const { return batch_.kind_.shape; }
  const Table* table() const { return batch_.kind_.table.get(); }
  /// Of the last record that was added so.
  Grid last_grid() const;

  /// Decodes cells in the reader's buffer into the place of the next grid.
  formats::Cells decode(const char* cells) { return decode_(cells, shape(), room_for(1)); }
  /// Whether these are a full grid. It leaves that place as it is.
  bool is_full_grid(const char* cells) {
    return decode_(cells, shape(), scratch_.data()) == formats::Cells::full;
  }
  /// Makes a record of that grid.
  void keep(std::uint64_t line, std::string_view tail, std::string_view row) {
    if (variant_) return keep_variant(line, tail, row);
    ++size_;
    batch_.lines_.push_back(line);
    if (keep_text_) add_texts(tail, row);
  }
  /// Takes the next lines that are nothing but a puzzle's cells, and gives the last of them.
  std::string_view add_bare_lines(formats::Lines& lines);

 private:
  // These keep a batch near a megabyte, whatever its records hold.
  static constexpr std::size_t kMostOthers = 512;
  static constexpr std::size_t kMostTextBytes = std::size_t{1} << 20;

  std::uint8_t* room_for(std::size_t grids) {
    const std::size_t end = (size_ + grids) * shape().cell_count() + formats::kKernelSlack;
    if (end > batch_.values_.size()) make_room(end);
    return batch_.values_.data() + size_ * shape().cell_count();
  }
  void make_room(std::size_t size);
  void add_texts(std::string_view tail, std::string_view row);
  void add_other(Record record);
  void keep_variant(std::uint64_t line, std::string_view tail, std::string_view row);

  /// Its kind is that of the last record, even while it is empty.
  Batch batch_;
  std::shared_ptr<const Rules> variant_;
  bool takes_cells_ = false;
  std::size_t size_ = 0;
  std::size_t most_ = 0;
  std::size_t text_bytes_ = 0;
  bool keep_text_;
  std::array<std::uint8_t, kMaxCells + formats::kKernelSlack> scratch_;
  formats::DecodeCells* decode_ = formats::cell_decoder();
};

}  // namespace nonet
