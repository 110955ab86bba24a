#include <fmt/format.h>

#include <memory>

#include "command.hpp"
#include "nonet/technique.hpp"
#include "run.hpp"

namespace nonet::cli {
namespace {

Exit list_techniques(const RunOptions& options) {
  Run run(options);
  Page page;
  std::size_t id_width = 0;
  std::size_t family_width = 0;
  for (const Technique technique : techniques()) {
    id_width = std::max(id_width, technique.id().size());
    family_width = std::max(family_width, technique.family().size());
  }
  const auto add_row = [&](auto id, auto family, auto rating, auto name) {
    page.add_line(fmt::format("{:{}}  {:{}}  {:>6}  {}", id, id_width, family, family_width, rating, name));
  };
  if (run.style() == Style::terminal) add_row("ID", "FAMILY", "RATING", "NAME");
  for (const Technique technique : techniques()) {
    if (run.style() == Style::json) {
      page.add_json(technique);
    } else {
      add_row(technique.id(), technique.family(), technique.score() ? technique.score()->text() : "-",
              technique.name());
    }
  }
  run.emit(page);
  return run.finish();
}

Action define(CLI::App& app) {
  const auto options = std::make_shared<RunOptions>();
  add_run_options(app, *options);
  app.footer("Examples:\n  nonet techniques\n  nonet techniques --json");
  return [options] { return list_techniques(*options); };
}

const Command kCommand(70, "techniques", "List the solving techniques, the easiest first", define);

}  // namespace
}  // namespace nonet::cli
