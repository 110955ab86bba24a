// Results as JSON, for the command line and every binding alike. Link `nonet::formats`.
//
// Each `append_json` adds one object and no newline. A cell is "r4c7", a digit counts from 1, a candidate is
// {"cell": "r4c7", "digit": 3}, and a grid is its line.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "nonet/diagnose.hpp"
#include "nonet/explain.hpp"
#include "nonet/generate.hpp"
#include "nonet/magic.hpp"
#include "nonet/rate.hpp"
#include "nonet/rules.hpp"
#include "nonet/solve.hpp"

namespace nonet {

/// {error}. Bytes that are not UTF-8, which a message may quote, are replaced.
void append_json(std::string& out, const Error& error);

/// {puzzle, box}
void append_json(std::string& out, const Grid& puzzle);

/// {puzzle, box, entries: [candidate], eliminated: [candidate], nonet}, less any empty list. `nonet` is the
/// version of this layout, which the readers take back.
void append_json(std::string& out, const Position& position);

/// {status}
void append_json(std::string& out, Status status);

/// {status, clashes: [[cell, cell]]}
void append_json(std::string& out, std::string_view status, std::span<const Clash> clashes, Shape shape);

/// {status, box, solution: a grid or null}
void append_json(std::string& out, const Solution& solution, Shape shape);

/// Such an object and a newline for each answer of a batch.
void append_json_lines(std::string& out, std::span<const Status> statuses, GridSpan solutions);

/// {count, exact}, and {status: "timeout"} if the budget ran out.
void append_json(std::string& out, Count count);

/// {puzzle, box, status}; with one solution also {er, ep, ed, level, lower_bound, techniques: [id]}; with an
/// effort also {steps, bottlenecks, effort}. The status is "timeout" if a budget or the work limit ended
/// either.
void append_json(std::string& out, const Position& puzzle, const Rating& rating,
                 const std::optional<Effort>& effort = {});

/// {id, name, family, hodoku: ["0200"], rating: 3.0 or null, taught, uniqueness}
void append_json(std::string& out, Technique technique);

/// {technique, name, rating: 3.0 or null, place: [candidate], eliminate: [candidate], where, text, notation,
///  houses: [{kind: "box"|"row"|"column", number, role: "base"|"cover"}], cells: [cell],
///  marks: [{cell, digit, role: "pattern"|"fin"|"on"|"off"|"colour", group}],
///  links: [{from: [candidate], to: [candidate], strong, branch}]}
void append_json(std::string& out, const Step& step, Shape shape);

/// Reads that back. Any field may be missing. Throws Error.
Step step_from_json(std::string_view text, Shape shape);

/// {status, solved, stuck, out_of_work, mistakes: [{kind: "entry"|"elimination", cell, digit, text}],
///  steps: [step], techniques: {id: count}, grid: the digits after the steps}
void append_json(std::string& out, const Explanation& explanation);

/// {puzzle, solution, box, er, level, clues, seed, index, generator}, and {practice: a position} if it has
/// one. `er` and `level` are null if it is unrated.
void append_json(std::string& out, const Generated& generated);

/// {puzzle, box}, or else {status}.
void append_json(std::string& out, const Minimized& minimized);

/// {status, remove, change, add, text}; with no solution also {clashes, conflict, smallest}; with several
/// also {count, exact, differ: [cell]}.
void append_json(std::string& out, const Diagnosis& diagnosis, const Grid& puzzle);

/// {size, cell, sum}. Here and below, a number that needs more than 64 bits is a string of digits.
void append_json(std::string& out, const magic::Window& window);

/// {magic, normal, sum: null unless magic, pandiagonal, associative, square, differing: [{line, sum,
/// expected}]}
void append_json(std::string& out, const magic::Verdict& verdict);

/// {grid: [[number]]}
void append_json(std::string& out, const magic::Matrix& grid);

/// What `append_json` makes of the same arguments.
template <class... Parts>
std::string to_json(const Parts&... parts) {
  std::string text;
  append_json(text, parts...);
  return text;
}

}  // namespace nonet
