#pragma once

#include <stdexcept>

namespace nonet {

/// Input or a request that cannot be served. `what()` is a sentence fit to show to a user.
class Error : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace nonet
