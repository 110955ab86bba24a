#include "logic/sink.hpp"

#include <algorithm>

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

bool Sink::run(const Stage& stage, const TechniqueSet& allowed, const Changes& changes,
               const Request& request) {
  wanted_ = 0;
  for (const Stage::Member& row : stage.rows)
    wanted_ |= static_cast<std::uint64_t>(allowed.contains(row.technique)) << row.variant;
  if (wanted_ == 0) return false;
  stage_ = &stage;
  changes_ = changes;
  mode_ = request.mode;
  describe_ = request.describe;
  spelling_ = request.spelling;
  ceiling_ = mode_ == Mode::one ? kTopScore : request.ceiling;
  listener_ = request.listener;
  found_ = false;
  bound_ = kNoBound;
  steps_.clear();
  places_.clear();
  stage.finder(board_, *this);
  // A finder that is cut short may leave the words of its last step unfinished.
  return found_ && !spent_;
}

const Stage::Member& Sink::row_of(int variant) const {
  return *std::ranges::find(stage_->rows, variant, &Stage::Member::variant);
}

Step* Sink::accept(const Deduction& deduction, Cost cost) {
  const int variant = deduction.variant < 0 ? this->variant() : deduction.variant;
  if (cost >= bound_ || !wants(variant) || deduction.empty()) return nullptr;
  if (mode_ == Mode::each) {
    found_ = true;
    (*listener_)(deduction);
    return nullptr;
  }
  const Stage::Member& row = row_of(variant);
  const Score score = row.score == Score() ? Score() : row.score + deduction.surcharge;
  if (score > ceiling_) return nullptr;
  if (found_ && mode_ == Mode::bulk) {
    effect_.placements.insert(deduction.placements);
    effect_.eliminations.insert(deduction.eliminations);
    score_ = std::max(score_, score);
    return nullptr;
  }
  found_ = true;
  effect_ = deduction;
  technique_ = row.technique;
  score_ = score;
  if (mode_ == Mode::one) bound_ = cost;
  if (!describe_ && mode_ != Mode::all) return nullptr;
  Step* step = keep({row.technique, score, deduction.placements.list(), deduction.eliminations.list()}, cost);
  return describe_ ? step : nullptr;
}

Step* Sink::keep(Step step, Cost cost) {
  std::size_t at = 0;
  if (mode_ == Mode::all) at = places_.try_emplace(key_of(step), steps_.size()).first->second;
  if (at == steps_.size()) return &steps_.emplace_back(cost, std::move(step)).second;
  if (steps_[at].first <= cost) return nullptr;
  steps_[at] = {cost, std::move(step)};
  return &steps_[at].second;
}

std::vector<Step> Sink::take_steps() {
  std::ranges::stable_sort(steps_, {}, &std::pair<Cost, Step>::first);
  std::vector<Step> steps;
  steps.reserve(steps_.size());
  for (auto& [cost, step] : steps_) steps.push_back(std::move(step));
  steps_.clear();
  return steps;
}

}  // namespace nonet::logic
