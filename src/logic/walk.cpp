#include "logic/walk.hpp"

#include <algorithm>

namespace nonet::logic {

Walk::Walk(Board& board, Order order, const TechniqueSet& allowed, Workspace& workspace, const Budget& budget)
    : board_(board),
      stages_(stages(order, board.geometry().puzzles())),
      allowed_(allowed & board.geometry().techniques()),
      workspace_(workspace),
      runner_(board, order, workspace, budget) {
  std::fill_n(unseen_.begin(), stages_.size(), board.everything());
}

bool Walk::find(const Request& request, std::size_t first, const TechniqueSet& skipped) {
  const Changes changes = board_.take_changes();
  for (Changes& unseen : std::span(unseen_).first(stages_.size())) unseen |= changes;
  workspace_.board_changed();
  for (at_ = first; at_ < stages_.size() && stages_[at_].lowest <= request.ceiling; ++at_) {
    if (skipped.contains(stages_[at_].rows.front().technique)) continue;
    const bool found = runner_.run(stages_[at_], allowed_, unseen_[at_], request);
    if (meter().was_cut_short()) return false;
    if (found) return true;
    unseen_[at_] = {};
  }
  return false;
}

}  // namespace nonet::logic
