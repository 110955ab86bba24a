#include "progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace nonet::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto kFirstWait = 400ms;
constexpr auto kInterval = 100ms;
constexpr int kWidth = 25;
constexpr const char* kClearLine = "\r\x1b[K";

std::string bar(double share) {
  const int percent = static_cast<int>(std::clamp(share, 0.0, 1.0) * 100);
  const int filled = percent * kWidth / 100;
  return fmt::format("{:█<{}}{:░<{}} {:3}%  ", "", filled, "", kWidth - filled, percent);
}

}  // namespace

Progress::Progress()
    : on_terminal_(isatty(STDERR_FILENO) != 0), next_show_(std::chrono::steady_clock::now() + kFirstWait) {}

void Progress::show(std::optional<double> share, const std::string& text) {
  next_show_ = std::chrono::steady_clock::now() + kInterval;
  visible_ = true;
  fmt::print(stderr, "{}{}{}", kClearLine, share ? bar(*share) : "", text);
}

void Progress::hide() {
  if (visible_) std::fputs(kClearLine, stderr);
  visible_ = false;
}

}  // namespace nonet::cli
