#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "nonet/platform.hpp"

int main(int argc, char** argv) {
  constexpr int kSkipped = 77;
  const char* forced = std::getenv("NONET_SIMD");
  if (forced != nullptr && std::ranges::count(nonet::simd_paths(), forced) == 0) return kSkipped;
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
