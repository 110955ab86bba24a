#include "manual/manual.hpp"

#include <fmt/format.h>

#include <map>
#include <memory>

#include "command.hpp"
#include "process.hpp"

namespace nonet::cli {
namespace {

const std::map<std::string, std::string (*)(const Topic&)> kWriters = {
    {"man", man_page}, {"bash", bash_completion}, {"zsh", zsh_completion}, {"fish", fish_completion}};

Switch switch_of(const CLI::Option& option) {
  Switch result{.description = option.get_description()};
  for (const std::string& name : option.get_snames()) result.names.push_back("-" + name);
  for (const std::string& name : option.get_lnames()) result.names.push_back("--" + name);
  if (option.get_items_expected_max() == 0) return result;
  // The type of an option with choices reads TEXT:{this,that}.
  const std::string type = option.get_type_name();
  result.value = option.nonpositional() ? type.substr(0, type.find(':')) : option.get_name();
  if (const std::size_t brace = type.find('{'); brace != std::string::npos)
    result.choices = CLI::detail::split(type.substr(brace + 1, type.find('}') - brace - 1), ',');
  return result;
}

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
  fmt::print("{}", kWriters.at(kind)(topic_of(program, {})));
  if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "standard output");
  return Exit::done;
}

Action define(CLI::App& app) {
  const auto kind = std::make_shared<std::string>("man");
  app.add_option("KIND", *kind, "The man page (the default), or the completions for this shell")
      ->check(CLI::IsMember({"man", "bash", "zsh", "fish"}));
  app.footer("Example:\n  source <(nonet manual bash)");
  return [&app, kind] { return write_manual(*app.get_parent(), *kind); };
}

const Command kCommand(900, "manual", "Write the man page, or completions for bash, zsh or fish", define);

}  // namespace
}  // namespace nonet::cli
