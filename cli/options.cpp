#include "options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>

namespace nonet::cli {
namespace {

constexpr std::uint64_t kMostThreads = 1024;

CLI::Option* add_seconds(CLI::App& app, const std::string& name, std::optional<double>& value,
                         const std::string& description) {
  const auto store = [name, &value](double seconds) {
    if (!(seconds > 0)) throw CLI::ValidationError(name, "give a number of seconds above 0");
    value = seconds;
  };
  return app.add_option_function<double>(name, store, description)->type_name("SECONDS");
}

}  // namespace

CLI::Option* add_number(CLI::App& app, const std::string& name, std::uint64_t& value,
                        const std::string& description, std::uint64_t least, std::uint64_t most) {
  const auto store = [=, &value](const std::string& text) {
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc() || stop != end || value < least || value > most) {
      throw CLI::ValidationError(name,
                                 fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
    }
  };
  return app.add_option_function<std::string>(name, store, description)->type_name("N");
}

void add_run_options(CLI::App& app, RunOptions& options) {
  for (CLI::Option* option : {
           app.add_option("-o,--output", options.output, "Write to this file, replacing it in one step")
               ->type_name("FILE"),
           app.add_flag("--json", options.json, "Write one JSON object a line"),
           add_number(app, "--threads", options.threads,
                      "Threads to use (default: all cores); never changes a result", 1, kMostThreads),
           add_seconds(app, "--timeout", options.timeout, "End the whole run after this long"),
           add_seconds(app, "--timeout-each", options.timeout_each, "Give up on a record after this long"),
       }) {
    option->group("Output and limits");
  }
}

}  // namespace nonet::cli
