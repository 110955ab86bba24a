#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace indicators {
class ProgressBar;
}

namespace nonet::cli {

/// A bar on standard error. It appears only on a terminal, and only once a run has lasted a moment.
class Progress {
 public:
  Progress();
  ~Progress();

  /// Whether `show` would draw now, so that the caller can skip wording its text.
  bool is_due() const;
  /// `share` runs from 0 to 1, where the total is known.
  void show(std::optional<double> share, const std::string& text);
  /// Clears the bar's line for other text.
  void hide();

 private:
  std::unique_ptr<indicators::ProgressBar> bar_;
  std::chrono::steady_clock::time_point next_show_;
  bool visible_ = false;
};

}  // namespace nonet::cli
