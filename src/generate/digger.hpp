// Takes clues out of many drafts in lockstep. At each step every draft hides its next orbit, and the tests
// run from the cheapest to the dearest on those still in doubt: the lanes stay full, yet each draft comes
// out just as it would alone.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "generate/draft.hpp"
#include "generate/trials.hpp"
#include "nonet/solve.hpp"

namespace nonet::generation {

/// When a clue may go: if techniques up to `ceiling` find it again, or else if the other tests, where any is
/// set, all pass.
struct Gate {
  /// At most kTrialReach.
  Score ceiling = logic::kNakedSingle;
  /// Whether those include the direct techniques, which take as long as all the singles.
  bool direct = true;
  /// The puzzle still has one solution.
  bool unique = false;
  /// Is given the puzzle, and the grid at which those techniques got stuck.
  std::function<bool(const Grid& puzzle, const Grid& stuck)> passes = {};
};

class Digger {
 public:
  /// The orbits and the budget must outlive it. If the budget runs out, the drafts are left half done.
  Digger(std::shared_ptr<const Frame> frame, std::span<const Orbit> orbits, const Budget& budget)
      : frame_(std::move(frame)), orbits_(orbits), budget_(budget) {}

  /// The rules of all the drafts that it is given.
  const Frame& frame() const { return *frame_; }
  void set_frame(std::shared_ptr<const Frame> frame) { frame_ = std::move(frame); }

  /// Tries each draft's queue. The drafts have one solution each. If the gate has no test but
  /// the trials, the orbits that failed them stay queued for a wider gate.
  void dig(std::span<Draft> drafts, const Gate& gate);

  /// Takes from the queues the orbits without which a second solution appears even now. Digging would keep
  /// them too, but with few drafts its searches leave most lanes idle.
  void dequeue_needed(std::span<Draft> drafts);

  /// Trials that hold these drafts' puzzles, 32 in each, until the next call.
  std::span<const std::unique_ptr<Trials>> load(std::span<const Draft> drafts);

 private:
  /// A draft whose latest removal the trials did not settle.
  struct Doubt {
    int draft;
    int orbit;
    Grid stuck;
  };

  void try_step(std::span<Draft> drafts, int step, const Gate& gate);
  void settle_by_search(std::span<Draft> drafts);
  void put_back(std::span<Draft> drafts, int draft, int orbit);

  std::shared_ptr<const Frame> frame_;
  std::span<const Orbit> orbits_;
  const Budget& budget_;
  std::vector<std::unique_ptr<Trials>> trials_;
  std::vector<int> lengths_;
  std::vector<Doubt> doubts_;
  std::vector<std::uint8_t> values_;
  std::vector<Candidate> banned_;
  std::vector<Count> counts_;
};

}  // namespace nonet::generation
