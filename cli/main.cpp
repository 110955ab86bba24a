#include <fmt/format.h>

#include <map>
#include <string>
#include <vector>

#include "command.hpp"
#include "nonet/platform.hpp"
#include "process.hpp"
#include "source.hpp"

namespace nonet::cli {
namespace {

constexpr const char* kFooter =
    "`nonet COMMAND --help` lists a command's options.\n"
    "Exit codes: 0 done, 1 an answer is no, 2 bad usage or input, 3 a limit ended it.";

// CLI11 takes them last first. It would also split a JSON board at its commas, were it to end in a bracket.
std::vector<std::string> arguments_for_parser(int argc, char** argv) {
  std::vector<std::string> arguments;
  while (--argc > 0) {
    std::string& argument = arguments.emplace_back(argv[argc]);
    if (argument.starts_with('[') && argument.ends_with(']') && argument.find(',') != std::string::npos)
      argument += '\n';
  }
  return arguments;
}

Exit parse_and_run(int argc, char** argv) {
  CLI::App app("nonet: Sudoku in every box shape up to 16 digits.", "nonet");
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
    app.parse(arguments_for_parser(argc, argv));
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    const std::string command =
        app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + ' ';
    fmt::print(stderr, "nonet: {}\nSee `nonet {}--help`.\n", error.what(), command);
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
    if (!was_interrupted()) fmt::print(stderr, "nonet: {}\n", error.what());
    return Exit::limit;
  } catch (const std::system_error& error) {
    // A reader that has seen enough, such as `head`, is no cause for a message.
    if (error.code() != std::errc::broken_pipe) fmt::print(stderr, "nonet: {}\n", error.what());
  } catch (const std::bad_alloc&) {
    std::fputs("nonet: out of memory\n", stderr);
    return Exit::limit;
  } catch (const std::exception& error) {
    fmt::print(stderr, "nonet: {}\n", error.what());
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
