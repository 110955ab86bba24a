// Follows one supposition with the ordinary finders, and keeps what each deduction rested on. If that ends in
// a contradiction, the deductions that it needs are its proof.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "logic/runner.hpp"

namespace nonet::logic::variants {

class Trial {
 public:
  /// Tells a deduction from others, in this trial or another of the same board.
  struct Pattern {
    const Stage* stage = nullptr;
    CellSet cells;
    DigitSet digits;
    friend bool operator==(const Pattern&, const Pattern&) = default;
  };

  struct Proof {
    Candidate supposed;
    /// The deductions, in order.
    std::vector<Pattern> lines;
    /// How many lines it takes to read, with those of inner proofs.
    int length = 0;
    /// The candidates that were gone from the start, and that it needs gone.
    CandidateSet premises;
  };

  /// Uses the techniques whose `supposed_from` is at most `depth`. Its work goes to the sink's meter.
  Trial(const Board& start, Sink& sink, int depth);

  bool uses_only_singles() const;

  /// Nothing if no contradiction follows within so many rounds of deductions.
  std::optional<Proof> refute(Candidate supposed, int most_rounds);
  /// After a `refute` that failed: the supposition and all that it placed, unless the rounds ran out first.
  const std::vector<Candidate>& harmless() const { return placed_; }
  /// Drops the lines that the proof can do without.
  void shorten(Proof& proof);
  /// Writes the whole step.
  void describe(const Proof& proof, StepWriter& out);

 private:
  /// A range of one of the lists below.
  struct Range {
    int first = 0;
    int end = 0;
  };
  /// The supposition, or a deduction.
  struct Event {
    Pattern pattern;
    Range causes;
    Range effects;
    int length = 1;
    /// For an inner proof, which rests on single candidates where a pattern rests on whole cells: its place
    /// in `premises_`.
    std::optional<std::size_t> premises = {};
  };
  struct Change {
    Candidate candidate;
    bool places = false;
  };
  /// A cell without a digit, a house without a place for one, or else the last event, which breaks a clue.
  struct Ending {
    std::optional<Cell> cell;
    std::optional<House> house;
    Digit digit;
    Range causes;
    /// The events that it needs, in order.
    std::vector<int> events;
  };

  bool follow(Candidate supposed, int most_rounds);
  bool run(std::size_t stage);
  bool note(const Stage& stage, const Deduction& deduction);
  void add_causes(const CellSet& cells, Digit digit);
  void apply(int event);
  void take_stock();
  void consider(Ending ending, Range causes);
  Proof proof_of(Candidate supposed) const;
  bool replay(const Proof& proof);
  /// "leaves no digit for r3c4". It draws that too.
  std::string contradiction(StepWriter& out) const;

  const Board& start_;
  Sink& sink_;
  Board board_;
  Runner runner_;
  std::vector<const Stage*> stages_;
  /// The first so many stages run in every round, and the others only when those find nothing.
  std::size_t simple_stages_ = 0;
  /// For each stage, what has changed since it last ran.
  struct Unseen {
    Changes changes;
    CellSet cells;
  };
  std::vector<Unseen> unseen_;
  /// The cells that have changed since stock was last taken.
  CellSet touched_;
  /// If set, all other patterns are ignored.
  const std::vector<Pattern>* only_ = nullptr;
  /// If set, these events are described, to `steps_`.
  const std::vector<int>* described_ = nullptr;
  std::vector<Step> steps_;

  std::vector<Event> events_;
  std::vector<CandidateSet> premises_;
  std::vector<int> causes_;
  std::vector<Change> effects_;
  std::vector<Candidate> placed_;
  /// For each digit, the houses that lack it.
  std::array<HouseSet, kMaxDigits> lacking_;
  /// For each candidate that has gone since the start, the event that took it.
  std::vector<std::array<int, kMaxDigits>> taken_by_;
  std::optional<Ending> ending_;
  /// By event, whether the ending under consideration needs it.
  std::vector<std::uint8_t> is_needed_;
};

}  // namespace nonet::logic::variants
