// --csv: a command's results as new columns of the table that it has read.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input.hpp"
#include "run.hpp"

namespace nonet::cli {

struct Columns {
  std::vector<std::string> names;
  /// Appends a field for each name, with the separator before each, given the command's plain line.
  /// Without it the line is the one field.
  std::function<void(std::string& out, std::string_view line, char separator)> append = {};
};

/// Adds --csv.
CLI::Option* add_csv_option(CLI::App& app, RunOptions& options);

class ColumnAdder {
 public:
  explicit ColumnAdder(Columns columns) : columns_(std::move(columns)) {}

  /// Turns the page's lines, one for each record, into rows. Batches must come in order.
  void rewrite(const Batch& records, Page& page);

 private:
  void add_header(const Table& table, std::string& text);

  Columns columns_;
  std::optional<std::string> header_;
};

}  // namespace nonet::cli
