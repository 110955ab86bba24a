#pragma once

#include <cstdint>
#include <functional>

#include "generate/target.hpp"

namespace nonet::generation::variants {

/// `Generator::make` for a target that has clues.
std::uint64_t make(const Target& target, std::uint64_t first, std::uint64_t count,
                   const std::function<void(const Generated&)>& visit, const Budget& budget);

}  // namespace nonet::generation::variants
