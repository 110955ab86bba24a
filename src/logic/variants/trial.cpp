#include "logic/variants/trial.hpp"

#include <algorithm>
#include <climits>

namespace nonet::logic::variants {
namespace {

// A run of a finder takes about as long as looking at this many candidates.
constexpr int kWorkOfSimpleRun = 500;
constexpr int kWorkOfOtherRun = 2000;

}  // namespace

Trial::Trial(const Board& start, Sink& sink, int depth)
    : start_(start),
      sink_(sink),
      board_(start),
      runner_(board_, Order::teaching, sink.workspace(), sink.meter().budget()),
      taken_by_(start.shape().cell_count()) {
  for (int from = 1; from <= depth; ++from) {
    for (const Stage& stage : stages(Order::teaching, Puzzles::variant)) {
      const auto is_used = [&](const Stage::Member& row) {
        return row_of(row.technique).supposed_from == from &&
               start.geometry().techniques().contains(row.technique);
      };
      if (std::ranges::any_of(stage.rows, is_used)) stages_.push_back(&stage);
    }
    if (from == 1) simple_stages_ = stages_.size();
  }
}

bool Trial::uses_only_singles() const {
  return std::ranges::all_of(
      stages_, [](const Stage* stage) { return stage->rows.front().technique.family() == "singles"; });
}

std::optional<Trial::Proof> Trial::refute(Candidate supposed, int most_rounds) {
  if (!follow(supposed, most_rounds)) return std::nullopt;
  return proof_of(supposed);
}

bool Trial::follow(Candidate supposed, int most_rounds) {
  board_ = start_;
  board_.take_changes();
  unseen_.assign(stages_.size(), {});
  for (const Digit digit : board_.shape().digits())
    lacking_[digit.index()] = board_.houses_with_a_place(digit);
  events_.assign(1, {.effects = {0, 1}});
  effects_.assign(1, {supposed, true});
  premises_.clear();
  causes_.clear();
  placed_.clear();
  ending_.reset();
  apply(0);
  take_stock();
  for (int round = 0; round < most_rounds && !ending_; ++round) {
    bool found = false;
    for (std::size_t stage = 0; stage < stages_.size() && !ending_ && (!found || stage < simple_stages_);
         ++stage)
      found = run(stage) || found;
    if (!found) return false;
  }
  placed_.clear();
  return ending_.has_value();
}

// All that a run finds rests on the board as it was before, and is applied afterwards.
bool Trial::run(std::size_t stage) {
  const int first = static_cast<int>(events_.size());
  const auto note_it = [&](const Deduction& deduction) { return note(*stages_[stage], deduction); };
  const Listener listener = std::cref(note_it);
  const std::int64_t work = runner_.meter().work();
  const Unseen unseen = std::exchange(unseen_[stage], {});
  runner_.run(*stages_[stage], board_.geometry().techniques(), unseen.changes,
              {.keep = Keep::none,
               .describe = described_ != nullptr,
               .spelling = sink_.spelling(),
               .listener = &listener,
               .changed_cells = &unseen.cells});
  sink_.meter().charge((stage < simple_stages_ ? kWorkOfSimpleRun : kWorkOfOtherRun) +
                       runner_.meter().work() - work);
  if (described_ != nullptr) std::ranges::move(runner_.findings().take_steps(), std::back_inserter(steps_));
  if (ending_ || first == std::ssize(events_)) return ending_.has_value();
  for (int event = first; event < std::ssize(events_); ++event) apply(event);
  take_stock();
  return true;
}

// Returns whether to describe it.
bool Trial::note(const Stage& stage, const Deduction& deduction) {
  Event event{.pattern = {&stage, deduction.lacking_cells, deduction.lacking_digits},
              .length = deduction.length};
  if (only_ != nullptr && std::ranges::find(*only_, event.pattern) == only_->end()) return false;
  event.causes.first = static_cast<int>(causes_.size());
  if (const CandidateSet* const premises = deduction.premises) {
    event.premises = premises_.size();
    premises_.push_back(*premises);
    for (const Digit digit : premises->digits()) add_causes(premises->cells(digit), digit);
  } else {
    for (const Digit digit : deduction.lacking_digits) add_causes(deduction.lacking_cells, digit);
  }
  event.causes.end = static_cast<int>(causes_.size());
  event.effects.first = static_cast<int>(effects_.size());
  for (const CandidateSet* set : {&deduction.eliminations, &deduction.placements}) {
    for (const Digit digit : set->digits()) {
      for (const Cell cell : set->cells(digit))
        effects_.push_back({{cell, digit}, set == &deduction.placements});
    }
  }
  event.effects.end = static_cast<int>(effects_.size());
  const int index = static_cast<int>(events_.size());
  events_.push_back(event);
  if (deduction.contradicts) {
    causes_.push_back(index);
    consider({}, {event.causes.end, event.causes.end + 1});
  }
  return described_ != nullptr && std::ranges::binary_search(*described_, index);
}

void Trial::add_causes(const CellSet& cells, Digit digit) {
  for (const Cell cell : (cells & start_.cells(digit)) - board_.cells(digit))
    causes_.push_back(taken_by_[cell.index()][digit.index()]);
}

void Trial::apply(int event) {
  const Geometry& geometry = board_.geometry();
  for (int at = events_[event].effects.first; at < events_[event].effects.end; ++at) {
    const auto [candidate, places] = effects_[at];
    const auto [cell, digit] = candidate;
    // Where two deductions of one run conflict, leaving out the second still leaves a cell or a house short.
    if (!board_.contains(candidate)) continue;
    taken_by_[cell.index()][digit.index()] = event;
    touched_.insert(cell);
    if (!places) {
      board_.eliminate(candidate);
      continue;
    }
    for (const Digit other : board_.digits(cell)) taken_by_[cell.index()][other.index()] = event;
    const CellSet losers = board_.cells(digit) & geometry.peers(cell);
    for (const Cell peer : losers) taken_by_[peer.index()][digit.index()] = event;
    touched_ |= losers;
    lacking_[digit.index()] -= geometry.house_set(cell);
    placed_.push_back(candidate);
    board_.place(candidate);
  }
}

// Tells the stages what has changed, and looks there for a cell or a house that is left short.
void Trial::take_stock() {
  const Changes changes = board_.take_changes();
  for (Unseen& unseen : unseen_) {
    unseen.changes |= changes;
    unseen.cells |= touched_;
  }
  const auto consider_lack = [&](const Ending& ending, const CellSet& cells, DigitSet digits) {
    const int first = static_cast<int>(causes_.size());
    for (const Digit digit : digits) add_causes(cells, digit);
    consider(ending, {first, static_cast<int>(causes_.size())});
  };
  for (const Cell cell : std::exchange(touched_, {}) & board_.empty_cells()) {
    if (board_.digits(cell).empty()) consider_lack({.cell = cell}, {cell}, start_.digits(cell));
  }
  for (const Digit digit : changes.digits) {
    for (const House house : lacking_[digit.index()] - board_.houses_with_a_place(digit))
      consider_lack({.house = house, .digit = digit}, board_.geometry().cell_set(house), {digit});
  }
}

// Keeps the ending that needs the fewest events.
void Trial::consider(Ending ending, Range causes) {
  is_needed_.assign(events_.size(), 0);
  const auto need = [&](Range range) {
    for (int at = range.first; at < range.end; ++at) is_needed_[causes_[at]] = 1;
  };
  ending.causes = causes;
  need(causes);
  std::size_t count = 0;
  for (std::size_t event = events_.size() - 1; event > 0; --event) {
    if (is_needed_[event] == 0) continue;
    ++count;
    need(events_[event].causes);
  }
  if (ending_ && count >= ending_->events.size()) return;
  ending.events.reserve(count);
  for (int event = 1; event < std::ssize(events_); ++event) {
    if (is_needed_[event] != 0) ending.events.push_back(event);
  }
  ending_ = std::move(ending);
}

Trial::Proof Trial::proof_of(Candidate supposed) const {
  Proof proof{supposed};
  const auto rest_on = [&](const CellSet& cells, DigitSet digits) {
    for (const Digit digit : digits) proof.premises.insert(digit, cells - start_.cells(digit));
  };
  for (const int index : ending_->events) {
    const Event& event = events_[index];
    proof.lines.push_back(event.pattern);
    proof.length += event.length;
    if (!event.premises) {
      rest_on(event.pattern.cells, event.pattern.digits);
      continue;
    }
    const CandidateSet& premises = premises_[*event.premises];
    for (const Digit digit : premises.digits()) rest_on(premises.cells(digit), {digit});
  }
  if (ending_->cell) rest_on({*ending_->cell}, board_.shape().digits());
  if (ending_->house) rest_on(board_.geometry().cell_set(*ending_->house), {ending_->digit});
  return proof;
}

void Trial::shorten(Proof& proof) {
  std::vector<Pattern> others;
  only_ = &others;
  for (std::size_t line = proof.lines.size(); line-- > 0;) {
    if (line >= proof.lines.size()) continue;
    others = proof.lines;
    std::erase(others, proof.lines[line]);
    const std::optional<Proof> shorter = refute(proof.supposed, INT_MAX);
    if (shorter && shorter->length < proof.length) proof = *shorter;
  }
  only_ = nullptr;
}

}  // namespace nonet::logic::variants
