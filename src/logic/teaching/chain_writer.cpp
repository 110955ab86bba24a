#include "logic/teaching/chain_writer.hpp"

namespace nonet::logic::teaching {
namespace {

std::string as_true(const Node& node, const StepWriter& out) {
  return out.name(node.cells, "or") + " is " + out.name(node.digit);
}

std::string as_false(const Node& node, const StepWriter& out) {
  return out.name(node.cells) + (node.is_single() ? " is not " : " are not ") + out.name(node.digit);
}

std::string consequence(const Hop& hop, const StepWriter& out) {
  const Bond& bond = *hop.bond;
  const std::string digit = out.name(hop.exit->digit);
  if (bond.kind == cell_bond) return "it is " + digit;
  const std::string place = " is in " + out.name(hop.exit->cells, "or");
  if (bond.kind != set_bond) return "the " + digit + " of " + out.name(bond.house) + place;
  return out.name(bond.cells) + " must hold " + out.name(bond.digits - DigitSet{hop.entry->digit}) +
         ", of which " + digit + place;
}

std::string implications(const Chain& chain, const StepWriter& out) {
  std::string text = "If " + as_false(*chain.front().entry, out) + ", " + consequence(chain.front(), out);
  for (const Hop& hop : std::span(chain).subspan(1)) {
    text += ". Then " + as_false(*hop.entry, out);
    text +=
        hop.bond->kind == cell_bond ? " but " + out.name(hop.exit->digit) : ", so " + consequence(hop, out);
  }
  return text + ". ";
}

// The digit is left out where it stays the same: "(7)r1c2=r1c8-(7=3)r5c8".
std::string eureka(const Chain& chain, bool closed, const StepWriter& out) {
  std::string text;
  const Hop* before = nullptr;
  for (const Hop& hop : chain) {
    if (before != nullptr) text += '-';
    const std::string digit = out.name(hop.entry->digit);
    if (hop.bond->is_set()) {
      text += '(' + digit + '=' + out.name(hop.exit->digit) + ')' + out.compact(hop.bond->cells);
    } else {
      if (before == nullptr || before->exit->digit != hop.entry->digit) text += '(' + digit + ')';
      text += out.compact(hop.entry->cells) + '=' + out.compact(hop.exit->cells);
    }
    before = &hop;
  }
  const Node& first = *chain.front().entry;
  return closed ? text + "-(" + out.name(first.digit) + ')' + out.compact(first.cells) : text;
}

}  // namespace

std::vector<Candidate> candidates_of(const Node& node) {
  std::vector<Candidate> candidates;
  for (const Cell cell : node.cells) candidates.push_back({cell, node.digit});
  return candidates;
}

void draw_chain(const Chain& chain, bool closed, StepWriter& out, int branch) {
  const auto link = [&](const Node* from, const Node* to, bool strong) {
    out.link(candidates_of(*from), candidates_of(*to), strong, branch);
  };
  const Node* before = nullptr;
  for (const Hop& hop : chain) {
    if (before != nullptr) link(before, hop.entry, false);
    link(hop.entry, hop.exit, true);
    out.mark(hop.entry->cells, {hop.entry->digit}, Role::off);
    out.mark(hop.exit->cells, {hop.exit->digit}, Role::on);
    before = hop.exit;
  }
  if (closed) link(before, chain.front().entry, false);
  for (const Hop& hop : chain) {
    if (!hop.bond->is_set()) continue;
    out.cells(hop.bond->cells);
    out.mark(hop.bond->cells, hop.bond->digits);
  }
  out.notate(eureka(chain, closed, out));
}

std::string tell_chain(const Chain& chain, const StepWriter& out) {
  const Node& first = *chain.front().entry;
  const Node& last = *chain.back().exit;
  const std::string text = implications(chain, out);
  if (&first == &last) return text + "Either way " + as_true(first, out);
  if (first.digit != last.digit)
    return text + "Either " + as_true(first, out) + (first.size + last.size > 2 ? ", or " : " or ") +
           as_true(last, out);
  return text + "One of " + out.name(first.cells | last.cells) + " is " + out.name(first.digit);
}

void write_chain(const Chain& chain, bool closed, StepWriter& out) {
  draw_chain(chain, closed, out);
  if (!closed) return out.because(tell_chain(chain, out));
  out.because(implications(chain, out) + "Then " + as_false(*chain.front().entry, out) +
              ", which closes the loop. Either all of this holds or all of it is the other way round");
}

std::string draw_set(const Bond& set, int index, StepWriter& out) {
  out.cells(set.cells);
  // Even groups, as sets are not each other's opposites.
  out.mark(set.cells, set.digits, Role::colour, 2 * index);
  return set_name(index) + " (" + out.name(set.cells) + ") has " + out.name(set.digits);
}

}  // namespace nonet::logic::teaching
