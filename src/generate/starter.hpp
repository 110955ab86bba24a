#pragma once

#include <memory>
#include <optional>

#include "generate/target.hpp"
#include "generate/variants/filler.hpp"

namespace nonet::generation {

/// What a puzzle is made from: the rules for its whole grid, and a solution that keeps them.
struct Start {
  std::shared_ptr<const Frame> frame;
  Grid solution;
};

/// Makes starts for one target. All have the target's frame, but a jigsaw's has regions of its own.
class Starter {
 public:
  /// The target must outlive it.
  explicit Starter(const Target& target);

  /// Nothing if the budget runs out.
  std::optional<Start> make(Random& random, const Budget& budget);

 private:
  std::optional<Start> try_jigsaw(Random& random) const;

  const Target& target_;
  std::optional<variants::Filler> filler_;
};

}  // namespace nonet::generation
