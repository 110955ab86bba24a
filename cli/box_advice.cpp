#include "box_advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "nonet/rules.hpp"
#include "nonet/solve.hpp"

namespace nonet::cli {
namespace {

constexpr int kMostBroken = 100;
constexpr double kSecondsEach = 1;

bool has_other_shapes(Shape shape) {
  return std::ranges::count(Shape::all(), shape.size(), &Shape::size) > 1;
}

std::optional<Shape> find_better_shape(const Grid& grid, Status status, const Budget& budget) {
  for (const Shape shape : Shape::all()) {
    if (shape.size() != grid.shape().size() || shape == grid.shape()) continue;
    const Status other = solve(Grid(shape, grid.values()), budget).status;
    // A miscopied puzzle often has several solutions in another shape by chance; a clash is better evidence.
    if (has_one_solution(other) || (other == Status::multiple && status == Status::clash)) return shape;
  }
  return std::nullopt;
}

}  // namespace

void BoxAdvice::add(const InputBatch& batch, const Budget& budget, Page& page) {
  const bool is_first = std::exchange(argument_, batch.argument) != batch.argument;
  if (is_first) broken_left_ = kMostBroken;
  const auto grids = batch.records.grids();
  // A command that solves nothing has no "no" to go by, so the first puzzle is checked for a clash.
  const bool has_failed = page.exit >= Exit::no;
  if ((!has_failed && !is_first) || (grids && !has_other_shapes(grids->shape()))) return;
  for (std::size_t at = 0; at < batch.records.size() && broken_left_ > 0; ++at) {
    const Record record = batch.records[at];
    const Grid& grid = record.position.filled;
    if (record.error || !record.shape_is_assumed || !has_other_shapes(grid.shape())) continue;
    if (!has_failed && !has_clash(grid)) return;
    const Budget brief = budget.within(kSecondsEach);
    const Status status = solve(grid, brief).status;
    if (has_one_solution(status)) continue;
    broken_left_ = status == Status::timeout ? 0 : broken_left_ - 1;
    const auto shape = find_better_shape(grid, status, brief);
    if (!shape) continue;
    page.add_message(
        fmt::format("{}:{}: this puzzle is broken with the usual {} boxes, but not with {}; if it has those, "
                    "say --box {}",
                    batch.source, record.line, grid.shape().name(), shape->name(), shape->name()));
    broken_left_ = 0;
  }
}

}  // namespace nonet::cli
