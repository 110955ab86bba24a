// The options that every command shares.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace nonet::cli {

struct RunOptions {
  std::string output;
  bool json = false;
  bool csv = false;
  /// Plain lines even on a terminal.
  bool plain = false;
  /// 0 for all cores.
  std::uint64_t threads = 0;
  std::optional<double> timeout;
  std::optional<double> timeout_each;
};

/// Adds -o, --json, --threads, --timeout and --timeout-each.
void add_run_options(CLI::App& app, RunOptions& options);

/// Adds a whole-number option. Unlike CLI11's own it reads 010 as ten, and refuses -1 and overflow.
CLI::Option* add_number(CLI::App& app, const std::string& name, std::uint64_t& value,
                        const std::string& description, std::uint64_t least = 0,
                        std::uint64_t most = UINT64_MAX);

/// Adds --work-limit. `limit` holds the default.
void add_work_limit(CLI::App& app, std::uint32_t& limit);

}  // namespace nonet::cli
