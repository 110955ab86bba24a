// nonet._core, the compiled half of the Python package. python/nonet adds Python's own types and exceptions.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <optional>
#include <string_view>

#include "nonet/alphabet.hpp"
#include "nonet/grid.hpp"
#include "nonet/read.hpp"
#include "nonet/requests.hpp"

namespace nonet::python {

namespace nb = nanobind;
using namespace nb::literals;

/// A name such as "2x3", or nothing to let the input decide.
using Box = std::optional<std::string_view>;

inline std::optional<Shape> shape_of(Box box) {
  return box ? std::optional(Shape::parse(*box)) : std::nullopt;
}

/// The keywords of a call as the settings of this request. None counts as not given. A keyword that the
/// request does not have raises TypeError.
Settings settings_of(const nb::dict& keywords, std::span<const Option> options);

template <class Kind>
Kind request_of(const nb::dict& keywords) {
  return Kind(settings_of(keywords, Kind::table().options()));
}

/// A position, with the alphabet that it came in and is answered in.
struct Puzzle {
  Position position;
  Alphabet alphabet = Alphabet::standard;
  /// Why the input may have rules that were not read, or empty. See Record::caveat.
  std::string caveat = {};
};

/// Whether the clock ended a rating. The work limit raises no Timeout, and only gives a lower bound.
inline bool timed_out(const Rated& rated) {
  return rated.is_cut_short() && rated.rating.cutoff != Cutoff::work;
}

/// The one puzzle of a text in any format. Throws Error.
Puzzle parse(std::string_view text, Box box);
/// Warns of rules that were not read, where they may matter.
Puzzle puzzle_of(const Record& record);

void bind_calls(nb::module_& module);
void bind_requests(nb::module_& module);
void bind_puzzle(nb::module_& module);
void bind_read(nb::module_& module);
void bind_single(nb::module_& module);
void bind_batch(nb::module_& module);
void bind_steps(nb::module_& module);
void bind_generate(nb::module_& module);
void bind_research(nb::module_& module);
void bind_magic(nb::module_& module);

}  // namespace nonet::python
