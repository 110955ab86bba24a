#include "progress.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <indicators/progress_bar.hpp>
#include <iostream>

namespace nonet::cli {
namespace {

using namespace std::chrono_literals;
namespace option = indicators::option;

constexpr auto kFirstWait = 400ms;
constexpr auto kInterval = 100ms;
constexpr const char* kClearLine = "\r\x1b[K";

}  // namespace

Progress::Progress() : next_show_(std::chrono::steady_clock::now() + kFirstWait) {
  if (isatty(STDERR_FILENO) == 0) return;
  bar_ = std::make_unique<indicators::ProgressBar>(option::BarWidth{24}, option::ShowPercentage{true},
                                                   option::Stream{std::cerr});
}

Progress::~Progress() { hide(); }

bool Progress::is_due() const { return bar_ && std::chrono::steady_clock::now() >= next_show_; }

void Progress::show(std::optional<double> share, const std::string& text) {
  if (!is_due()) return;
  next_show_ = std::chrono::steady_clock::now() + kInterval;
  visible_ = true;
  std::cerr << kClearLine;
  if (!share) {
    std::cerr << text << std::flush;
    return;
  }
  bar_->set_option(option::PostfixText{text});
  // At 100 the bar would end its line, and could no longer be cleared.
  bar_->set_progress(static_cast<std::size_t>(std::clamp(*share * 100, 0.0, 99.0)));
}

void Progress::hide() {
  if (visible_) std::cerr << kClearLine << std::flush;
  visible_ = false;
}

}  // namespace nonet::cli
