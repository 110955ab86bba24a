#include "logic/variants/clue_writer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grid/sort.hpp"
#include "rules/kinds.hpp"

namespace nonet::logic::variants {
namespace {

// A longer list is summed up, and left to the reader.
constexpr std::size_t kMostListed = 8;

std::string cells_counted(int count) {
  constexpr std::array kNumbers = {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
  const std::string number =
      std::cmp_less_equal(count, kNumbers.size()) ? kNumbers[count - 1] : std::to_string(count);
  return number + (count == 1 ? " cell" : " cells");
}

std::string joined(std::span<const std::string> items, std::string_view joint, std::string_view last_joint) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at)
    text.append(at == 0 ? "" : (at + 1 == items.size() ? last_joint : joint)).append(items[at]);
  return text;
}

// "3 or 5", but "2 to 7".
std::string choice_of(DigitSet digits, const Phraser& words) {
  const Digit last(digits.first().index() + digits.size() - 1);
  if (digits.size() > 3 &&
      digits == DigitSet::below(last.index() + 1) - DigitSet::below(digits.first().index()))
    return words.phrase("{0} to {1}", {digits.first(), last});
  return words.phrase("{0 or}", {digits});
}

// Statements about cells. Those that say the same of several cells are one.
class Clauses {
 public:
  /// The pattern takes the cells, the digits, and "is" or "are".
  void add(std::string_view pattern, DigitSet digits, const CellSet& cells) {
    const auto is_same = [&](const Clause& clause) {
      return clause.pattern == pattern && clause.digits == digits;
    };
    auto same = std::ranges::find_if(clauses_, is_same);
    if (same == clauses_.end()) same = clauses_.insert(same, {pattern, digits, {}});
    same->cells |= cells;
  }

  std::size_t size() const { return clauses_.size(); }

  std::string text(const Phraser& words) const {
    std::vector<std::string> parts;
    parts.reserve(clauses_.size());
    for (const auto& [pattern, digits, cells] : clauses_)
      parts.push_back(
          words.phrase(pattern, {cells, choice_of(digits, words), cells.size() == 1 ? "is" : "are"}));
    return joined(parts, ", ", ", and ");
  }

 private:
  struct Clause {
    std::string_view pattern;
    DigitSet digits;
    CellSet cells;
  };
  std::vector<Clause> clauses_;
};

std::string side_of(std::span<const rules::Term> terms, int sign, int constant, const Phraser& words) {
  std::vector<std::string> parts;
  for (const auto [cell, weight] : terms) {
    if (weight * sign > 0)
      parts.push_back((weight == sign ? "" : std::to_string(weight * sign) + " times ") + words.name(cell));
  }
  if (constant > 0 || parts.empty()) parts.push_back(std::to_string(constant));
  return joined(parts, " + ", " + ");
}

// The terms of the empty cells, and what the filled ones leave them. At least one term is positive.
Total rest_of(const Total& total, const Board& board, std::vector<rules::Term>& terms) {
  int rest = total.total;
  for (const rules::Term term : total.terms) {
    if (board.grid().is_filled(term.cell)) {
      rest -= term.weight * board.grid()[term.cell].value();
    } else {
      terms.push_back(term);
    }
  }
  if (std::ranges::any_of(terms, [](rules::Term term) { return term.weight > 0; })) return {terms, rest};
  for (rules::Term& term : terms) term.weight = -term.weight;
  return {terms, -rest};
}

}  // namespace

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string name_of_clue(const Clue& clue, const Rules& rules) {
  if (clue.kind == ClueKind::quadruple) {
    std::vector<std::string> digits(clue.values.size());
    std::ranges::transform(clue.values, digits.begin(), [](int value) { return std::to_string(value); });
    return "the quadruple " + joined(digits, "-", "-") + " at " +
           rules.shape().name_of(std::ranges::min(clue.cells));
  }
  if (clue.kind != ClueKind::xv) return rules.name_of(clue);
  return (clue.values[0] == 10 ? "the X at " : "the V at ") + rules.shape().name_of(clue.cells[0]);
}

