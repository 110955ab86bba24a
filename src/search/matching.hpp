#pragma once

#include "nonet/grid.hpp"

namespace nonet {

/// Removes the candidates that any naked set, hidden set or plain fish, of whatever size, rules out.
/// False if that shows there is no solution. Search and SAT both take exponential time over such counting.
bool prune_by_matching(Candidates& candidates);

}  // namespace nonet
