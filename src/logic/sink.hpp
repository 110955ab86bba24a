// Where a finder sends what it finds, and how it learns what is wanted:
//
//     void find_something(const Board& board, Sink& sink) {
//       for (each pattern) {
//         Deduction deduction;
//         deduction.eliminations.insert(digit, cells);
//         if (sink.offer(deduction, [&](StepWriter& out) { out.base(house); out.conclude("..."); })) return;
//       }
//     }
//
// The lambda runs only if a Step is wanted, so rating builds no text.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "logic/board.hpp"
#include "logic/registry.hpp"
#include "logic/step_writer.hpp"
#include "logic/workspace.hpp"
#include "nonet/budget.hpp"

namespace nonet::logic {

struct Deduction : Effect {
  /// Which of the rows that share this run of the finder it belongs to. Not needed if there is one row.
  int variant = -1;
  /// Tenths that this instance adds to the row's score.
  int surcharge = 0;
  /// Of the patterns that nested chains use: the pattern holds because these cells lack these digits.
  CellSet lacking_cells;
  DigitSet lacking_digits;
};

class Sink {
 public:
  enum class Mode : std::uint8_t {
    one,   ///< Keep the first deduction offered, or the cheapest proposed.
    all,   ///< Keep a Step for each distinct effect.
    bulk,  ///< Keep the union of all effects.
    each,  ///< Keep nothing, but tell the listener.
  };
  using Cost = std::int64_t;
  static constexpr Cost kNoBound = INT64_MAX;

  Sink(const Board& board, Order order, Workspace& workspace, const Budget& budget)
      : board_(board), order_(order), workspace_(workspace), budget_(budget) {}

  // What a finder asks.

  /// Whether the limits of the rating order hold. Without them a finder reports all that is sound.
  bool is_strict() const { return order_ == Order::rating; }
  /// The `variant` of the row being run; of the first, if several share the run.
  int variant() const { return stage_->rows.front().variant; }
  /// Whether a row with this variant is being run. Deductions for other variants are dropped.
  bool wants(int variant) const { return (wanted_ >> variant & 1) != 0; }
  bool wants_only(int variant) const { return wanted_ == std::uint64_t{1} << variant; }
  bool wants_all() const { return mode_ != Mode::one; }
  /// What a proposal must cost less than, to be kept.
  Cost bound() const { return bound_; }
  /// Deductions that score above this will not be applied.
  Score ceiling() const { return ceiling_; }
  /// The lowest score of the row with this variant, which must be one of those that share the run.
  Score score_of(int variant) const { return row_of(variant).score; }
  /// What has changed since this finder last came back empty. A finder may skip the rest, or ignore this.
  const Changes& changes() const { return changes_; }
  Workspace& workspace() const { return workspace_; }
  /// Slow finders ask about every 100 microseconds, and return if so.
  bool is_spent() { return spent_ = spent_ || is_out_of_work() || budget_.is_spent(); }
  /// Counts work towards the limit, in candidates looked at.
  void charge(int work) { work_left_ -= work; }

  /// For finders whose first find is the one to take. Returns whether to stop. An empty effect is ignored.
  template <class Describe>
  bool offer(const Deduction& deduction, const Describe& describe) {
    propose(deduction, 0, describe);
    return bound_ == 0;
  }
  /// For finders that go on to look for a cheaper deduction. Of equal costs the first is kept.
  template <class Describe>
  void propose(const Deduction& deduction, Cost cost, const Describe& describe) {
    if (Step* step = accept(deduction, cost)) {
      StepWriter writer(board_, *step, spelling_);
      describe(writer);
      writer.finish();
    }
  }

  // What the solving loop asks.

  struct Request {
    Mode mode = Mode::one;
    /// Whether to word the steps. Without it, they have only their technique, score and effect.
    bool describe = false;
    const Spelling* spelling = nullptr;
    /// With Mode::one it only keeps the loop from starting a stage: the cheapest deduction is still found.
    Score ceiling = kTopScore;
    const std::function<void(const Deduction&)>* listener = nullptr;
  };
  void set_order(Order order) { order_ = order; }
  /// Runs the stage's finder for its allowed rows. Returns whether it found anything, and was not cut short.
  bool run(const Stage& stage, const TechniqueSet& allowed, const Changes& changes, const Request& request);
  /// What was kept: in bulk, the union of the effects and the highest score.
  const Effect& effect() const { return effect_; }
  Technique technique() const { return technique_; }
  Score score() const { return score_; }
  /// The steps kept, the cheapest first.
  std::vector<Step> take_steps();
  /// The one step that Mode::one kept.
  Step take_step() { return std::move(steps_.front().second); }
  bool was_cut_short() const { return spent_; }
  /// For all runs from now on, together; 0 for no limit.
  void limit_work(std::uint32_t millions) { work_left_ = millions == 0 ? INT64_MAX : millions * 1'000'000LL; }
  bool is_out_of_work() const { return work_left_ < 0; }

 private:
  /// Returns the step to describe, if any.
  Step* accept(const Deduction& deduction, Cost cost);
  Step* keep(Step step, Cost cost);
  const Stage::Member& row_of(int variant) const;

  const Board& board_;
  Order order_;
  Workspace& workspace_;
  const Budget& budget_;
  bool spent_ = false;
  std::int64_t work_left_ = INT64_MAX;

  const Stage* stage_ = nullptr;
  std::uint64_t wanted_ = 0;
  Changes changes_;
  Mode mode_ = Mode::one;
  bool describe_ = false;
  const Spelling* spelling_ = nullptr;
  Score ceiling_;
  const std::function<void(const Deduction&)>* listener_ = nullptr;

  bool found_ = false;
  Cost bound_ = kNoBound;
  Effect effect_;
  Technique technique_;
  Score score_;
  std::vector<std::pair<Cost, Step>> steps_;
  /// With Mode::all, where in `steps_` each effect is.
  std::map<std::string, std::size_t> places_;
};

}  // namespace nonet::logic
