#pragma once

#include <optional>
#include <string>

#include "formats/documents/document.hpp"
#include "formats/kinds/line.hpp"
#include "formats/variants/split_records.hpp"

namespace nonet::formats {

/// Watches the lines that pass for titles. Several that have only a few signs beside their digits are a grid
/// in some unknown notation, such as one with `nan` for its blanks.
class OddRows {
 public:
  /// Throws Error once for such lines.
  void add(std::string_view title);
  bool is_told() const { return is_told_; }

 private:
  std::string signs_;
  int lines_ = 0;
  std::size_t digits_ = 0;
  bool is_told_ = false;
};

/// Plain text: lines, grids and the saves of other programs, among titles and comments.
class Text : public Document {
 public:
  using Document::Document;

  Found read(Record& record) override;
  bool has_run() const override { return has_run_; }
  void read_run(BatchBuilder& batch) override { line_reader_.read_run(batch, last_->is_full()); }
  void end_run() { has_run_ = false; }

  /// Tells it of each record, also those of other documents: what a line means depends on what it follows.
  void follow(Record& record);
  void follow(const std::optional<Grid>& cells, std::uint64_t line);
  /// Whether the document has shown itself to be plain text, by a record or by more titles than a table has.
  bool is_decided() const { return follows_records() || titles_ > 20; }

 private:
  bool follows_records() const { return last_line_ > 0; }
  bool read_puzzle(std::string_view raw, std::string_view line, const Place& place, Record& record);
  bool skip_comment(std::string_view line);
  void skip_title(std::string_view line, const Place& place);
  bool is_solution_of_last(const Record& record, std::string_view line);

  LineReader line_reader_{lines, decoder};
  SplitRecords split_records_{lines, decoder};
  /// The record before: its cells unless it was an error, its first line, and the line after it.
  std::optional<Grid> last_;
  std::uint64_t last_line_ = 0;
  std::uint64_t line_after_last_ = 0;
  /// The comment or title since then, and the level that a header gave.
  std::string title_;
  std::string level_;
  std::uint64_t titles_ = 0;
  OddRows odd_rows_;
  bool is_qqwing_ = decoder.options().format == "qqwing";
  bool has_run_ = false;
};

/// Whether a line starts with `#`, `%` or `//`, and is no row that starts with `#12` or `#N/A`.
bool is_comment(std::string_view line);

}  // namespace nonet::formats