std::string equation_of(const Total& total, const Phraser& words) {
  if (std::ranges::all_of(total.terms, [](rules::Term term) { return term.weight == 1; })) {
    return words.phrase(total.terms.size() == 1 ? "{0} comes to {1}" : "{0} add up to {1}",
                        {total.cells(), std::to_string(total.total)});
  }
  return side_of(total.terms, 1, std::max(-total.total, 0), words) + " = " +
         side_of(total.terms, -1, std::max(total.total, 0), words);
}

ClueWriter::ClueWriter(StepWriter& out, const Board& board, const Constraint& constraint, bool by_candidates)
    : out_(out),
      board_(board),
      constraint_(constraint),
      empty_(constraint.cells & board.empty_cells()),
      known_(board.shape()),
      by_digits_(board.shape()) {
  load_filled(board, constraint.cells, by_digits_);
  (by_candidates ? load : load_filled)(board, constraint.cells, known_);
}

std::string ClueWriter::name() const {
  return constraint_.clue == nullptr ? "that total"
                                     : name_of_clue(*constraint_.clue, board_.geometry().rules());
}

void ClueWriter::draw() {
  out_.cells(constraint_.cells);
  const Step& step = out_.step();
  for (const Cell cell : empty_) {
    for (const Digit digit : board_.digits(cell)) {
      const Candidate candidate{cell, digit};
      const bool is_decided = std::ranges::count(step.placements, cell, &Candidate::cell) > 0;
      if (is_decided ? std::ranges::binary_search(step.placements, candidate)
                     : !std::ranges::binary_search(step.eliminations, candidate))
        out_.mark(candidate);
    }
  }
  if (constraint_.clue == nullptr) return;
  out_.look_at(constraint_.clue->cells.empty() ? "{1}, and mind {0}" : "{0}", {name(), constraint_.cells});
}

void ClueWriter::tell_narrowing(Look look) {
  draw();
  const auto* const total = std::get_if<Total>(&constraint_.rule);
  if (constraint_.group() != nullptr && !is_broken()) {
    tell_combinations(known_);
  } else {
    tell_rule();
  }
  if (look == Look::exact) {
    if (is_broken() || !tell_ways())
      out_.tell(
          ". Try each way to fill {0}, in which cells that see each other differ. Not all candidates occur",
          {empty_});
  } else if (total != nullptr && empty_.size() > 2) {
    tell_bounds(*total);
  } else if (constraint_.group() == nullptr || is_broken()) {
    tell_evidence();
  }
  conclude();
}

void ClueWriter::tell_needed(Digit digit, const CellSet& places, Look look) {
  out_.mark(places, {digit}, Role::fin);
  draw();
  const bool by_combinations = constraint_.group() != nullptr && look == Look::direct;
  by_combinations ? tell_combinations(known_) : tell_rule();
  if (by_combinations || tell_ways()) {
    out_.conclude(". In any case {0 or} is {1}", {places, digit});
  } else {
    out_.conclude(". With the candidates left, {0} cannot be met unless {1 or} is {2}",
                  {name(), places, digit});
  }
}

void ClueWriter::tell_claim(House house, Digit digit) {
  const CellSet places = board_.cells(digit, house);
  out_.base(house);
  out_.mark(places, {digit}, Role::fin);
  draw();
  out_.tell("The {1} of {0} can only go in {2 or}", {house, digit, places});
  if (constraint_.group() != nullptr) {
    tell_combinations(known_, {digit});
  } else {
    tell_rule();
    out_.tell(". Each place for the {0} rules out the same candidates", {digit});
  }
  conclude();
}

bool ClueWriter::is_broken() const {
  return out_.step().placements.empty() && out_.step().eliminations.empty();
}

void ClueWriter::begin_sentence() {
  if (!out_.step().text.empty()) out_.tell(". ");
}

