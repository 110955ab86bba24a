// --help, the man page and the shell completions, written from the definitions of the options.
#pragma once

#include <string>
#include <vector>

#include "options.hpp"

namespace nonet::cli {

struct Switch {
  /// "-o", "--output". Empty for a positional argument.
  std::vector<std::string> names;
  /// "FILE". Empty for a flag.
  std::string value;
  std::vector<std::string> choices;
  std::string description;

  /// "FILE", or "this|that".
  std::string shown_value() const;
  /// Whether a shell should offer files as its value.
  bool takes_file() const { return value == "FILE" || value == "MASK" || value == "PUZZLE"; }
};

/// The program, a command, or a command of a command.
struct Topic {
  /// The words after `nonet`.
  std::vector<std::string> path;
  std::string summary;
  std::string footer;
  std::vector<Switch> arguments;
  std::vector<Switch> options;
  std::vector<Topic> commands;
};

Switch switch_of(const CLI::Option& option);

/// Call it before any command is added.
void use_plain_help(CLI::App& program);

std::string man_page(const Topic& program);
std::string bash_completion(const Topic& program);
std::string zsh_completion(const Topic& program);
std::string fish_completion(const Topic& program);

}  // namespace nonet::cli
