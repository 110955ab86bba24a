#include "run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "drawing.hpp"
#include "nonet/decider.hpp"
#include "process.hpp"

namespace nonet::cli {
namespace {

bool replaces_any(const Output& output, std::span<const std::string> inputs) {
  return output.replaces("/dev/stdin") ||
         std::ranges::any_of(inputs, [&](const std::string& input) { return output.replaces(input); });
}

// Text under such a name is a file that nothing opens, and may replace a book or a workbook.
std::string name_for_text(const std::string& file) {
  if (drawing_format(file))
    throw Error(
        fmt::format("this command writes text; to draw puzzles, pipe them into `nonet print -o {}`", file));
  if (ending_of(file) == "xlsx")
    throw Error("workbooks are read but not written; write a .csv file, which spreadsheets open");
  return file;
}

Style style_of(const RunOptions& options, const Output& output) {
  if (options.json) return Style::json;
  return output.is_terminal() && !options.plain && !options.csv ? Style::terminal : Style::plain;
}

}  // namespace

Run::Run(const RunOptions& options, std::span<const std::string> inputs)
    : options_(options),
      output_(name_for_text(options.output)),
      replaces_input_(replaces_any(output_, inputs)),
      style_(style_of(options, output_)),
      colour_(style_ == Style::terminal && output_.wants_colour()),
      budget_{.cancelled = was_interrupted, .decider = &sat_decider()} {
  if (options.timeout) budget_ = budget_.within(*options.timeout);
  defer_interrupts();
}

Budget Run::record_budget() const {
  return options_.timeout_each ? budget_.within(*options_.timeout_each) : budget_;
}

void Run::emit(Page& page) {
  const std::scoped_lock lock(mutex_);
  if (!page.messages.empty() || (!page.text.empty() && output_.is_terminal())) progress_.hide();
  output_.write(page.text);
  std::fwrite(page.messages.data(), 1, page.messages.size(), stderr);
  exit_ = std::max(exit_, page.exit);
  wrote_ = wrote_ || !page.text.empty();
  page.text.clear();
  page.messages.clear();
}

void Run::show_progress(std::optional<double> share, std::uint64_t count, std::string_view things) {
  const std::scoped_lock lock(mutex_);
  if (progress_.is_due()) progress_.show(share, fmt::format("{} {}", fmt::group_digits(count), things));
}

Exit Run::finish() {
  progress_.hide();
  // A file is not replaced by the results of a run that was interrupted or came to nothing,
  // nor an input by results in which some of its records are missing.
  if (was_interrupted() || (exit_ >= Exit::bad && (replaces_input_ || !wrote_))) {
    const std::filesystem::path partial = output_.set_aside();
    if (!partial.empty()) {
      fmt::print(stderr, "nonet: {} is unchanged; the results so far are in {}\n", options_.output,
                 partial.string());
    }
    return exit_;
  }
  if (replaces_input_) {
    fmt::print(stderr, "nonet: the input that {} held is kept in {}\n", options_.output,
               output_.back_up().string());
  }
  output_.commit();
  return exit_;
}

}  // namespace nonet::cli
