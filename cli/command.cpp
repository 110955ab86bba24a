#include "command.hpp"

#include <algorithm>

namespace nonet::cli {

Command::Command(int at_rank, const char* its_name, const char* its_summary, Action (*its_define)(CLI::App&))
    : rank(at_rank), name(its_name), summary(its_summary), define(its_define) {
  all().insert(std::ranges::upper_bound(all(), rank, {}, &Command::rank), *this);
}

std::vector<Command>& Command::all() {
  static std::vector<Command> commands;
  return commands;
}

}  // namespace nonet::cli
