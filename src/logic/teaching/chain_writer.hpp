// Chains as sentences, Eureka notation and marks.
#pragma once

#include <string>

#include "logic/teaching/chain_search.hpp"

namespace nonet::logic::teaching {

std::vector<Candidate> candidates_of(const Node& node);

/// Records the chain's candidates, links and notation. A closed chain's last exit is a rival of its entry.
void draw_chain(const Chain& chain, bool closed, StepWriter& out, int branch = 0);

/// "If r1c2 is not 7, the 7 of row 1 is in r1c8. Then r5c8 is not 7 but 3. Either r1c2 is 7 or r5c8 is 3".
std::string tell_chain(const Chain& chain, const StepWriter& out);

/// Draws and tells the chain as the whole of a step.
void write_chain(const Chain& chain, bool closed, StepWriter& out);

/// Records an almost locked set as the step's set number `index`. Returns "A (r1c2 and r1c3) has 1, 2
/// and 3".
std::string draw_set(const Bond& set, int index, StepWriter& out);

/// "A", "B" and so on.
inline std::string set_name(int index) { return {static_cast<char>('A' + index)}; }

}  // namespace nonet::logic::teaching
