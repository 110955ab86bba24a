#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "manual/manual.hpp"

namespace nonet::cli {
namespace {

// `topic` and all below it.
std::vector<const Topic*> topics_of(const Topic& topic) {
  std::vector<const Topic*> all = {&topic};
  for (const Topic& command : topic.commands) std::ranges::copy(topics_of(command), std::back_inserter(all));
  return all;
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string out;
  for (const char letter : text) {
    if (letter == '\\' || special.find(letter) != std::string_view::npos) out += '\\';
    out += letter;
  }
  return out;
}

// The names of its commands, or the choices for its argument.
std::vector<std::string> words_after(const Topic& topic) {
  std::vector<std::string> words =
      topic.arguments.empty() ? std::vector<std::string>() : topic.arguments[0].choices;
  for (const Topic& command : topic.commands) words.push_back(command.path.back());
  return words;
}

std::string function_name(const Topic& topic) { return fmt::format("_nonet_{}", fmt::join(topic.path, "_")); }

std::string zsh_quoted(std::string_view text) { return '"' + escaped(text, "\"$`") + '"'; }

std::string zsh_action(const Switch& option) {
  if (!option.choices.empty()) return fmt::format("({})", fmt::join(option.choices, " "));
  return option.takes_file() || option.names.empty() ? "_files" : " ";
}

std::string zsh_function(const Topic& topic) {
  std::vector<std::string> specs;
  for (const Switch& option : topic.options) {
    const std::string value =
        option.value.empty() ? "" : ":" + escaped(option.value, ":") + ":" + zsh_action(option);
    for (const std::string& name : option.names)
      specs.push_back(zsh_quoted(fmt::format("{}[{}]{}", name, escaped(option.description, "[]"), value)));
  }
  if (!topic.arguments.empty()) specs.push_back(zsh_quoted("*:argument:" + zsh_action(topic.arguments[0])));
  std::string commands;
  if (!topic.commands.empty()) {
    specs.emplace_back("'1: :->command' '*:: :->rest'");
    commands = "  local -a commands=(\n";
    for (const Topic& command : topic.commands)
      commands += fmt::format("    {}\n", zsh_quoted(command.path.back() + ":" + command.summary));
    commands += fmt::format(
        "  )\n  case $state in\n    command) _describe command commands ;;\n"
        "    rest) _call_function result {}{}$words[1] ;;\n  esac\n",
        function_name(topic), topic.path.empty() ? "" : "_");
  }
  return fmt::format(
      "{}() {{\n  local context state state_descr line result\n  local -A opt_args\n  _arguments \\\n    "
      "{}\n{}}}\n\n",
      function_name(topic), fmt::join(specs, " \\\n    "), commands);
}

std::string fish_quoted(std::string_view text) { return '\'' + escaped(text, "'") + '\''; }

}  // namespace

std::string bash_completion(const Topic& program) {
  std::string cases;
  // The first pattern that matches wins, so the deepest commands come first.
  for (const Topic* topic : topics_of(program)) {
    std::vector<std::string> names;
    std::string values;
    for (const Switch& option : topic->options) {
      std::ranges::copy(option.names, std::back_inserter(names));
      if (!option.value.empty())
        values += fmt::format("        {}) words='{}' ;;\n", fmt::join(option.names, "|"),
                              fmt::join(option.choices, " "));
    }
    cases.insert(
        0, fmt::format("    '{}{}'*)\n      options='{}' words='{}'\n      case $3 in\n{}      esac ;;\n",
                       fmt::join(topic->path, " "), topic->path.empty() ? "" : " ", fmt::join(names, " "),
                       fmt::join(words_after(*topic), " "), values));
  }
  return fmt::format(
      "_nonet() {{\n  local options words\n  case \"${{COMP_WORDS[*]:1:COMP_CWORD-1}} \" in\n{}  esac\n"
      "  [[ $2 == -* ]] && words=$options\n  COMPREPLY=($(compgen -W \"$words\" -- \"$2\"))\n}}\n"
      "complete -o default -F _nonet nonet\n",
      cases);
}

std::string zsh_completion(const Topic& program) {
  std::string script = "#compdef nonet\n\n";
  for (const Topic* topic : topics_of(program)) script += zsh_function(*topic);
  return script + function_name(program) + " \"$@\"\n";
}

std::string fish_completion(const Topic& program) {
  std::string script =
      "# Whether the words after `nonet` match this expression.\nfunction __nonet_at\n"
      "  set -l words (commandline -opc)\n  string match -qr -- $argv[1] \"$words[2..-1] \"\nend\n\n";
  for (const Topic* topic : topics_of(program)) {
    const std::string start = fmt::format("complete -c nonet -n \"__nonet_at '^{} {}'\"",
                                          fmt::join(topic->path, " "), topic->commands.empty() ? "" : "\\$");
    for (const Topic& command : topic->commands)
      script += fmt::format("{} -f -a {} -d {}\n", start, command.path.back(), fish_quoted(command.summary));
    if (topic->commands.empty() && !words_after(*topic).empty())
      script += fmt::format("{} -f -a '{}'\n", start, fmt::join(words_after(*topic), " "));
    for (const Switch& option : topic->options) {
      script += start;
      for (const std::string& name : option.names)
        script += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
      if (option.takes_file()) script += " -r";
      if (!option.takes_file() && !option.value.empty())
        script += fmt::format(" -x -a '{}'", fmt::join(option.choices, " "));
      script += fmt::format(" -d {}\n", fish_quoted(option.description));
    }
  }
  return script;
}

}  // namespace nonet::cli
