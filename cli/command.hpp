// A command is one file in commands/ that defines a constant Command. Nothing else lists it.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <vector>

#include "exit.hpp"
#include "options.hpp"

namespace nonet::cli {

/// Runs a command whose options have been parsed. Whatever it throws is shown as a message, with Exit::bad.
using Action = std::function<Exit()>;

class Command {
 public:
  /// `rank` orders the list in --help. `define` adds the options, and returns what to run with them.
  Command(int rank, const char* name, const char* summary, Action (*define)(CLI::App&));

  static std::vector<Command>& all();

  int rank;
  const char* name;
  const char* summary;
  Action (*define)(CLI::App&);
};

}  // namespace nonet::cli
