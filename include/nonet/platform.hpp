#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nonet {

/// The library's version, such as "0.1.0".
std::string_view version();

/// The vector paths that this build has and this CPU runs, fastest first: "avx512", "avx2", "sse4", "neon"...
std::vector<std::string> simd_paths();

/// The path in use: the one that the environment variable NONET_SIMD names, else the fastest.
/// Like every call that runs a vector kernel, it throws Error if NONET_SIMD names none of `simd_paths()`.
std::string simd_path();

}  // namespace nonet
