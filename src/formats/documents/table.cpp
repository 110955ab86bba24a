// CSV and its relatives, with a header and a puzzle in each row. Without a header they are lines with tails.
#include <algorithm>
#include <utility>

#include "formats/cells.hpp"
#include "formats/documents/text.hpp"
#include "formats/text/fields.hpp"
#include "formats/text/row.hpp"
#include "formats/variants/jigsaw.hpp"
#include "grid/sort.hpp"

namespace nonet::formats {
namespace {

using Fields = std::vector<std::string_view>;

std::optional<std::size_t> find_column(const Table& table, std::string_view names) {
  for (const std::string_view name : words(names)) {
    const auto found = std::ranges::find(table.names, name);
    if (found != table.names.end()) return found - table.names.begin();
  }
  return std::nullopt;
}

// An empty row, or the rule under a Markdown table's header.
bool is_filler(std::string_view line) {
  return has_only(line, " \t,;\"\x1A") || (has(line, '|') && has_only(line, " |:-"));
}

bool names_puzzle(std::string_view line) {
  const auto is_name = [](std::string_view word) {
    return word.size() > 3 && word.size() < kMaxDigits && is_among(lower(word), kPuzzleNames);
  };
  return std::ranges::any_of(words(line, " \t,;|\"#"), is_name);
}

// What each column holds in the next rows. Rows without a puzzle may come first, if they fit a full header.
std::vector<Holds> survey(Lines& lines, const Decoder& decoder, const Table& table, bool is_named) {
  constexpr int kMostLines = 100;
  const Lines::Peek peek(lines);
  std::vector<Holds> columns(table.names.size());
  const bool is_full = columns.size() > 1 && std::count(table.names.begin() + 1, table.names.end(), "") == 0;
  int misfits = 0;
  for (int count = 0; count < kMostLines && std::ranges::max(columns) != Holds::puzzle; ++count) {
    const auto line = is_named && count == 0 ? lines.take() : lines.take_if_sent();
    if (!line || *line == "\f") break;
    if (is_filler(*line)) continue;
    const Fields fields =
        split_fields(take_row(lines, *line, table.separator).value_or(*line), table.separator);
    const bool is_row = (fields.size() == 1) == (columns.size() == 1);
    for (std::size_t at = 0; is_row && at < std::min(fields.size(), columns.size()); ++at)
      columns[at] = std::max(columns[at], decoder.holds(bare(fields[at])));
    const bool is_empty = std::ranges::max(columns) == Holds::nothing;
    if (is_empty && (names_puzzle(*line) || columns.size() == 1)) break;
    const bool fits = is_full && fields.size() == columns.size() && has_any(*line, kDecimals);
    if (!fits && ++misfits > (is_named ? 3 : 0)) break;
  }
  return columns;
}

// A title can look like a header, so rows with puzzles must follow. If it is none, nothing is taken.
std::optional<Table> take_header(Lines& lines, const Decoder& decoder, char separator, bool must_be_named) {
  Lines::Peek peek(lines);
  const std::string_view line = *lines.take();
  const std::optional<std::string_view> header = take_row(lines, line, separator);
  if (!header) return std::nullopt;
  Table table{
      .separator = separator, .header = std::string(*header), .byte_order_mark = lines.had_byte_order_mark()};
  for (const std::string_view field : split_fields(*header, separator)) {
    if (decoder.holds(bare(field)) != Holds::nothing) return std::nullopt;
    table.names.push_back(lower(bare(trim(to_plain(field), "#"))));
  }
  const std::optional<std::size_t> named = find_column(table, kPuzzleNames);
  const bool is_commented = is_comment(line) && !table.names[0].empty();
  const bool is_one_word = table.names.size() == 1;
  if (named ? is_commented && is_one_word : must_be_named || is_commented || is_one_word) return std::nullopt;

  const std::vector<Holds> columns = survey(lines, decoder, table, named.has_value());
  const auto best = std::ranges::max_element(columns);
  if (*best == Holds::nothing || (must_be_named && columns[*named] == Holds::nothing)) return std::nullopt;
  if (columns.size() == 1 && *best == Holds::damaged_puzzle) return std::nullopt;
  // The name decides, unless its column only numbers the puzzles and another holds them.
  const bool name_decides = named && (columns[*named] != Holds::nothing || *best == Holds::full_grid ||
                                      is_among(table.names[best - columns.begin()], kSolutionNames));
  table.puzzle_column = name_decides ? *named : best - columns.begin();
  peek.keep();
  if (const std::string_view next = lines.take_if_sent().value_or(""); is_filler(next) && has(next, '-'))
    table.rule = next;
  return table;
}

std::optional<Table> take_header(Lines& lines, const Decoder& decoder, bool must_be_named) {
  const std::string_view line = lines.peek_start().value_or("");
  const bool has_words = std::ranges::any_of(line, is_letter) || !is_ascii(line) || line.starts_with('#');
  if (!has_words || (must_be_named && !names_puzzle(line)) || is_one_line_format(line, decoder)) return {};
  std::string separators = ",;\t|";
  stable_sort(separators, std::greater(), [&](char symbol) { return split_fields(line, symbol).size(); });
  for (const char separator : separators) {
    if (separator != separators[0] && !has(line, separator) && !has(line, '"')) break;
    if (auto table = take_header(lines, decoder, separator, must_be_named)) return table;
  }
  return std::nullopt;
}

class TableDocument : public Document {
 public:
  TableDocument(Lines& its_lines, Decoder& its_decoder, Table table)
      : Document(its_lines, its_decoder), table_(std::make_shared<Table>(std::move(table))) {
    for (const std::string& name : table_->names) names_rules_.push_back(bears_on_rules(name));
  }

