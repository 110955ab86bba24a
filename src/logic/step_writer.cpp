#include "logic/step_writer.hpp"

#include <algorithm>

namespace nonet::logic {
namespace {

struct Block {
  CellSet cells;
  DigitSet digits;
};

std::vector<Block> blocks_by_digit(const CandidateSet& candidates) {
  std::vector<Block> blocks;
  for (const Digit digit : candidates.digits()) {
    auto same = std::ranges::find(blocks, candidates.cells(digit), &Block::cells);
    if (same == blocks.end()) same = blocks.insert(same, {candidates.cells(digit), {}});
    same->digits.insert(digit);
  }
  return blocks;
}

// Candidates as a few products of cells and digits, to keep sentences short.
std::vector<Block> blocks_of(const std::vector<Candidate>& candidates) {
  CandidateSet set;
  for (const Candidate candidate : candidates) set.insert(candidate);
  std::vector<Block> by_cell;
  for (std::size_t at = 0; at < candidates.size();) {
    const Cell cell = candidates[at].cell;
    DigitSet digits;
    for (; at < candidates.size() && candidates[at].cell == cell; ++at) digits.insert(candidates[at].digit);
    auto same = std::ranges::find(by_cell, digits, &Block::digits);
    if (same == by_cell.end()) same = by_cell.insert(same, {{}, digits});
    same->cells.insert(cell);
  }
  std::vector<Block> by_digit = blocks_by_digit(set);
  return by_digit.size() < by_cell.size() ? by_digit : by_cell;
}

std::string joined(std::span<const std::string> items, std::string_view joint, std::string_view last_joint) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) text += at + 1 == items.size() ? last_joint : joint;
    text += items[at];
  }
  return text;
}

}  // namespace

std::string listed(std::span<const std::string> items, std::string_view last_joint) {
  return joined(items, ", ", ' ' + std::string(last_joint) + ' ');
}

void StepWriter::cells(const CellSet& cells) {
  for (const Cell cell : cells) {
    if (std::ranges::find(step_.cells, cell) == step_.cells.end()) step_.cells.push_back(cell);
  }
}

void StepWriter::mark(const CellSet& cells, DigitSet digits, Role role, int group) {
  for (const Cell cell : cells) {
    for (const Digit digit : board_.digits(cell) & digits) mark({cell, digit}, role, group);
  }
}

void StepWriter::mark(Candidate candidate, Role role, int group) {
  if (std::ranges::find(step_.marks, candidate, &Mark::candidate) != step_.marks.end()) return;
  step_.marks.push_back({candidate, role, static_cast<std::uint8_t>(group)});
}

void StepWriter::link(std::vector<Candidate> from, std::vector<Candidate> to, bool strong, int branch) {
  step_.links.push_back({std::move(from), std::move(to), strong, static_cast<std::uint8_t>(branch)});
}

std::string StepWriter::phrase(std::string_view pattern, Terms terms) const {
  std::string text;
  for (std::size_t open = 0; (open = pattern.find('{')) != std::string_view::npos;) {
    const std::size_t close = pattern.find('}', open);
    const std::string_view joint = close == open + 2 ? "and" : "or";
    const auto name_term = [&]<class Named>(const Named& term) {
      if constexpr (std::is_same_v<Named, std::string_view>) {
        return std::string(term);
      } else if constexpr (requires { term.size(); }) {
        return name(term, joint);
      } else {
        return name(term);
      }
    };
    text.append(pattern.substr(0, open))
        .append(std::visit(name_term, terms.begin()[pattern[open + 1] - '0']));
    pattern.remove_prefix(close + 1);
  }
  return text.append(pattern);
}

void StepWriter::tell(std::string_view pattern, Terms terms) { step_.text += phrase(pattern, terms); }

void StepWriter::conclude(std::string_view pattern, Terms terms) {
  tell(pattern, terms);
  tell(", so {0}.", {conclusion()});
}

void StepWriter::look_at(std::string_view pattern, Terms terms) {
  step_.where = phrase("Look at {0}.", {phrase(pattern, terms)});
}

