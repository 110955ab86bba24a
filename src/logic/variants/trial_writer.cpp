// Puts the proof that a trial found into numbered lines.
#include <algorithm>
#include <climits>
#include <map>

#include "grid/listed.hpp"
#include "grid/sort.hpp"
#include "logic/variants/trial.hpp"

namespace nonet::logic::variants {
namespace {

// Ends the line's text with the lines that it follows from.
ProofLine citing(ProofLine line) {
  sort(line.rests_on);
  line.rests_on.erase(std::ranges::unique(line.rests_on).begin(), line.rests_on.end());
  if (line.rests_on.empty()) return line;
  std::vector<std::string> numbers;
  numbers.reserve(line.rests_on.size());
  for (const int number : line.rests_on) numbers.push_back(std::to_string(number));
  line.text.pop_back();
  line.text += (numbers.size() == 1 ? " (line " : " (lines ") + listed(numbers, " and ") + ").";
  return line;
}

// Hints and explanations keep the earlier steps that these cells and houses rely on.
void draw(const Step& line, StepWriter& out) {
  for (const Candidate placed : line.placements) out.mark(placed, Role::on);
  for (const Candidate lost : line.eliminations) out.mark(lost, Role::off);
  for (const Mark& mark : line.marks) out.mark(mark.candidate);
  for (const Cell cell : line.cells) out.cells({cell});
  for (const MarkedHouse& marked : line.houses) {
    if (marked.role == HouseRole::base && std::ranges::count(out.step().houses, marked) == 0)
      out.base(marked.house);
  }
}

}  // namespace

// Follows the proof twice with its own patterns alone: to learn which events it needs, and to word them.
bool Trial::replay(const Proof& proof) {
  only_ = &proof.lines;
  if (!follow(proof.supposed, INT_MAX)) {
    only_ = nullptr;
    follow(proof.supposed, INT_MAX);
  }
  const std::vector<int> events = ending_ ? ending_->events : std::vector<int>();
  described_ = &events;
  steps_.clear();
  follow(proof.supposed, INT_MAX);
  only_ = nullptr;
  described_ = nullptr;
  return ending_ && ending_->events == events;
}

std::string Trial::contradiction(StepWriter& out) const {
  if (ending_->cell) {
    out.cells({*ending_->cell});
    return out.phrase("leaves no digit for {0}", {*ending_->cell});
  }
  if (!ending_->house) return "breaks " + steps_.back().gist;
  out.base(*ending_->house);
  out.mark(board_.geometry().cell_set(*ending_->house), {ending_->digit}, Role::off);
  return out.phrase("leaves no place for {0} in {1}", {ending_->digit, *ending_->house});
}

void Trial::describe(const Proof& proof, StepWriter& out) {
  if (!replay(proof)) {
    // Only an inner search that the budget cuts short fails to lead here again. The step is then not used.
    sink_.meter().is_spent();
    return;
  }
  const auto [cell, digit] = proof.supposed;
  out.mark(proof.supposed, Role::on);
  std::vector<ProofLine> lines = {
      {out.phrase("Suppose {0} is {1}.", {cell, digit}), 1, {}, {proof.supposed}}};
  // For each event, the line that states it.
  std::map<int, int> line_of = {{0, 1}};
  const auto lines_of = [&](Range causes) {
    std::vector<int> numbers;
    for (int at = causes.first; at < causes.end; ++at) numbers.push_back(line_of.at(causes_[at]));
    return numbers;
  };
  for (std::size_t at = 0; at < steps_.size(); ++at) {
    const Step& step = steps_[at];
    const int event = ending_->events[at];
    const std::vector<int> causes = lines_of(events_[event].causes);
    draw(step, out);
    if (step.lines.empty()) lines.push_back({step.text, 1, causes, step.placements, step.eliminations});
    const int before = static_cast<int>(lines.size());
    for (ProofLine inner : step.lines) {
      ++inner.depth;
      for (int& number : inner.rests_on) number += before;
      lines.push_back(std::move(inner));
    }
    if (!step.lines.empty())
      lines.back().rests_on.insert(lines.back().rests_on.end(), causes.begin(), causes.end());
    line_of[event] = static_cast<int>(lines.size());
  }
  const std::string failure = contradiction(out);
  if (ending_->cell || ending_->house)
    lines.push_back({"That " + failure + ".", 1, lines_of(ending_->causes)});
  lines.push_back({out.phrase("So {0}.", {out.conclusion()}),
                   0,
                   {1, static_cast<int>(lines.size())},
                   {},
                   {proof.supposed}});
  // The lines of an inner proof get their numbers from the proof that takes them in.
  if (!sink_.wants_premises()) std::ranges::transform(lines, lines.begin(), citing);
  out.step().where = out.phrase("Suppose that {0} is {1}.", {cell, digit});
  out.conclude("Supposing that {0} is {1} {2}", {cell, digit, failure});
  out.prove(std::move(lines));
}

}  // namespace nonet::logic::variants
