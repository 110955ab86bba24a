#pragma once

#include <cstdint>

namespace nonet {

/// An odd constant with no pattern in its bits: 2^64 over the golden ratio.
inline constexpr std::uint64_t kGoldenStep = 0x9E3779B97F4A7C15;

/// One step of SplitMix64: a bijection in which every input bit reaches every output bit. Seeded puzzles,
/// canonical forms and fingerprints all rest on it, so it must never change.
constexpr std::uint64_t mix(std::uint64_t value) {
  value += kGoldenStep;
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

}  // namespace nonet
