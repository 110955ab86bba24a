#include "manual/manual.hpp"

#include <map>
#include <memory>

#include "command.hpp"
#include "output.hpp"
#include "process.hpp"

namespace nonet::cli {
namespace {

const std::map<std::string, std::string (*)(const Topic&)> kWriters = {
    {"man", man_page}, {"bash", bash_completion}, {"zsh", zsh_completion}, {"fish", fish_completion}};

Topic topic_of(const CLI::App& app, const std::vector<std::string>& path) {
  Topic topic{path, app.get_description(), app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    if (option->get_group().empty()) continue;
    (option->nonpositional() ? topic.options : topic.arguments).push_back(switch_of(*option));
  }
  for (const CLI::App* command : app.get_subcommands(nullptr)) {
    std::vector<std::string> longer = path;
    longer.push_back(command->get_name());
    topic.commands.push_back(topic_of(*command, longer));
  }
  return topic;
}

Exit write_manual(const CLI::App& program, const std::string& kind) {
  // Only nonet-print knows the options of print.
  if (program.get_subcommand("print")->get_prefix_command() &&
      std::filesystem::exists(program_folder() / "nonet-print"))
    hand_over_to_printer();
  Output("-").write(kWriters.at(kind)(topic_of(program, {})));
  return Exit::done;
}

Action define(CLI::App& app) {
  const auto kind = std::make_shared<std::string>("man");
  app.add_option("KIND", *kind, "man for the man page (the default), or bash, zsh or fish for completions")
      ->check(CLI::IsMember({"man", "bash", "zsh", "fish"}));
  app.footer("Example:\n  source <(nonet manual bash)");
  return [&app, kind] { return write_manual(*app.get_parent(), *kind); };
}

const Command kCommand(900, "manual", "Write the man page, or completions for bash, zsh or fish", define);

}  // namespace
}  // namespace nonet::cli