// Of the digits that are still to be placed. With `with`, just those combinations that hold it.
void ClueWriter::tell_combinations(const Candidates& candidates, DigitSet with) {
  const rules::Group& group = *constraint_.group();
  std::vector<DigitSet> sets = combinations_of(group, candidates);
  const bool needs_marks = sets.size() != combinations_of(group, by_digits_).size();
  std::erase_if(sets, [&](DigitSet set) { return !set.contains(with); });
  DigitSet placed;
  int rest = group.total.value_or(0);
  for (const Cell cell : constraint_.cells - empty_) {
    placed.insert(board_.grid()[cell]);
    rest -= board_.grid()[cell].value();
  }
  begin_sentence();
  std::string subject = name();
  if (needs_marks)
    subject =
        (with.empty() ? "with the candidates left, " : "with that and the other candidates, ") + subject;
  if (!needs_marks && !with.empty()) subject = "with that, " + subject;
  const std::string_view pattern =
      placed.empty() ? "{0} in {2}"
                     : (group.total ? "{0} needs {1} more in {2}, which" : "{0}, in the {2} left,");
  out_.tell(pattern, {capitalised(subject), std::to_string(rest), cells_counted(empty_.size())});
  if (sets.empty()) return out_.tell(" cannot be filled");
  if (sets.size() == 1) return out_.tell(" can only be {0}", {sets.front() - placed});
  if (sets.size() > kMostListed) return out_.tell(" has {0} combinations", {std::to_string(sets.size())});
  std::vector<std::string> names;
  for (const DigitSet set : sets) {
    std::vector<std::string> digits;
    for (const Digit digit : set - placed) digits.push_back(out_.name(digit));
    names.push_back(group.total ? joined(digits, "+", "+") : joined(digits, "-", "-"));
  }
  sort(names);
  out_.tell(" can only be {0}", {joined(names, ", ", " or ")});
}

void ClueWriter::tell_rule() {
  if (const auto* const total = std::get_if<Total>(&constraint_.rule)) return tell_total(*total);
  begin_sentence();
  std::string rule = rules::sentence_of(*constraint_.clue, board_.shape());
  rule.pop_back();
  out_.tell("{0}", {rule});
}

void ClueWriter::tell_total(const Total& total) {
  if (constraint_.clue != nullptr) {
    begin_sentence();
    out_.tell("By {0}, {1}", {name(), equation_of(total, out_)});
  }
  if (empty_ == constraint_.cells || empty_.empty()) return;
  std::vector<rules::Term> terms;
  out_.tell(". With the digits placed, {0}", {equation_of(rest_of(total, board_, terms), out_)});
}

void ClueWriter::tell_bounds(const Total& total) {
  std::vector<rules::Term> terms;
  rest_of(total, board_, terms);
  std::vector<std::string> clauses;
  for (const int sign : {1, -1}) {
    std::vector<rules::Term> side;
    for (const auto [cell, weight] : terms) {
      if (weight * sign > 0) side.push_back({cell, weight * sign});
    }
    if (side.empty()) continue;
    const auto [least, most] = bounds_of(side, board_.geometry(), known_);
    const std::string sum = side.size() == terms.size() ? "They" : side_of(side, 1, 0, out_);
    const std::string range = least == most
                                  ? std::to_string(least)
                                  : "between " + std::to_string(least) + " and " + std::to_string(most);
    clauses.push_back(
        least > most ? out_.phrase("{0} cannot be filled", {sum})
                     : out_.phrase(side.size() == 1 ? "{0} is {1}" : "{0} can come to {1}", {sum, range}));
  }
  out_.tell(". {0}", {joined(clauses, ", ", ", and ")});
}

