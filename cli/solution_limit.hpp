#pragma once

#include <cstdint>

#include "answer.hpp"

namespace nonet::cli {

/// --limit, as the library wants it.
constexpr std::uint64_t solution_limit(std::uint64_t option) { return option == 0 ? kNoLimit : option; }

/// The exit code of a command that is content with any number of solutions but none.
constexpr Exit exit_for(Count count) {
  if (count.ending == Ending::timeout) return Exit::limit;
  return count.solutions == 0 ? Exit::no : Exit::done;
}

}  // namespace nonet::cli
