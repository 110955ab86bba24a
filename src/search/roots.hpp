#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "nonet/rules.hpp"

namespace nonet {

/// Where searches start: `values` or `candidates`, one entry a cell, end to end.
struct Roots {
  std::size_t size() const { return (values.size() + candidates.size()) / shape.cell_count(); }
  Roots subspan(std::size_t first, std::size_t count) const;
  /// The bits of each cell's candidates in the first root.
  void read_first(std::uint16_t* digits) const;
  Candidates operator[](std::size_t index) const;

  Shape shape;
  std::span<const std::uint8_t> values = {};
  std::span<const DigitSet> candidates = {};
  /// Empty, or for each root a candidate that its solutions must not use.
  std::span<const Candidate> banned = {};
  /// Those of all the roots, unless they are classic. See `variant_of`.
  const Rules* rules = nullptr;
};

inline const Rules* variant_of(const Rules& rules) { return rules.is_classic() ? nullptr : &rules; }

inline Roots root_of(const Candidates& candidates, const Rules* variant = nullptr) {
  return {.shape = candidates.shape(), .candidates = candidates.by_cell(), .rules = variant};
}

}  // namespace nonet
