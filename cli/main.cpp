#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "command.hpp"
#include "manual/manual.hpp"
#include "nonet/platform.hpp"
#include "output.hpp"
#include "process.hpp"
#include "source.hpp"

namespace nonet::cli {
namespace {

constexpr const char* kFooter =
    "`nonet COMMAND --help` lists a command's options.\n"
    "Exit codes: 0 done, 1 an answer is no, 2 bad usage or input, 3 a limit ended it.";

void restore_brackets(CLI::App& app) {
  for (CLI::Option* option : app.get_options())
    option->transform([](const std::string& text) { return text.substr(0, text.find('\0')); });
  for (CLI::App* command : app.get_subcommands({})) restore_brackets(*command);
}

// CLI11 takes an argument in brackets for a list, and would split a JSON board. A last NUL, which no argument
// can hold, hides the bracket until then.
void hide_brackets(CLI::App& app, std::vector<std::string>& arguments) {
  bool any = false;
  for (std::string& argument : arguments) {
    if (!argument.starts_with('[') || !argument.ends_with(']')) continue;
    argument += '\0';
    any = true;
  }
  if (any) restore_brackets(app);
}

// CLI11 takes them last first. `nonet help solve` stands for `nonet solve --help`.
std::vector<std::string> arguments_for_parser(int argc, char** argv) {
  std::vector<std::string> arguments(argv + std::min(argc, 1), argv + argc);
  if (!arguments.empty() && arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  std::ranges::reverse(arguments);
  return arguments;
}

// Unlike fmt::print, this does not throw if standard error cannot be written.
void complain(const std::string& message) { std::fputs(("nonet: " + message + '\n').c_str(), stderr); }

std::string describe(const CLI::ParseError& error, const CLI::App& app) {
  const CLI::App* last = &app;
  std::string path = "nonet";
  while (!last->get_subcommands().empty()) {
    last = last->get_subcommands().front();
    path += ' ' + last->get_name();
  }
  std::vector<std::string> commands;
  for (const CLI::App* command : last->get_subcommands({})) commands.push_back(command->get_name());
  const std::string cause = commands.empty()
                                ? error.what()
                                : fmt::format("the command must be one of {}", fmt::join(commands, ", "));
  return fmt::format("{}\nSee `{} --help`.", cause, path);
}

Exit parse_and_run(int argc, char** argv) {
  CLI::App app("nonet: Sudoku in every box shape up to 16 digits.", "nonet");
  use_plain_help(app);
  app.set_version_flag("--version", fmt::format("nonet {} ({})", version(), simd_path()),
                       "Show the version and the vector path in use");
  app.require_subcommand(0, 1);
  std::map<const CLI::App*, Action> actions;
  for (const Command& command : Command::all()) {
    CLI::App* const options = app.add_subcommand(command.name, command.summary)->group("Commands");
    actions[options] = command.define(*options);
  }
  app.footer(kFooter);
  try {
    std::vector<std::string> arguments = arguments_for_parser(argc, argv);
    hide_brackets(app, arguments);
    app.parse(arguments);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    Output("-").write(text.str());
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    complain(describe(error, app));
    return Exit::bad;
  }
  if (app.get_subcommands().empty()) {
    fmt::print(stderr, "{}", app.help());
    return Exit::bad;
  }
  return actions.at(app.get_subcommands().front())();
}

Exit run_guarded(int argc, char** argv) {
  try {
    return parse_and_run(argc, argv);
  } catch (const OutOfTime& error) {
    if (!was_interrupted()) complain(error.what());
    return Exit::limit;
  } catch (const std::system_error& error) {
    // A reader that has seen enough, such as `head`, is no cause for a message.
    if (error.code() != std::errc::broken_pipe) complain(error.what());
  } catch (const std::bad_alloc&) {
    std::fputs("nonet: out of memory\n", stderr);
    return Exit::limit;
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return Exit::bad;
}

}  // namespace
}  // namespace nonet::cli

int main(int argc, char** argv) {
  nonet::cli::prepare_process(argv);
  const nonet::cli::Exit exit = nonet::cli::run_guarded(argc, argv);
  nonet::cli::deliver_deferred_interrupt();
  return static_cast<int>(exit);
}
