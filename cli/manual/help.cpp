#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "manual/manual.hpp"

namespace nonet::cli {
namespace {

// CLI11's own puts its types, and what each option needs and excludes, among the names.
class HelpFormatter : public CLI::Formatter {
  std::string make_option_opts(const CLI::Option* option) const override {
    const Switch about = switch_of(*option);
    return about.names.empty() || about.value.empty() ? "" : " " + about.shown_value();
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    return switch_of(*option).description;
  }
};

}  // namespace

std::string Switch::shown_value() const {
  return choices.empty() ? value : fmt::to_string(fmt::join(choices, "|"));
}

Switch switch_of(const CLI::Option& option) {
  Switch result{.description = option.get_description()};
  if (!option.get_default_str().empty()) result.description += " (default: " + option.get_default_str() + ")";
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

void use_plain_help(CLI::App& program) {
  program.formatter(std::make_shared<HelpFormatter>());
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
}

}  // namespace nonet::cli
