#include <algorithm>
#include <array>
#include <utility>

#include "formats/batch_builder.hpp"
#include "formats/field.hpp"
#include "formats/text/strings.hpp"

namespace nonet {
namespace {

// These keep a batch near a megabyte, whatever its records hold.
constexpr std::size_t kMostOthers = 512;
constexpr std::size_t kMostTextBytes = std::size_t{1} << 20;

// How many of these lines, from the first on, are rows of the same table as `last`, or like it of none.
std::size_t count_alike(std::string_view text, std::span<const formats::LineBounds> lines,
                        const Record& last) {
  const std::size_t cells = last.position.shape().cell_count();
  const auto wanted = last.table ? std::optional(last.table->separator) : std::nullopt;
  std::size_t count = 0;
  for (std::size_t start = 0; count < lines.size(); start = lines[count++].next) {
    const std::string_view line = text.substr(start, lines[count].next - start);
    if (formats::row_separator(line, text.substr(lines[count].tail - cells, cells)) != wanted) break;
  }
  return count;
}

bool is_plain(const Record& record) {
  return !record.error && !record.position.marks && record.position.givens == record.position.filled;
}

}  // namespace

std::string_view Batch::text(std::size_t index) const {
  if (text_ends_.empty()) return {};
  const std::size_t start = index == 0 ? 0 : text_ends_[index - 1];
  return std::string_view(texts_).substr(start, text_ends_[index] - start);
}

std::string_view Batch::row(std::size_t index) const {
  return others_.empty() ? text(2 * index + 1) : others_[index].row;
}

Record Batch::operator[](std::size_t index) const {
  if (!others_.empty()) return others_[index];
  return {.position = GridSpan(kind_.shape, values_)[index],
          .alphabet = kind_.alphabet,
          .line = lines_[index],
          .shape_is_assumed = kind_.shape_is_assumed,
          .tail = std::string(text(2 * index)),
          .table = kind_.table,
          .row = std::string(row(index))};
}

std::optional<GridSpan> Batch::grids() const {
  if (!others_.empty()) return std::nullopt;
  return GridSpan(kind_.shape, values_);
}

bool BatchBuilder::is_full() const {
  return batch_.size() >= most_ || batch_.others_.size() >= kMostOthers || text_bytes_ >= kMostTextBytes;
}

bool BatchBuilder::admit_plain(const Record& record) {
  const Batch::Kind kind{record.position.shape(), record.alphabet, record.shape_is_assumed, record.table};
  if (empty()) batch_.kind_ = kind;
  return batch_.others_.empty() && batch_.kind_ == kind;
}

void BatchBuilder::add_texts(std::string_view tail, std::string_view row) {
  for (const std::string_view text : {tail, row}) {
    batch_.texts_ += text;
    batch_.text_ends_.push_back(batch_.texts_.size());
  }
  text_bytes_ = batch_.texts_.size();
}

bool BatchBuilder::add(Record& record) {
  if (!is_plain(record)) {
    if (!batch_.lines_.empty()) return false;
    text_bytes_ += record.tail.size() + record.row.size();
    batch_.others_.push_back(std::move(record));
    return true;
  }
  if (!admit_plain(record)) return false;
  const auto values = record.position.givens.values();
  batch_.values_.insert(batch_.values_.end(), values.begin(), values.end());
  batch_.lines_.push_back(record.line);
  if (keep_text_) add_texts(record.tail, record.row);
  return true;
}

bool BatchBuilder::add_lines(formats::Lines& lines, const formats::LinePattern& pattern, Record& last) {
  if (!admit_plain(last)) return false;
  // A run is decoded on the stack and then appended, which costs less than clearing room for it first.
  constexpr std::size_t kRun = 64;
  std::array<std::uint8_t, kRun * kMaxCells + formats::kKernelSlack> values;
  std::array<formats::LineBounds, kRun> bounds;
  const std::string_view text = lines.buffered();
  const std::size_t cells = pattern.shape.cell_count();
  const std::size_t room = most_ - batch_.size();
  std::size_t count = formats::decode_lines(text, pattern, last.position.filled.is_full(), values.data(),
                                            std::span(bounds).first(std::min(room, kRun)));
  if (keep_text_ && !pattern.is_table) count = count_alike(text, std::span(bounds).first(count), last);
  if (count == 0) return false;

  if (batch_.size() <= kRun) {
    const std::size_t expected = batch_.size() + std::min(room, text.size() / cells);
    batch_.values_.reserve(expected * cells);
    batch_.lines_.reserve(expected);
  }
  batch_.values_.insert(batch_.values_.end(), values.data(), values.data() + count * cells);
  for (std::size_t index = 0; index < count; ++index) batch_.lines_.push_back(lines.number() + index);
  for (std::size_t index = 0, start = 0; keep_text_ && index < count; start = bounds[index++].next) {
    const std::string_view line = formats::trim(text.substr(start, bounds[index].next - start), "\r\n");
    const std::string_view tail = pattern.is_table ? "" : line.substr(bounds[index].tail - start);
    add_texts(formats::trim(tail), last.table ? line : "");
  }
  last.position = Grid(pattern.shape, std::span(values).subspan((count - 1) * cells, cells));
  last.line = batch_.lines_.back();
  lines.skip(bounds[count - 1].next, count);
  return true;
}

}  // namespace nonet
