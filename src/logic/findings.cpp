#include "logic/findings.hpp"

#include <algorithm>

#include "grid/sort.hpp"

namespace nonet::logic {
namespace {

// Equal for steps of one technique with one effect.
std::string key_of(const Step& step) {
  std::string key = {static_cast<char>(step.technique.index()), static_cast<char>(step.placements.size())};
  for (const auto* candidates : {&step.placements, &step.eliminations}) {
    for (const auto [cell, digit] : *candidates) key += {static_cast<char>(cell.index()), digit.symbol()};
  }
  return key;
}

}  // namespace

Step* Findings::add(const Stage::Member& row, const Deduction& deduction, Cost cost) {
  if (request_.keep == Keep::none) {
    found_ = true;
    if (!(*request_.listener)(deduction)) return nullptr;
    Step step{row.technique, row.score, deduction.placements.list(), deduction.eliminations.list()};
    return &steps_.emplace_back(0, std::move(step)).second;
  }
  const Score score = row.score == Score() ? Score() : row.score + deduction.surcharge;
  if (score > request_.ceiling) return nullptr;
  if (found_ && request_.keep == Keep::bulk) {
    effect_.placements.insert(deduction.placements);
    effect_.eliminations.insert(deduction.eliminations);
    techniques_.insert(row.technique);
    score_ = std::max(score_, score);
    return nullptr;
  }
  found_ = true;
  effect_ = deduction;
  technique_ = row.technique;
  techniques_ = {row.technique};
  score_ = score;
  if (request_.keep == Keep::one) bound_ = cost;
  if (!request_.describe && request_.keep != Keep::all) return nullptr;
  Step* step = keep({row.technique, score, deduction.placements.list(), deduction.eliminations.list()}, cost);
  return request_.describe ? step : nullptr;
}

Step* Findings::keep(Step step, Cost cost) {
  std::size_t at = 0;
  if (request_.keep == Keep::all) at = places_.try_emplace(key_of(step), steps_.size()).first->second;
  if (at == steps_.size()) return &steps_.emplace_back(cost, std::move(step)).second;
  if (steps_[at].first <= cost) return nullptr;
  steps_[at] = {cost, std::move(step)};
  return &steps_[at].second;
}

std::vector<Step> Findings::take_steps() {
  stable_sort(steps_, {}, &std::pair<Cost, Step>::first);
  std::vector<Step> steps;
  steps.reserve(steps_.size());
  for (auto& [cost, step] : steps_) steps.push_back(std::move(step));
  steps_.clear();
  return steps;
}

}  // namespace nonet::logic
