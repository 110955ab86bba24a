#include "logic/chains/wording.hpp"

#include <algorithm>

namespace nonet::logic {
namespace {

std::string said(const StepWriter& out, Statement statement) {
  return out.phrase(statement.on ? "{0} is {1}" : "{0} is not {1}",
                    {statement.candidate.cell, statement.candidate.digit});
}

// The links alternate, from that which follows the first statement. "(7)r1c2=r1c8-(7=3)r5c8".
std::string eureka(const StepWriter& out, std::span<const Candidate> chain, bool first_is_on) {
  const auto joint = [&](std::size_t at) { return (at % 2 == 0) == first_is_on ? '-' : '='; };
  std::string text;
  bool digit_is_known = false;
  for (std::size_t at = 0; at < chain.size(); ++at) {
    const std::size_t first = at;
    std::string digits = out.name(chain[at].digit);
    for (; at + 1 < chain.size() && chain[at + 1].cell == chain[at].cell; ++at)
      digits.append(1, joint(at)).append(out.name(chain[at + 1].digit));
    if (at > first || !digit_is_known) text.append("(").append(digits).append(")");
    text += out.name(chain[at].cell);
    if (at + 1 < chain.size()) text += joint(at);
    digit_is_known = at == first;
  }
  return text;
}

void draw_chain(StepWriter& out, std::span<const Candidate> chain) {
  for (std::size_t at = 0; at < chain.size(); ++at) {
    out.mark(chain[at], at % 2 == 0 ? Role::off : Role::on);
    if (at > 0) out.link({chain[at - 1]}, {chain[at]}, at % 2 == 1);
  }
}

std::string true_ones(const StepWriter& out, std::span<const Candidate> chain) {
  std::vector<std::string> clauses;
  for (std::size_t at = 1; at < chain.size(); at += 2) clauses.push_back(said(out, {chain[at], true}));
  return listed(clauses);
}

void draw_branch(StepWriter& out, const Branch& branch, int number) {
  for (const Inference& inference : branch) {
    const auto [candidate, on] = inference.statement;
    out.mark(candidate, on ? Role::on : Role::off, number);
    if (!inference.inner.empty()) continue;
    std::vector<Candidate> parents;
    parents.reserve(inference.parents.size());
    for (const int parent : inference.parents) parents.push_back(branch[parent].statement.candidate);
    if (!parents.empty()) out.link(std::move(parents), {candidate}, on, number);
  }
}

bool is_chain(const Branch& branch) {
  for (std::size_t at = 1; at < branch.size(); ++at) {
    if (branch[at].parents != std::vector{static_cast<int>(at) - 1} || !branch[at].inner.empty())
      return false;
  }
  return true;
}

// False statements that follow at a glance are left out, but for the last.
std::string tell_branch(const StepWriter& out, const Branch& branch) {
  std::vector<std::string> clauses;
  for (std::size_t at = 1; at < branch.size(); ++at) {
    const Inference& inference = branch[at];
    std::string clause = said(out, inference.statement);
    if (!inference.inner.empty()) {
      clause.append(" (by ").append(inference.inner).append(")");
    } else if (inference.statement.on) {
      clause += inference.house ? out.phrase(" (its last place in {0})", {*inference.house})
                                : " (the last digit there)";
    } else if (at + 1 < branch.size()) {
      continue;
    }
    clauses.push_back(std::move(clause));
  }
  return out.phrase(clauses.empty() ? "If {0}, it is so at once" : "If {0}, then {1}",
                    {said(out, branch.front().statement), listed(clauses)});
}

}  // namespace

void describe_cycle(StepWriter& out, std::span<const Candidate> chain) {
  draw_chain(out, chain);
  out.link({chain.back()}, {chain.front()}, false);
  std::vector<Candidate> closed(chain.begin(), chain.end());
  closed.push_back(chain.front());
  out.notate(eureka(out, closed, false));
  std::vector<Candidate> reversed(chain.rbegin(), chain.rend());
  out.conclude("This loop can be filled in only two ways: either {0}, or {1}. One of the two holds",
               {true_ones(out, chain), true_ones(out, reversed)});
}

void describe_chain(StepWriter& out, Statement assumption, std::span<const Candidate> chain) {
  draw_chain(out, chain);
  out.notate(eureka(out, chain, false));
  out.conclude("If {0}, it forces a chain: {1}. That contradicts the start",
               {said(out, assumption), true_ones(out, chain)});
}

void describe_contradiction(StepWriter& out, const Branch& branch) {
  draw_branch(out, branch, 0);
  const Candidate clash = branch.back().statement.candidate;
  out.conclude("{0}. This forces {1} both to be {2} and not to be",
               {tell_branch(out, branch), clash.cell, clash.digit});
}

void describe_common_result(StepWriter& out, std::span<const Branch> branches, std::optional<House> house) {
  CellSet cells;
  DigitSet digits;
  std::string cases;
  const bool are_chains = std::ranges::all_of(branches, is_chain);
  int number = 0;
  for (const Branch& branch : branches) {
    cells.insert(branch.front().statement.candidate.cell);
    digits.insert(branch.front().statement.candidate.digit);
    draw_branch(out, branch, number++);
    cases += tell_branch(out, branch) + ". ";
    if (!are_chains) continue;
    std::vector<Candidate> chain;
    for (const Inference& inference : branch) chain.push_back(inference.statement.candidate);
    out.notate(eureka(out, chain, branch.front().statement.on));
  }
  if (house) {
    out.base(*house);
    out.step().where = out.phrase("Try each place for {0} in {1}.", {digits, *house});
    out.tell("In {0}, {1} goes in {2 or}. ", {*house, digits, cells});
  } else if (digits.size() > 1) {
    out.cells(cells);
    out.step().where = out.phrase("Try each candidate of {0}.", {cells});
    out.tell("{0} is {1 or}. ", {cells, digits});
  }
  out.conclude("{0}Every case forces the same result", {cases});
}

}  // namespace nonet::logic
