#include <fmt/format.h>
#include <fmt/ranges.h>

#include "manual/manual.hpp"
#include "nonet/platform.hpp"

namespace nonet::cli {
namespace {

// Each line starts with an empty character, so that none is taken for a request.
std::string roff(std::string_view text) {
  std::string out = "\\&";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        out += "\\e";
        break;
      case '-':
        out += "\\-";
        break;
      case '\'':
        out += "\\(aq";
        break;
      case '\n':
        out += "\n.br\n\\&";
        break;
      default:
        out += letter;
    }
  }
  return out;
}

void add_switches(std::string& page, const std::vector<Switch>& switches) {
  for (const Switch& option : switches) {
    const std::string value = option.shown_value();
    page +=
        fmt::format(".TP\n\\fB{}\\fR{}\\fI{}\\fR\n{}\n", roff(fmt::to_string(fmt::join(option.names, ", "))),
                    option.names.empty() || value.empty() ? "" : " ", roff(value), roff(option.description));
  }
}

void add_details(std::string& page, const Topic& topic) {
  add_switches(page, topic.arguments);
  add_switches(page, topic.options);
  if (!topic.footer.empty()) page += fmt::format(".PP\n{}\n", roff(topic.footer));
}

void add_commands(std::string& page, const Topic& parent) {
  for (const Topic& command : parent.commands) {
    page += fmt::format(".SS nonet {}\n{}.\n", fmt::join(command.path, " "), roff(command.summary));
    add_details(page, command);
    add_commands(page, command);
  }
}

}  // namespace

std::string man_page(const Topic& program) {
  const std::string_view summary = std::string_view(program.summary).substr(program.summary.find(' ') + 1);
  std::string page = fmt::format(
      ".TH NONET 1 \"\" \"nonet {}\"\n.SH NAME\nnonet \\- {}\n"
      ".SH SYNOPSIS\n.B nonet\n.I COMMAND\n.RI [ OPTION ...]\n.RI [ INPUT ...]\n.SH OPTIONS\n",
      version(), roff(summary));
  add_details(page, program);
  page += ".SH COMMANDS\n";
  add_commands(page, program);
  return page;
}

}  // namespace nonet::cli
