#include "generate/digger.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "search/search.hpp"

namespace nonet::generation {

std::span<const std::unique_ptr<Trials>> Digger::load(std::span<const Draft> drafts) {
  const std::size_t needed = (drafts.size() + Trials::kLanes - 1) / Trials::kLanes;
  while (trials_.size() < needed) trials_.push_back(std::make_unique<Trials>(*frame_));
  for (std::size_t block = 0; block < needed; ++block) trials_[block]->clear(*frame_);
  for (int at = 0; at < std::ssize(drafts); ++at)
    trials_[at / Trials::kLanes]->load(at % Trials::kLanes, drafts[at].puzzle, drafts[at].solution);
  return std::span(trials_).first(needed);
}

void Digger::dig(std::span<Draft> drafts, const Gate& gate) {
  load(drafts);
  lengths_.clear();
  int steps = 0;
  // Each queue is rewritten in place, behind the point where it is read.
  for (Draft& draft : drafts) steps = std::max(steps, lengths_.emplace_back(std::exchange(draft.queued, 0)));
  for (int step = 0; step < steps; ++step) {
    try_step(drafts, step, gate);
    if (doubts_.empty()) continue;
    if (budget_.is_spent()) return;
    if (gate.unique) settle_by_search(drafts);
    if (!gate.passes) continue;
    for (const Doubt& doubt : doubts_) {
      if (!gate.passes(drafts[doubt.draft].puzzle, doubt.stuck)) put_back(drafts, doubt.draft, doubt.orbit);
    }
  }
}

void Digger::dequeue_needed(std::span<Draft> drafts) {
  values_.clear();
  for (Draft& draft : drafts) {
    for (const int orbit : std::span(draft.queue).first(draft.queued)) {
      draft.hide(orbits_[orbit]);
      values_.insert(values_.end(), draft.puzzle.values().begin(), draft.puzzle.values().end());
      draft.show(orbits_[orbit]);
    }
  }
  counts_.resize(values_.size() / frame_->shape().cell_count());
  count_roots({.shape = frame_->shape(), .values = values_, .rules = frame_->variant().get()}, 2, counts_, {},
              budget_);
  auto count = counts_.begin();
  for (Draft& draft : drafts) {
    for (const int orbit : std::span(draft.queue).first(std::exchange(draft.queued, 0))) {
      if ((count++)->ending == Ending::exhausted) draft.enqueue(orbit);
    }
  }
}

void Digger::try_step(std::span<Draft> drafts, int step, const Gate& gate) {
  doubts_.clear();
  for (int first = 0; first < std::ssize(drafts); first += Trials::kLanes) {
    Trials& trials = *trials_[first / Trials::kLanes];
    for (int lane = 0; lane < Trials::kLanes && first + lane < std::ssize(drafts); ++lane) {
      Draft& draft = drafts[first + lane];
      if (step >= lengths_[first + lane]) continue;
      const Orbit& orbit = orbits_[draft.queue[step]];
      if (draft.clues - orbit.size < draft.floor) continue;
      draft.hide(orbit);
      for (const Cell cell : orbit) trials.hide(lane, cell, draft.solution[cell]);
    }
    for (Trials::LaneMask stuck = trials.run(gate.ceiling, gate.direct); stuck != 0; stuck &= stuck - 1) {
      const int lane = std::countr_zero(stuck);
      Draft& draft = drafts[first + lane];
      if (gate.unique || gate.passes) {
        doubts_.push_back({first + lane, draft.queue[step], trials.stuck_at(lane, draft.solution)});
      } else {
        put_back(drafts, first + lane, draft.queue[step]);
        draft.enqueue(draft.queue[step]);
      }
    }
  }
}

// Puts back the orbits without which a second solution appears, and leaves the other doubts.
void Digger::settle_by_search(std::span<Draft> drafts) {
  // Any second solution differs in the cells just hidden. For lone cells that is quicker to ask.
  const bool lone = orbits_.size() == drafts.front().puzzle.values().size();
  values_.clear();
  banned_.clear();
  for (const Doubt& doubt : doubts_) {
    values_.insert(values_.end(), doubt.stuck.values().begin(), doubt.stuck.values().end());
    const Cell cell = orbits_[doubt.orbit].cells[0];
    if (lone) banned_.push_back({cell, drafts[doubt.draft].solution[cell]});
  }
  const std::uint64_t too_many = lone ? 1 : 2;
  counts_.resize(doubts_.size());
  count_roots(
      {.shape = frame_->shape(), .values = values_, .banned = banned_, .rules = frame_->variant().get()},
      too_many, counts_, {}, budget_);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < doubts_.size(); ++at) {
    if (counts_[at].ending == Ending::exhausted) {
      doubts_[kept++] = doubts_[at];
    } else {
      put_back(drafts, doubts_[at].draft, doubts_[at].orbit);
    }
  }
  doubts_.resize(kept);
}

void Digger::put_back(std::span<Draft> drafts, int draft, int orbit) {
  drafts[draft].show(orbits_[orbit]);
  for (const Cell cell : orbits_[orbit]) trials_[draft / Trials::kLanes]->show(draft % Trials::kLanes, cell);
}

}  // namespace nonet::generation
