// Words and draws the steps that rest on one constraint.
#pragma once

#include <span>
#include <string>

#include "logic/step_writer.hpp"
#include "logic/variants/narrower.hpp"

namespace nonet::logic::variants {

/// With a capital first letter.
std::string capitalised(std::string text);
/// As the rules name it, but with the letter of an X or a V, and the digits of a quadruple.
std::string name_of_clue(const Clue& clue, const Rules& rules);
/// "r1c1 and r1c2 add up to 7", or "r1c1 + r1c2 = r2c3 + 4".
std::string equation_of(const Total& total, const Phraser& words);

/// Each `tell` writes a whole step, to its conclusion. For a total that is no clue, the step must have said
/// where it comes from.
class ClueWriter {
 public:
  /// Without `by_candidates`, the step uses only the digits placed in the constraint.
  ClueWriter(StepWriter& out, const Board& board, const Constraint& constraint, bool by_candidates = true);

  /// "the cage of 23 at r1c1".
  std::string name() const;
  /// Shows the cells, and says where to look.
  void draw();

  /// Why cells lose candidates or, if the step has no effect, why the constraint cannot be met. Such a
  /// step has the name of the constraint as its gist.
  void tell_narrowing(Look look);
  void tell_needed(Digit digit, const CellSet& places, Look look);
  /// The house has the digit nowhere but in the constraint.
  void tell_claim(House house, Digit digit);

 private:
  bool is_broken() const;
  void begin_sentence();
  void tell_combinations(const Candidates& candidates, DigitSet with = {});
  void tell_rule();
  void tell_total(const Total& total);
  void tell_bounds(const Total& total);
  void tell_evidence();
  bool tell_ways();
  void conclude();

  StepWriter& out_;
  const Board& board_;
  const Constraint& constraint_;
  CellSet empty_;
  /// What the step starts from, and the same for the digits placed alone.
  Candidates known_;
  Candidates by_digits_;
};

}  // namespace nonet::logic::variants
