#include "nonet/platform.hpp"

#include <hwy/targets.h>

#include <cctype>
#include <cstdint>
#include <cstdlib>

#include "nonet/error.hpp"
#include "platform/dispatch.hpp"

namespace nonet {
namespace {

constexpr bool kOneTarget = (HWY_TARGETS & (HWY_TARGETS - 1)) == 0;

std::string path_name(std::int64_t target) {
  if (target == HWY_AVX3_DL) return "avx512";
  std::string name = hwy::TargetName(target);
  for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
  return name.starts_with("neon") ? "neon" : name;
}

// Highway gives better targets lower bits.
std::vector<std::int64_t> usable_targets() {
  std::int64_t rest = HWY_STATIC_TARGET;
  if constexpr (!kOneTarget) rest |= hwy::SupportedTargets() & HWY_TARGETS;
  std::vector<std::int64_t> targets;
  for (; rest != 0; rest &= rest - 1) targets.push_back(rest & -rest);
  return targets;
}

std::int64_t choose_target() {
  const std::vector<std::int64_t> targets = usable_targets();
  const char* forced = std::getenv("NONET_SIMD");
  if (forced == nullptr || *forced == '\0') return targets.front();
  std::string names;
  for (const std::int64_t target : targets) {
    if (path_name(target) == forced) return target;
    names += (names.empty() ? "" : ", ") + path_name(target);
  }
  throw Error("NONET_SIMD is '" + std::string(forced) + "', but the paths for this CPU are " + names);
}

std::int64_t chosen_target() {
  static const std::int64_t target = choose_target();
  return target;
}

std::size_t table_index_of(std::int64_t target) {
  if constexpr (kOneTarget) return 0;
  hwy::ChosenTarget chosen;
  chosen.Update(target);
  return chosen.GetIndex();
}

}  // namespace

std::string_view version() { return NONET_VERSION; }

std::vector<std::string> simd_paths() {
  std::vector<std::string> names;
  for (const std::int64_t target : usable_targets()) names.push_back(path_name(target));
  return names;
}

std::string simd_path() { return path_name(chosen_target()); }

std::size_t simd_table_index() {
  static const std::size_t index = table_index_of(chosen_target());
  return index;
}

}  // namespace nonet
