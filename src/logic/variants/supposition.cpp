// The last resort under other rules: suppose that a cell holds a digit, and follow that until something
// breaks. Then it does not. A rating takes the supposition with the shortest proof. An explanation also
// counts how far the result is from placing a digit, since one useful proof is shorter to read than the many
// that remove a candidate here and there.
#include <algorithm>
#include <climits>

#include "grid/sort.hpp"
#include "logic/ideas.hpp"
#include "logic/scores.hpp"
#include "logic/variants/finders.hpp"
#include "logic/variants/singles_probe.hpp"
#include "logic/variants/trial.hpp"

namespace nonet::logic::variants {
namespace {

constexpr int kNested = 3;
// The supposition and the contradiction.
constexpr int kFramingLines = 2;
// A proof scores as a chain of so many times its lines.
constexpr int kStatementsPerLine = 2;
// Shortening a proof takes a trial for each line, so it is done only for those that are shortest as found.
constexpr std::size_t kShortlist = 4;
// Nested trials are so slow that the first few proofs have to do.
constexpr std::size_t kNestedShortlist = 2;

// The lines that a proof may be longer, for each candidate fewer that stands between its result and a single.
constexpr int kLinesPerCandidate = 3;

struct Supposition {
  Candidate candidate;
  /// What is added to the length of its proof.
  int handicap = 0;
  /// It breaks nothing in fewer rounds of deductions.
  int fewest_rounds = 0;
};

// The most promising first.
std::vector<Supposition> suppositions_on(const Board& board, Order order) {
  std::vector<Supposition> all;
  for (const Cell cell : board.empty_cells() - board.cells_with(1)) {
    for (const Digit digit : board.digits(cell)) {
      int fewest = board.digits(cell).size();
      for (const House house : board.geometry().house_set(cell))
        fewest = std::min(fewest, board.places(house, digit).size());
      all.push_back({{cell, digit}, kLinesPerCandidate * std::max(fewest - 2, 0)});
    }
  }
  stable_sort(all, {}, &Supposition::handicap);
  if (order == Order::teaching) return all;
  for (Supposition& supposition : all) supposition.handicap = 0;
  return all;
}

void probe_with_singles(const Board& board, std::span<Supposition> suppositions, int most_rounds,
                        WorkMeter& meter) {
  std::vector<Candidate> candidates(suppositions.size());
  std::ranges::transform(suppositions, candidates.begin(), &Supposition::candidate);
  for (std::size_t at = 0; const int rounds : rounds_to_break(board, candidates, most_rounds, meter))
    suppositions[at++].fewest_rounds = rounds;
}

struct Refutation {
  int cost() const { return proof.length + handicap; }

  Trial::Proof proof;
  int handicap = 0;
};

void propose(Sink& sink, Trial& trial, Refutation& refutation, bool may_shorten) {
  Trial::Proof& proof = refutation.proof;
  // An inner proof is not scored, so shortening it can wait until it is worded.
  if (may_shorten && !sink.wants_premises()) trial.shorten(proof);
  Deduction deduction;
  deduction.eliminations.insert(proof.supposed);
  deduction.lacking_cells = {proof.supposed.cell};
  deduction.lacking_digits = {proof.supposed.digit};
  deduction.premises = &proof.premises;
  deduction.length = proof.length + kFramingLines;
  deduction.surcharge = length_surcharge(kStatementsPerLine * deduction.length);
  sink.propose(deduction, refutation.cost(), [&](StepWriter& out) {
    if (may_shorten && sink.wants_premises()) trial.shorten(proof);
    trial.describe(proof, out);
  });
}

}  // namespace

void find_supposition(const Board& board, Sink& sink) {
  Trial trial(board, sink, sink.subtype());
  const int surcharge = sink.ceiling().tenths() - sink.score_of(sink.subtype()).tenths();
  const int longest = longest_within(surcharge) / kStatementsPerLine - kFramingLines;
  const std::size_t shortlisted = sink.subtype() < kNested ? kShortlist : kNestedShortlist;
  const bool may_shorten = sink.subtype() < kNested;
  std::vector<Refutation> shortlist;
  bool has_taken_any = false;
  // What follows from a supposition that breaks nothing breaks nothing either.
  CandidateSet harmless;
  std::vector<Supposition> suppositions = suppositions_on(board, sink.order());
  if (trial.uses_only_singles()) probe_with_singles(board, suppositions, std::max(longest, 0), sink.meter());
  for (const auto [supposed, handicap, fewest_rounds] : suppositions) {
    if (fewest_rounds == kNeverBreaks || harmless.contains(supposed)) continue;
    if (sink.meter().is_spent()) return;
    const bool is_full = shortlist.size() == shortlisted;
    if (is_full && (sink.subtype() == kNested || handicap >= shortlist.front().cost())) break;
    // Each round of deductions makes the proof at least a line longer.
    const int most_rounds = is_full ? std::min(shortlist.back().cost() - handicap, longest) : longest;
    if (fewest_rounds > std::max(most_rounds, 0)) continue;
    std::optional<Trial::Proof> proof = trial.refute(supposed, most_rounds);
    if (!proof) {
      for (const Candidate placed : trial.harmless()) harmless.insert(placed);
      continue;
    }
    Refutation refutation{std::move(*proof), handicap};
    // In bulk, those that are short enough as found are taken as they are.
    if (sink.wants_effects_only() ? refutation.proof.length <= longest : sink.wants_all()) {
      propose(sink, trial, refutation, may_shorten && !sink.wants_effects_only());
      has_taken_any = true;
      continue;
    }
    shortlist.insert(std::ranges::upper_bound(shortlist, refutation.cost(), {}, &Refutation::cost),
                     refutation);
    if (is_full) shortlist.pop_back();
  }
  if (has_taken_any) return;
  for (Refutation& refutation : shortlist) propose(sink, trial, refutation, may_shorten);
}

constinit const Idea kSuppositionIdea = {
    "Suppose that a cell holds a digit, and follow that until some rule breaks. Then it does not. This is"
    " organised trial and error, and comes last.",
    "....4.....1....2.5..3....4...15..... rules=cage:6:r1c2r1c3r2c2"};

}  // namespace nonet::logic::variants
