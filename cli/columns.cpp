#include "columns.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "nonet/write.hpp"

namespace nonet::cli {

CLI::Option* add_csv_option(CLI::App& app, RunOptions& options) {
  return app
      .add_flag("--csv", options.csv, "Write CSV: the input's own rows, with the results as new columns")
      ->excludes("--json")
      ->group("Output and limits");
}

void ColumnAdder::add_header(const Table& table, std::string& text) {
  if (header_ == table.header) return;
  header_ = table.header;
  if (table.header.empty()) return;
  text += table.header;
  for (std::string name : columns_.names) {
    while (std::ranges::count(table.names, name) > 0) name.insert(0, "nonet_");
    text.append(1, table.separator).append(name);
  }
  text += '\n';
}

void ColumnAdder::rewrite(const Batch& records, Page& page) {
  static const Table no_table{.header = "puzzle", .names = {"puzzle"}};
  std::string text;
  text.reserve(4 * page.text.size());
  std::string_view lines = page.text;
  for (std::size_t at = 0; at < records.size() && !lines.empty(); ++at) {
    const Table* const own = records.table(at);
    const Table& table = own != nullptr ? *own : no_table;
    add_header(table, text);
    if (own != nullptr) {
      append_full_row(text, records.row(at), table);
    } else if (const Record record = records[at]; !record.error) {
      if (const auto marks = sukaku_line(record.position)) {
        text += *marks;
      } else {
        append_line(text, record.position.givens, record.alphabet);
      }
    }
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(line.size() + 1);
    if (columns_.append) {
      columns_.append(text, line, table.separator);
    } else {
      text.append(1, table.separator).append(line);
    }
    text += '\n';
  }
  page.text = std::move(text);
}

}  // namespace nonet::cli
