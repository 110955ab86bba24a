// Small random changes to a draft, for walking towards a rare target.
#pragma once

#include "generate/draft.hpp"
#include "generate/target.hpp"
#include "platform/random.hpp"

namespace nonet::generation {

/// Makes `draft` a neighbour of `parent`, queued for digging unless the target has a pattern. It may come out
/// the same as its parent.
void vary(const Draft& parent, Draft& draft, const Target& target, const Rules& rules, Random& random,
          const Budget& budget);

}  // namespace nonet::generation
