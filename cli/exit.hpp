#pragma once

namespace nonet::cli {

/// How a run ended. Of several, the highest counts.
enum class Exit {
  done = 0,
  no = 1,     ///< Some answer is "no".
  bad = 2,    ///< Wrong usage, unreadable input, an impossible request, or output that could not be written.
  limit = 3,  ///< A time or work limit ended it.
};

}  // namespace nonet::cli
