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

std::uint64_t parse_number(const std::string& name, const std::string& text, std::uint64_t least,
                           std::uint64_t most) {
  std::uint64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error == std::errc() && stop == end && least <= value && value <= most) return value;
  throw CLI::ValidationError(name,
                             fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
}

}  // namespace

CLI::Option* add_number(CLI::App& app, const std::string& name, std::uint64_t& value,
                        const std::string& description, std::uint64_t least, std::uint64_t most) {
  const auto store = [=, &value](const std::string& text) { value = parse_number(name, text, least, most); };
  return app.add_option_function<std::string>(name, store, description)->type_name("N");
}

void add_work_limit(CLI::App& app, std::uint32_t& limit) {
  const auto store = [&limit](const std::string& text) {
    limit = parse_number("--work-limit", text, 0, UINT32_MAX);
  };
  const std::string description =
      fmt::format("Stop after this much work on a puzzle (default: {}; 0 for no limit)", limit);
  app.add_option_function<std::string>("--work-limit", store, description)->type_name("N");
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
