#include "logic/sink.hpp"

#include <algorithm>

namespace nonet::logic {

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
  stage.finder(board_, *this);
  return found_;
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
  const auto rival = std::ranges::find_if(steps_, [&](const auto& kept) {
    const Step& other = kept.second;
    return mode_ == Mode::one || (other.technique == step.technique && other.placements == step.placements &&
                                  other.eliminations == step.eliminations);
  });
  if (rival == steps_.end()) return &steps_.emplace_back(cost, std::move(step)).second;
  if (rival->first <= cost) return nullptr;
  *rival = {cost, std::move(step)};
  return &rival->second;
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
