#include "formats/scanner.hpp"

#include <algorithm>
#include <utility>

#include "formats/kinds/json.hpp"
#include "formats/kinds/prose.hpp"
#include "formats/registry.hpp"
#include "formats/text/strings.hpp"

namespace nonet::formats {
namespace {

bool completes(const Grid& grid, const Grid& puzzle) {
  const auto keeps = [](int value, int given) { return given == 0 || value == given; };
  return grid.is_full() && !puzzle.is_full() && grid.shape() == puzzle.shape() &&
         std::ranges::equal(grid.values(), puzzle.values(), keeps);
}

}  // namespace

Scanner::Scanner(Context its_context) : context(std::move(its_context)) {
  const std::string& format = context.options.format;
  if (!format.empty() && std::ranges::count(input_formats(), format) == 0) {
    throw Error(quote(format) + " is not a format that can be read");
  }
  context.is_qqwing = format == "qqwing";
}

bool Scanner::serves(std::string_view names) const {
  return context.options.format.empty() || is_among(context.options.format, names);
}

Outcome Scanner::offer(Record& record) {
  Lines& lines = context.lines;
  if (context.resume) {
    if (const Outcome outcome = context.resume(context, record); outcome != Outcome::foreign) return outcome;
    context.resume = nullptr;
    return Outcome::skipped;
  }
  const auto start = lines.peek_start();
  has_ended_ = !start;
  if (has_ended_) return Outcome::skipped;
  context.start = lines.mark();
  if (serves("json") && open_json(context, *start)) return Outcome::skipped;

  const std::string_view line = *lines.take();
  if (skip_comment(context, line)) return Outcome::skipped;
  const Lines::Mark after = lines.mark();
  for (const InputKind& kind : input_kinds()) {
    if (!serves(kind.names)) continue;
    if (const Outcome outcome = kind.read(context, line, record); outcome != Outcome::foreign) return outcome;
    lines.return_to(after);
  }
  skip_title(context, line);
  return Outcome::skipped;
}

// A full grid that completes the puzzle before it may be a record of its own, so something more must show it.
bool Scanner::is_solution_of_last(const Record& record) {
  if (record.error || !context.last || context.last->error || context.columns || context.resume) return false;
  if (!completes(record.position.givens, context.last->position.filled)) return false;
  if (context.is_qqwing || !context.options.format.empty()) return context.is_qqwing;
  const std::string title = lower(context.title);
  if (has(title, "solution") || has(title, "answer")) return true;
  if (is_qqwing_prose(context.lines.peek_past_empty().value_or(""))) return true;
  context.doubt(
      Doubt::solution, record.line,
      "this full grid completes the puzzle before it, and is read as a puzzle too; to pass over such "
      "solutions, say --from qqwing");
  return false;
}

std::optional<Record> Scanner::step() {
  Record record{.line = context.lines.number()};
  context.pattern.reset();
  try {
    if (offer(record) == Outcome::skipped) return std::nullopt;
    if (is_solution_of_last(record)) {
      context.pattern.reset();
      context.last->position = record.position;
      context.title.clear();
      return std::nullopt;
    }
  } catch (const FatalError& error) {
    record.error = error.what();
    record.line = context.lines.number();
    has_ended_ = true;
  } catch (const Error& error) {
    record.error = error.what();
  }
  if (record.error) context.pattern.reset();
  if (record.tail.empty()) record.tail = context.level;
  if (!context.options.keep_text) {
    record.tail.clear();
    record.row.clear();
    record.table.reset();
  }
  context.title.clear();
  context.level.clear();
  context.last = record;
  context.line_after_last = context.lines.number();
  return record;
}

}  // namespace nonet::formats
