#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "nonet/platform.hpp"

int main(int argc, char** argv) {
  constexpr int kSkipped = 77;
  testing::InitGoogleTest(&argc, argv);
  if (const char* forced = std::getenv("NONET_SIMD")) {
    const auto paths = nonet::simd_paths();
    // CTest has run the fastest path already, as the default.
    const bool is_repeat = argc > 1 && argv[1] == std::string_view("--if-slower") && paths.front() == forced;
    if (is_repeat || std::ranges::count(paths, forced) == 0) return kSkipped;
  }
  return RUN_ALL_TESTS();
}