  Found read(Record& record) override {
    has_run_ = false;
    const Lines::Mark start = lines.mark();
    const std::optional<std::string_view> line = lines.take();
    if (!line) return Found::end;
    const bool follows_gap = std::exchange(was_blank_, has_only(*line, " "));
    const std::optional<std::string_view> row = take_row(lines, *line, table_->separator);
    split_row(row.value_or(*line), table_->separator, fields_);
    if (ends_table(start, *line) || (follows_gap && is_footnote(*line))) {
      lines.return_to(start);
      return Found::end;
    }
    if (is_filler(*line) || is_remark(*line) || row == table_->header) return Found::nothing;
    if (decoder.options().keep_text) record.row = row.value_or(*line);
    // Files that have been joined go on as bare lines.
    const bool is_bare = fields_.size() == 1 && table_->names.size() > 1 && row == line;
    if (is_bare && (table_->puzzle_column > 0 || has(*line, ' '))) {
      const std::string plain = to_plain(*line);
      if (read_one_line(trim(plain), decoder, record) ||
          LineReader(lines, decoder).read(plain, {.start = start}, record))
        return Found::record;
    }
    record.table = table_;
    if (!row) throw Error("a quote in this row is not closed");
    decode(record);
    if (!std::exchange(has_read_row_, true)) doubt_other_columns(record.line);
    return Found::record;
  }

  bool has_run() const override { return has_run_; }

  void read_run(BatchBuilder& batch) override {
    const bool has_tails = decoder.options().keep_text && (rating_ || level_);
    while (!batch.is_full()) {
      Lines::Peek peek(lines);
      const std::optional<std::string_view> row = take_full_row();
      if (!row) return;
      for (std::size_t at = 0; at < fields_.size(); ++at) {
        if (rules_in(at) != rules_[at]) return;
      }
      const std::string_view cells = field(table_->puzzle_column);
      if (std::ssize(cells) != batch.shape().cell_count()) return;
      const Cells found = batch.decode(cells.data());
      if (found != Cells::puzzle && (found != Cells::full || resembles_layout(cells))) return;
      if (found == Cells::full && may_be_shifted()) return;
      batch.keep(lines.number() - 1, has_tails ? tail() : "", *row);
      peek.keep();
    }
  }

 private:
  // The next line and its fields, if it is buffered and has as many as the row that started the run.
  std::optional<std::string_view> take_full_row() {
    if (lines.buffered().starts_with('{')) return std::nullopt;
    fields_.resize(rules_.size());
    const std::optional<std::size_t> length = split_line_(lines.buffered(), table_->separator, fields_);
    const std::optional<std::string_view> row = lines.take_buffered(length.value_or(0));
    const bool is_split = length || (row && split_row(*row, table_->separator, fields_));
    return is_split && fields_.size() == rules_.size() ? row : std::nullopt;
  }

  // A field that bears on the rules, by the name of its column or by its content. Else nothing.
  std::string_view rules_in(std::size_t at) const {
    if (at == table_->puzzle_column) return "";
    if (at < names_rules_.size() && names_rules_[at] != 0) return field(at);
    return fields_[at].size() >= kMaxDigits && spells_rules(field(at)) ? field(at) : "";
  }

