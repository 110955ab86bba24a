#include <algorithm>
#include <utility>

#include "formats/batch_builder.hpp"

namespace nonet {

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

void BatchBuilder::start(std::size_t most) {
  Batch::Kind kind = std::move(batch_.kind_);
  batch_ = {};
  batch_.kind_ = std::move(kind);
  size_ = text_bytes_ = 0;
  most_ = most;
}

bool BatchBuilder::add(Record& record) {
  const Position& position = record.position;
  const bool is_plain =
      !record.error && record.caveat.empty() && !position.marks && position.givens == position.filled;
  const bool is_grid = is_plain && position.is_classic();
  Batch::Kind kind{position.shape(), record.alphabet, record.shape_is_assumed, record.table};
  if (!empty() && (is_grid ? batch_.lines_.empty() || batch_.kind_ != kind : !batch_.lines_.empty()))
    return false;
  batch_.kind_ = std::move(kind);
  variant_ = position.variant;
  takes_cells_ = is_grid || (is_plain && variant_);
  if (!is_grid) {
    add_other(std::move(record));
    return true;
  }
  const auto values = position.givens.values();
  batch_.values_.resize(std::max(batch_.values_.size(), (size_ + 1) * values.size()));
  std::ranges::copy(values, batch_.values_.data() + size_ * values.size());
  keep(record.line, record.tail, record.row);
  return true;
}

void BatchBuilder::add_other(Record record) {
  ++size_;
  most_ = std::min(most_, kMostOthers);
  text_bytes_ += record.tail.size() + record.row.size();
  batch_.others_.push_back(std::move(record));
}

void BatchBuilder::keep_variant(std::uint64_t line, std::string_view tail, std::string_view row) {
  batch_.others_.reserve(std::min(most_, kMostOthers));
  add_other({.position = {Grid(shape(), std::span(room_for(1), shape().cell_count())), variant_},
             .line = line,
             .shape_is_assumed = batch_.kind_.shape_is_assumed,
             .tail = std::string(keep_text_ ? tail : ""),
             .table = batch_.kind_.table,
             .row = std::string(keep_text_ ? row : "")});
}

void BatchBuilder::add_texts(std::string_view tail, std::string_view row) {
  for (const std::string_view text : {tail, row}) {
    batch_.texts_ += text;
    batch_.text_ends_.push_back(batch_.texts_.size());
  }
  text_bytes_ = batch_.texts_.size();
}

// Room is cleared a little at a time, so that it is still in the cache when it is filled.
void BatchBuilder::make_room(std::size_t size) {
  constexpr std::size_t kStep = 4096;
  const std::size_t expected = std::min<std::size_t>(most_, 4096);
  batch_.values_.reserve(expected * shape().cell_count() + 2 * kStep);
  batch_.lines_.reserve(expected);
  batch_.values_.resize(size + kStep);
}

std::string_view BatchBuilder::add_bare_lines(formats::Lines& lines) {
  constexpr std::size_t kRun = 64;
  const std::size_t cells = shape().cell_count();
  std::string_view last;
  for (std::size_t count = kRun; count == kRun && !is_full() && !variant_;) {
    const std::string_view text = lines.buffered();
    const std::string_view rest = text.substr(std::min(cells, text.size()));
    const std::string_view ending = rest.substr(0, rest.starts_with("\r\n") ? 2 : 1);
    if (!ending.ends_with('\n')) break;
    const std::size_t most = std::min(kRun, most_ - size_);
    count = formats::decode_cell_run(text, ending, shape(), most, room_for(most));
    for (std::size_t at = 0; at < count; ++at)
      keep(lines.number() + at, "", last = {text.data() + at * (cells + ending.size()), cells});
    lines.skip(count * (cells + ending.size()), count);
  }
  return last;
}

Grid BatchBuilder::last_grid() const {
  const std::size_t cells = shape().cell_count();
  return {shape(), std::span(batch_.values_).subspan((size_ - 1) * cells, cells)};
}

Batch BatchBuilder::finish() {
  batch_.values_.resize(batch_.lines_.size() * shape().cell_count());
  Batch batch = std::move(batch_);
  batch_.kind_ = batch.kind_;
  return batch;
}

}  // namespace nonet