void StepWriter::notate(const std::string& chain) {
  if (!step_.notation.empty()) step_.notation += '\n';
  step_.notation += chain;
}

void StepWriter::finish() {
  if (step_.where.empty()) step_.where = where_to_look();
  if (step_.notation.empty()) return;
  std::vector<std::string> results;
  const auto add = [&](const std::vector<Candidate>& candidates, const char* relation) {
    for (const Block& block : blocks_of(candidates)) {
      for (const Digit digit : block.digits) results.push_back(compact(block.cells) + relation + name(digit));
    }
  };
  add(step_.placements, "=");
  add(step_.eliminations, "<>");
  step_.notation += " => " + joined(results, ", ", ", ");
}

std::string StepWriter::where_to_look() const {
  HouseSet bases;
  for (const auto& [house, role] : step_.houses) {
    if (role == HouseRole::base) bases.insert(house);
  }
  CellSet marked;
  DigitSet digits;
  for (const Mark& mark : step_.marks) {
    marked.insert(mark.candidate.cell);
    digits.insert(mark.candidate.digit);
  }
  if (!step_.links.empty() && bases.empty()) {
    const Candidate start = step_.links.front().from.front();
    return "Start from the " + name(start.digit) + " in " + name(start.cell) + ".";
  }
  for (const Cell cell : step_.cells) marked.insert(cell);
  const bool by_digit = digits.size() == 1 && step_.cells.empty();
  return "Look at " + (by_digit ? "the " + name(digits.first()) + "s in " : "") +
         (bases.empty() ? name(marked) : name(bases)) + ".";
}

std::string StepWriter::name(const CellSet& cells, std::string_view last_joint) const {
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(name(cell));
  return listed(names, last_joint);
}

std::string StepWriter::name(DigitSet digits, std::string_view last_joint) const {
  std::vector<std::string> names;
  for (const Digit digit : digits) names.push_back(name(digit));
  return listed(names, last_joint);
}

std::string StepWriter::name(HouseSet houses, std::string_view last_joint) {
  constexpr std::array kPlurals = {"boxes ", "rows ", "columns "};
  std::vector<std::string> names;
  for (const HouseKind kind : kHouseKinds) {
    const HouseSet some = houses & houses_of_kind(kind);
    if (some.size() == 1) names.push_back(name(House(some.first())));
    if (some.size() <= 1) continue;
    std::vector<std::string> numbers;
    for (const House house : some) numbers.push_back(std::to_string(house.index + 1));
    names.push_back(kPlurals[static_cast<int>(kind)] + listed(numbers, last_joint));
  }
  return listed(names, last_joint);
}

std::string StepWriter::compact(const CellSet& cells) const {
  const Geometry& layout = board_.layout();
  std::vector<std::string> parts;
  for (CellSet rest = cells; !rest.empty();) {
    const Cell first = rest.first();
    const CellSet in_row = rest & layout.cell_set(layout.house_of(first, HouseKind::row));
    const CellSet in_column = rest & layout.cell_set(layout.house_of(first, HouseKind::column));
    const bool across = in_row.size() >= in_column.size();
    // From ten lines on, r1c12 would be ambiguous.
    const CellSet run = board_.size() > 9 ? CellSet{first} : (across ? in_row : in_column);
    std::string rows;
    std::string columns;
    for (const Cell cell : run) {
      if (cell == first || !across) rows += std::to_string(layout.row_of(cell) + 1);
      if (cell == first || across) columns += std::to_string(layout.column_of(cell) + 1);
    }
    parts.push_back('r' + rows.append("c").append(columns));
    rest -= run;
  }
  return joined(parts, ",", ",");
}

std::string StepWriter::conclusion() const {
  std::vector<std::string> clauses;
  for (const Block& block : blocks_of(step_.placements))
    clauses.push_back(name(block.cells) + (block.cells.size() == 1 ? " is " : " are ") + name(block.digits));
  for (const Block& block : blocks_of(step_.eliminations))
    clauses.push_back(name(block.cells) + " cannot be " + name(block.digits, "or"));
  return joined(clauses, ", ", ", and ");
}

}  // namespace nonet::logic