  bool may_be_shifted() const { return table_->puzzle_column > 0 && fields_.size() != table_->names.size(); }

  std::string_view field(std::optional<std::size_t> at) const {
    return at && *at < fields_.size() ? bare(fields_[*at]) : "";
  }
  bool has_puzzle() const { return decoder.holds(field(table_->puzzle_column)) != Holds::nothing; }

  bool is_remark(std::string_view line) const {
    if (!is_comment(line)) return false;
    return table_->puzzle_column == 0 || (!has_puzzle() && (fields_.size() == 1 || line.starts_with("# ")));
  }

  // A form feed, JSON or another header starts a new document. One column is little evidence of a table.
  bool ends_table(Lines::Mark start, std::string_view line) const {
    if (line == "\f" || ((fields_.size() == 1 || line.starts_with("{\"")) && starts_json(line))) return true;
    if (line == table_->header || is_filler(line)) return false;
    if (table_->names.size() == 1) {
      const std::string_view cells = trim(line.substr(0, find_tails(line)));
      return !has_puzzle() || is_comment(line) || (!line.starts_with('"') && has_any(cells, " \t,;:|"));
    }
    const Lines::Peek peek(lines);
    lines.return_to(start);
    return take_header(lines, decoder, true).has_value();
  }

  // Text below a table is no row of it, unless more rows follow.
  bool is_footnote(std::string_view line) const {
    if (fields_.size() > 1 || is_filler(line) || decoder.holds(bare(line)) != Holds::nothing) return false;
    return survey(lines, decoder, *table_, true)[table_->puzzle_column] == Holds::nothing;
  }

  void doubt_other_columns(std::uint64_t line) {
    const std::string& name = table_->names[table_->puzzle_column];
    for (std::size_t at = 0; at < fields_.size() && !is_among(name, kPuzzleNames); ++at) {
      if (at == table_->puzzle_column || !rules_[at].empty() || decoder.holds(field(at)) != Holds::puzzle)
        continue;
      decoder.doubt(Doubt::column, line,
                    "several columns hold puzzles, and only " + quote(name) +
                        " is read; to read another, call it 'puzzle'");
    }
  }

  std::string tail() const {
    std::string text = field(rating_).empty() ? "" : "ER=" + std::string(field(rating_)) + ' ';
    return std::string(trim(text.append(field(level_))));
  }

  void decode(Record& record) {
    Stated stated;
    rules_.resize(fields_.size());
    for (std::size_t at = 0; at < fields_.size(); ++at) {
      rules_[at] = rules_in(at);
      if (!rules_[at].empty())
        stated.read_field(at < table_->names.size() ? table_->names[at] : "", rules_[at]);
    }
    const std::string_view puzzle = field(table_->puzzle_column);
    if (puzzle.size() < kMaxDigits && !has_puzzle() && !is_one_line_format(puzzle, decoder)) {
      throw Error("the column " + quote(table_->names[table_->puzzle_column]) + " holds " + quote(puzzle) +
                  ", which is not a puzzle");
    }
    decoder.field(record, puzzle, stated);
    record.tail = tail();
    if (may_be_shifted() && record.position.filled.is_full()) {
      throw Error("the row has " + counted(fields_.size(), "field") + " under " +
                  counted(table_->names.size(), "name") + ", so its full grid may be the solution");
    }
    has_run_ = decoder.is_plain(record, puzzle) && (fields_.size() > 1 || table_->names.size() == 1);
  }

  std::shared_ptr<const Table> table_;
  std::optional<std::size_t> rating_ = find_column(*table_, "nonet_er er");
  std::optional<std::size_t> level_ = find_column(*table_, "nonet_level level");
  /// For each column, whether its name bears on the rules.
  std::vector<std::uint8_t> names_rules_;
  /// Of the last row, and what each of them said about the rules.
  Fields fields_;
  std::vector<std::string> rules_;
  SplitLine* split_line_ = line_splitter();
  bool has_read_row_ = false;
  bool has_run_ = false;
  bool was_blank_ = false;
};

}  // namespace

std::unique_ptr<Document> open_table(Lines& lines, Decoder& decoder, bool is_amid_text) {
  std::optional<Table> table = take_header(lines, decoder, is_amid_text);
  return table ? std::make_unique<TableDocument>(lines, decoder, std::move(*table)) : nullptr;
}

}  // namespace nonet::formats
