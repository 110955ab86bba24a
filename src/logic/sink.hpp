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

#include <algorithm>
#include <cstdint>

#include "logic/findings.hpp"
#include "logic/step_writer.hpp"
#include "logic/work_meter.hpp"
#include "logic/workspace.hpp"

namespace nonet::logic {

/// What the runs of finders on one board share.
struct RunContext {
  const Board& board;
  Order order;
  Workspace& workspace;
  WorkMeter meter;
  Findings findings = {};
  Workspace memory = {};
};

/// Lasts for one run of one finder. A Runner makes it.
class Sink {
 public:
  /// `wanted` has a bit for the subtype of each row of the stage that is allowed.
  Sink(RunContext& context, const Stage& stage, std::uint64_t wanted, const Changes& changes)
      : context_(context), stage_(stage), wanted_(wanted), changes_(changes) {}

  /// The subtype of the row being run; of the first, if several share the run.
  int subtype() const { return stage_.rows.front().subtype; }
  /// Whether a row with this subtype is being run. Deductions for other subtypes are dropped.
  bool wants(int subtype) const { return (wanted_ >> subtype & 1) != 0; }
  bool wants_only(int subtype) const { return wanted_ == std::uint64_t{1} << subtype; }
  bool wants_all() const { return context_.findings.request().keep != Keep::one; }
  /// Whether only the union of all effects is kept.
  bool wants_effects_only() const { return context_.findings.request().keep == Keep::bulk; }
  /// Whether deductions are part of a longer proof, which takes them unscored and asks what they rest on.
  bool wants_premises() const { return context_.findings.request().keep == Keep::none; }
  const Spelling* spelling() const { return context_.findings.request().spelling; }
  /// The lowest score of the row with this subtype, which must be one of those that share the run.
  Score score_of(int subtype) const { return row_of(subtype).score; }
  /// Deductions that score above this are dropped.
  Score ceiling() const { return context_.findings.request().ceiling; }
  /// What a proposal must cost less than, to be kept.
  Cost bound() const { return context_.findings.bound(); }
  /// What has changed since this finder last came back empty. A finder may skip the rest, or ignore this.
  const Changes& changes() const { return changes_; }
  /// All the cells that have, and perhaps others.
  CellSet changed_cells() const {
    const CellSet* const known = context_.findings.request().changed_cells;
    return known != nullptr ? *known : context_.board.cells_of(changes_);
  }
  Order order() const { return context_.order; }
  /// Whether to overlook what Sudoku Explainer overlooks (explainer.hpp), or report all that is sound.
  bool mimics_explainer() const { return order() == Order::rating; }

  Workspace& workspace() const { return context_.workspace; }
  /// For tables that last as long as the path of this board, on which it only loses candidates.
  Workspace& memory() const { return context_.memory; }
  WorkMeter& meter() const { return context_.meter; }

  /// For finders whose first find is the one to take. Returns whether to stop. An empty effect is ignored.
  template <class Describe>
  bool offer(const Deduction& deduction, const Describe& describe) {
    propose(deduction, 0, describe);
    return bound() == 0;
  }
  /// For finders that go on to look for a cheaper deduction. Of equal costs the first is kept.
  template <class Describe>
  void propose(const Deduction& deduction, Cost cost, const Describe& describe) {
    const int its_subtype = deduction.subtype < 0 ? subtype() : deduction.subtype;
    if (cost >= bound() || !wants(its_subtype) || (deduction.empty() && !deduction.contradicts)) return;
    if (Step* step = context_.findings.add(row_of(its_subtype), deduction, cost)) {
      StepWriter writer(context_.board, *step, spelling());
      describe(writer);
      writer.finish();
    }
  }

 private:
  const Stage::Member& row_of(int subtype) const {
    return *std::ranges::find(stage_.rows, subtype, &Stage::Member::subtype);
  }

  RunContext& context_;
  const Stage& stage_;
  std::uint64_t wanted_;
  Changes changes_;
};

}  // namespace nonet::logic
