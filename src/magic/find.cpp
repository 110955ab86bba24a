#include <cstdlib>
#include <cstring>
#include <utility>

#include "magic/cells.hpp"
#include "magic/pace.hpp"
#include "magic/sweep.hpp"
#include "nonet/magic.hpp"

namespace nonet::magic {
namespace {

void visit_marked(const std::vector<std::uint8_t>& marks, std::size_t count, std::uint64_t top,
                  const Finder::Visit& visit) {
  for (std::size_t left = 0; count > 0; --count, ++left) {
    const void* mark = std::memchr(marks.data() + left, UINT8_MAX, marks.size() - left);
    left = static_cast<const std::uint8_t*>(mark) - marks.data();
    visit({top, left});
  }
}

}  // namespace

struct Finder::Search {
  Search(std::size_t size, std::size_t width, bool marking) : columns(width) {
    if (columns < size) return;
    sweep = size == 3 ? lo_shu_sweep(columns) : general_sweep(size, columns);
    if (marking) marks.resize(columns - size + 1);
  }

  std::size_t columns;
  /// Null if no window fits.
  std::unique_ptr<Sweep> sweep;
  std::vector<std::uint8_t> marks;
};

Finder::Finder(std::size_t size, Visit visit) : size_(size), visit_(std::move(visit)) {
  if (size < 1 || size > kMaxOrder) {
    throw Error("the size of a window must be from 1 to " + std::to_string(kMaxOrder));
  }
}

Finder::~Finder() = default;

bool Finder::add(const Matrix& rows, const Budget& budget) {
  if (rows.rows == 0) return true;
  if (!search_) search_ = std::make_unique<Search>(size_, rows.columns, static_cast<bool>(visit_));
  require_width(rows.columns, search_->columns);
  if (!search_->sweep) return true;

  Pace pace(budget);
  std::size_t row = 0;
  for (; row < rows.rows && !pace.is_spent_after(rows.columns); ++row) {
    const std::size_t found = search_->sweep->add(rows, row, visit_ ? search_->marks.data() : nullptr);
    count_ += found;
    ++rows_;
    if (visit_) visit_marked(search_->marks, found, rows_ - size_, visit_);
  }
  search_->sweep->release();
  return row == rows.rows;
}

std::optional<std::uint64_t> count(const Matrix& grid, std::size_t size, const Budget& budget) {
  // A transposed magic square is magic, so the rows may as well run along memory.
  const bool by_columns = std::abs(grid.row_stride) < std::abs(grid.column_stride);
  Finder finder(size);
  if (!finder.add(by_columns ? grid.transposed() : grid, budget)) return std::nullopt;
  return finder.count();
}

std::optional<std::vector<Place>> find(const Matrix& grid, std::size_t size, const Budget& budget) {
  std::vector<Place> places;
  Finder finder(size, [&](Place place) { places.push_back(place); });
  if (!finder.add(grid, budget)) return std::nullopt;
  return places;
}

}  // namespace nonet::magic
