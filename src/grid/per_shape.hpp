#pragma once

#include <array>
#include <atomic>
#include <memory>

#include "nonet/shape.hpp"

namespace nonet {

/// One constant `Table` for each shape, constructed from the shape when it is first asked for.
template <class Table>
const Table& per_shape(Shape shape) {
  constexpr int kSides = kMaxDigits / 2 + 1;
  static std::array<std::atomic<const Table*>, kSides * kSides> tables;
  std::atomic<const Table*>& slot = tables[shape.box_rows() * kSides + shape.box_columns()];
  const Table* table = slot.load(std::memory_order_acquire);
  if (table != nullptr) return *table;
  // Threads may race to make it; the losers throw theirs away. The winner's is never freed, so that
  // threads still running at exit keep a valid table.
  auto made = std::make_unique<const Table>(shape);
  if (slot.compare_exchange_strong(table, made.get(), std::memory_order_acq_rel)) return *made.release();
  return *table;
}

}  // namespace nonet
