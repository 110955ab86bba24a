#pragma once

#include <optional>
#include <span>
#include <vector>

#include "generate/digger.hpp"
#include "generate/judge.hpp"
#include "generate/target.hpp"
#include "platform/random.hpp"

namespace nonet::generation {

/// Makes drafts for one target, fresh or as variations of another. One thread's tools.
class DraftBatch {
 public:
  /// Both must outlive it.
  DraftBatch(const Target& target, const Budget& budget)
      : target_(target),
        budget_(budget),
        digger_(target.frame, target.orbits, budget),
        judge_(target, digger_, budget) {}

  /// Begins a new batch.
  void clear() { count_ = 0; }
  /// Changes the rules of all drafts, which at first are the target's.
  void set_frame(std::shared_ptr<const Frame> frame) { digger_.set_frame(std::move(frame)); }
  /// Adds a draft that starts from the full grid. With `sparse` it is dug past the target's fewest clues.
  void add_fresh(const Grid& solution, Random random, bool sparse);
  /// Adds a draft close to this one.
  void add_variation(const Draft& parent, Random& random);
  /// Adds a draft for the caller to start.
  Draft& add();
  /// Digs the batch, after which it can be judged.
  void finish(Method method);

  std::size_t size() const { return count_; }
  const Draft& operator[](std::size_t at) const { return drafts_[at]; }
  Judge& judge() { return judge_; }

 private:
  void clear_first(std::span<std::uint8_t> queue, const Grid& solution, Random& random) const;

  const Target& target_;
  const Budget& budget_;
  Digger digger_;
  Judge judge_;
  std::vector<Draft> drafts_;
  std::size_t count_ = 0;
};

}  // namespace nonet::generation
