#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace nonet::cli {

/// A bar on standard error. It appears only on a terminal, and only once a run has lasted a moment.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { hide(); }

  /// Whether it is time to `show` again.
  bool is_due() const { return on_terminal_ && std::chrono::steady_clock::now() >= next_show_; }
  /// `share` runs from 0 to 1, where the total is known.
  void show(std::optional<double> share, const std::string& text);
  /// Clears the bar's line for other text.
  void hide();

 private:
  bool on_terminal_;
  std::chrono::steady_clock::time_point next_show_;
  bool visible_ = false;
};

}  // namespace nonet::cli
