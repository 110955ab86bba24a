#include "logic/registry.hpp"

#include <algorithm>

#include "grid/sort.hpp"

namespace nonet::logic {
namespace {

void add_to_last(std::vector<Stage>& order, Technique technique, Search search) {
  const Score score = row_of(technique).score;
  Stage& stage = order.back();
  stage.lowest = stage.rows.empty() ? score : std::min(stage.lowest, score);
  stage.finder = search.finder;
  stage.rows.push_back({technique, search.subtype, score});
}

std::vector<Stage> teaching_order(const TechniqueSet& techniques) {
  std::vector<Stage> order;
  for (const Technique technique : techniques) {
    const Row& row = row_of(technique);
    if (row.taught == Taught::never) continue;
    if (row.taught == Taught::alone) order.emplace_back();
    add_to_last(order, technique, row.taught_by.finder != nullptr ? row.taught_by : row.search);
  }
  return order;
}

// Sudoku Explainer tries a technique once. Variants have steps that score between the two scores of a hidden
// single or a clue, so there such a technique is tried at each.
std::vector<Stage> rating_order(const TechniqueSet& techniques, Puzzles puzzles) {
  struct Turn {
    Technique technique;
    Score at;
    Score ceiling = kTopScore;
  };
  std::vector<Turn> turns;
  for (const Technique technique : techniques) {
    const Row& row = row_of(technique);
    if (puzzles == Puzzles::variant && row.score_step > 1) {
      turns.insert(turns.end(), {{technique, row.score, row.score}, {technique, row.highest_score}});
    } else if (technique.score()) {
      turns.push_back({technique, row.tried_at});
    }
  }
  stable_sort(turns, {}, &Turn::at);
  std::vector<Stage> order;
  for (const auto& [technique, at, ceiling] : turns) {
    const Search search = row_of(technique).search;
    if (order.empty() || order.back().lowest != at || order.back().finder != search.finder)
      order.emplace_back();
    add_to_last(order, technique, search);
    order.back().lowest = at;
    order.back().ceiling = ceiling;
  }
  return order;
}

struct Orders {
  Orders(const TechniqueSet& techniques, Puzzles puzzles)
      : teaching(teaching_order(techniques)), rating(rating_order(techniques, puzzles)) {}
  std::span<const Stage> operator[](Order order) const { return order == Order::rating ? rating : teaching; }

  std::vector<Stage> teaching;
  std::vector<Stage> rating;
};

template <class Test>
TechniqueSet techniques_where(const Test& test) {
  TechniqueSet chosen;
  for (const Technique technique : techniques()) {
    if (test(row_of(technique))) chosen.insert(technique);
  }
  return chosen;
}

}  // namespace

TechniqueSet techniques_that(bool Row::* flag) {
  return techniques_where([&](const Row& row) { return row.*flag; });
}

TechniqueSet techniques_for(Needs offered) {
  return techniques_where([&](const Row& row) { return offered.contains(row.needs); });
}

bool occurs_on(Technique technique, Shape shape) {
  const Row& row = row_of(technique);
  return kClassic.contains(row.needs) && shape.size() >= row.fewest_digits &&
         std::max(shape.box_rows(), shape.box_columns()) >= row.fewest_boxes_in_a_line;
}

Score highest_score(Technique technique, Shape shape) {
  const Row& row = row_of(technique);
  return row.highest_score + (row.grows_with_grid ? std::max(shape.size() / 2 - Shape().size() / 2, 0) : 0);
}

bool is_possible(Score score, Shape shape) {
  for (const Technique technique : techniques()) {
    if (!technique.score() || !occurs_on(technique, shape)) continue;
    const Row& row = row_of(technique);
    const int above = score.tenths() - row.score.tenths();
    if (above >= 0 && above % row.score_step == 0 && score <= highest_score(technique, shape)) return true;
  }
  return false;
}

std::span<const Stage> stages(Order order, Puzzles puzzles) {
  if (puzzles == Puzzles::classic) {
    static const Orders kOfClassics(techniques_for(kClassic), puzzles);
    return kOfClassics[order];
  }
  static const Orders kOfVariants(
      techniques_where([](const Row& row) { return !row.needs.contains(Need::no_other_rule); }), puzzles);
  return kOfVariants[order];
}

}  // namespace nonet::logic

nonet::TechniqueSet nonet::techniques() {
  return TechniqueSet::below(static_cast<int>(logic::table().size()));
}
