// The answers of the search. Nothing in them needs escaping, and a writer would take as long as solving.
#include "nonet/json.hpp"
#include "nonet/write.hpp"

namespace nonet {
namespace {

void open_with(std::string& out, std::string_view status) {
  out.append(R"({"status":")").append(status) += '"';
}

// `cells` is empty where there is no solution.
void append_solution(std::string& out, Status status, std::string_view box, std::string_view cells) {
  open_with(out, name_of(status));
  out.append(R"(,"box":")").append(box).append(R"(","solution":)");
  if (cells.empty()) {
    out += "null}";
  } else {
    out.append(1, '"').append(cells).append("\"}");
  }
}

}  // namespace

void append_json(std::string& out, const Grid& puzzle) {
  out.append(R"({"puzzle":")").append(puzzle.line()).append(R"(","box":")");
  out.append(puzzle.shape().name()).append("\"}");
}

void append_json(std::string& out, Status status) {
  open_with(out, name_of(status));
  out += '}';
}

void append_json(std::string& out, std::string_view status, std::span<const Clash> clashes, Shape shape) {
  open_with(out, status);
  out += R"(,"clashes":[)";
  for (const auto [first, second] : clashes)
    out += "[\"" + shape.name_of(first) + "\",\"" + shape.name_of(second) + "\"],";
  if (!clashes.empty()) out.pop_back();
  out += "]}";
}

void append_json(std::string& out, const Solution& solution, Shape shape) {
  append_solution(out, solution.status, shape.name(), solution.grid ? solution.grid->line() : "");
}

void append_json_lines(std::string& out, std::span<const Status> statuses, GridSpan solutions) {
  const std::string box = solutions.shape().name();
  std::string lines;
  append_lines(lines, solutions);
  for (std::size_t start = 0; const Status status : statuses) {
    const std::size_t cells = has_one_solution(status) ? solutions.shape().cell_count() : 0;
    append_solution(out, status, box, std::string_view(lines).substr(start, cells));
    out += '\n';
    start += lines.size() / statuses.size();
  }
}

void append_json(std::string& out, Count count) {
  out += count.ending == Ending::timeout ? R"({"status":"timeout","count":)" : R"({"count":)";
  out += std::to_string(count.solutions);
  out += count.ending == Ending::exhausted ? R"(,"exact":true})" : R"(,"exact":false})";
}

}  // namespace nonet
