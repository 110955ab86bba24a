// What is kept of the deductions that one run of a finder reports.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "logic/board.hpp"
#include "logic/registry.hpp"
#include "nonet/step.hpp"

namespace nonet::logic {

struct Deduction : Effect {
  /// Which of the rows that share this run of the finder it belongs to. Not needed if there is one row.
  int subtype = -1;
  /// Tenths that this instance adds to the row's score.
  int surcharge = 0;
  /// Of the patterns that nested chains and suppositions use: the pattern holds because these cells lack
  /// these digits.
  CellSet lacking_cells;
  DigitSet lacking_digits;
  /// Of a supposition: the missing candidates that it rests on, and the lines that it takes to read.
  const CandidateSet* premises = nullptr;
  int length = 1;
  /// It has no effect, but shows that the board has no solution. That happens only within a supposition.
  bool contradicts = false;
};

/// Returns whether to keep the deduction as a Step.
using Listener = std::function<bool(const Deduction&)>;

/// Ranks the deductions of one run: the lowest is the one to take. Each finder has its own measure.
using Cost = std::int64_t;
inline constexpr Cost kNoBound = INT64_MAX;

enum class Keep : std::uint8_t {
  one,   ///< The first deduction offered, or the cheapest proposed.
  all,   ///< A Step for each distinct effect.
  bulk,  ///< The union of all effects.
  none,  ///< Nothing but what the listener, which is told of each, asks for.
};

struct Request {
  Keep keep = Keep::one;
  /// Whether to word the steps. Without it, they have only their technique, score and effect.
  bool describe = false;
  const Spelling* spelling = nullptr;
  /// With Keep::one it only keeps a walk from starting a stage: the cheapest deduction is still found.
  Score ceiling = kTopScore;
  const Listener* listener = nullptr;
  /// Just which cells have changed, if the caller knows.
  const CellSet* changed_cells = nullptr;
};

class Findings {
 public:
  /// Forgets the last run.
  void start(const Request& request, const Stage& stage) {
    request_ = request;
    request_.ceiling = request.keep == Keep::one ? stage.ceiling : std::min(stage.ceiling, request.ceiling);
    found_ = false;
    bound_ = kNoBound;
    steps_.clear();
    if (!places_.empty()) places_.clear();
  }
  const Request& request() const { return request_; }
  /// What a deduction must cost less than, to be kept.
  Cost bound() const { return bound_; }
  /// Takes a deduction that has an effect and is within the bound. Returns the step to describe, if any.
  Step* add(const Stage::Member& row, const Deduction& deduction, Cost cost);

  bool empty() const { return !found_; }
  /// In bulk, the union of the effects, the technique of the first and the highest score.
  const Effect& effect() const { return effect_; }
  Technique technique() const { return technique_; }
  /// In bulk, all that had a part in it.
  const TechniqueSet& techniques() const { return techniques_; }
  Score score() const { return score_; }
  /// The steps kept, the cheapest first.
  std::vector<Step> take_steps();
  /// The one step that Keep::one kept.
  Step take_step() { return std::move(steps_.front().second); }

 private:
  Step* keep(Step step, Cost cost);

  Request request_;
  bool found_ = false;
  Cost bound_ = kNoBound;
  Effect effect_;
  Technique technique_;
  TechniqueSet techniques_;
  Score score_;
  std::vector<std::pair<Cost, Step>> steps_;
  /// With Keep::all, where in `steps_` each effect is.
  std::map<std::string, std::size_t> places_;
};

}  // namespace nonet::logic