// Names what the cells hold, but for those without which the step still follows.
void ClueWriter::tell_evidence() {
  const auto follows_from = [&](Candidates candidates) {
    if (!Narrower(board_.geometry()).narrow(constraint_, candidates)) return true;
    const auto is_alone = [&](Candidate placed) {
      return (candidates[placed.cell] & board_.digits(placed.cell)).size() == 1;
    };
    const auto is_gone = [&](Candidate lost) { return !candidates.contains(lost); };
    return !is_broken() && std::ranges::all_of(out_.step().placements, is_alone) &&
           std::ranges::all_of(out_.step().eliminations, is_gone);
  };
  // A total has told of its filled cells already.
  const bool is_total = std::holds_alternative<Total>(constraint_.rule);
  const CellSet told = is_total && !empty_.empty() ? constraint_.cells - empty_ : CellSet();
  const DigitSet all = board_.shape().digits();
  Candidates needed = known_;
  for (const CellSet& cells : {empty_, constraint_.cells - empty_ - told}) {
    for (const Cell cell : cells) {
      needed[cell] = all;
      if (!follows_from(needed)) needed[cell] = known_[cell];
    }
  }
  // Each cell by what it is, or by the digits whose absence matters if those are fewer.
  Clauses clauses;
  for (const Cell cell : constraint_.cells - told) {
    const DigitSet digits = needed[cell];
    if (digits == all) continue;
    for (const Digit digit : empty_.contains(cell) ? all - digits : DigitSet()) {
      needed[cell].insert(digit);
      if (!follows_from(needed)) needed[cell].erase(digit);
    }
    if (const DigitSet lacking = all - needed[cell]; lacking.size() < digits.size()) {
      if (!lacking.empty()) clauses.add("{0} {2} not {1}", lacking, {cell});
    } else {
      clauses.add("{0} {2} {1}", needed[cell] = digits, {cell});
    }
  }
  const bool is_named = is_total || constraint_.cells.size() == 2;
  if (clauses.size() > 0)
    return out_.tell(is_named ? ". {1}" : ". For {0}, {1}", {name(), clauses.text(out_)});
  if (is_named) return;
  const bool is_line = info_of(constraint_.clue->kind).form == ClueForm::line;
  out_.tell(is_line ? ". {0} has {1}" : ". {0} covers {2}",
            {capitalised(name()), cells_counted(constraint_.cells.size()), constraint_.cells});
}

// Lists the ways to fill the empty cells, if they are few.
bool ClueWriter::tell_ways() {
  std::vector<std::string> ways;
  const bool is_whole =
      Narrower(board_.geometry()).for_each_way(constraint_, known_, [&](const Candidates& way) {
        std::vector<std::string> digits;
        for (const Cell cell : empty_) digits.push_back(out_.name(way[cell].first()));
        ways.push_back(joined(digits, "-", "-"));
        return ways.size() > kMostListed;
      });
  if (!is_whole || ways.empty()) return false;
  sort(ways);
  out_.tell(". In that order, {0} can only be {1}", {empty_, joined(ways, ", ", " or ")});
  return true;
}

// A cell of the constraint that loses most of its candidates is given by those that it keeps.
void ClueWriter::conclude() {
  if (is_broken()) {
    out_.step().gist = name();
    return out_.tell(", which breaks {0}.", {name()});
  }
  Clauses clauses;
  for (const auto [cell, digit] : out_.step().placements) clauses.add("{0} {2} {1}", {digit}, {cell});
  std::array<DigitSet, kMaxCells> lost;
  // Cells outside lose digits that the constraint must hold, and each of them could lose any of those.
  CellSet outside;
  DigitSet held;
  for (const auto [cell, digit] : out_.step().eliminations) {
    lost[cell.index()].insert(digit);
    if (empty_.contains(cell)) continue;
    outside.insert(cell);
    held.insert(digit);
  }
  for (const Cell cell : empty_) {
    const DigitSet gone = lost[cell.index()];
    const DigitSet kept = board_.digits(cell) - gone;
    if (kept.size() > 1 && kept.size() <= gone.size()) {
      clauses.add("{0} can only be {1}", kept, {cell});
    } else if (!gone.empty()) {
      clauses.add("{0} cannot be {1}", gone, {cell});
    }
  }
  if (!outside.empty()) clauses.add("{0} cannot be {1}", held, outside);
  out_.tell(clauses.size() > 1 ? ". So {0}." : ", so {0}.", {clauses.text(out_)});
}

}  // namespace nonet::logic::variants
