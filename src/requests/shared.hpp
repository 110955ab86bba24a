// Options and fields that several requests have.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "nonet/fields.hpp"
#include "nonet/options.hpp"
#include "nonet/rate.hpp"
#include "nonet/request.hpp"
#include "nonet/rules.hpp"

namespace nonet::requests {

inline constexpr Option kWorkLimit{
    .name = "work-limit",
    .value_name = "N",
    .help = "Stop after this much work on a puzzle (default: 15000; 0 for no limit)"};
static_assert(RateOptions().work_limit == 15'000);

inline std::uint32_t work_limit_of(const OptionValue& value) { return value.whole(0, UINT32_MAX); }

/// A number of solutions, where 0 stands for no limit.
inline std::uint64_t solution_limit_of(const OptionValue& value) {
  const std::uint64_t limit = value.whole();
  return limit == 0 ? kNoLimit : limit;
}

/// Returns `parse(name)`. If that throws, the error also tells the user how to list the techniques.
template <class Parse>
auto look_up_technique(const Parse& parse, std::string_view name, const OptionValue& value) {
  try {
    return parse(name);
  } catch (const Error& error) {
    const bool is_call = value.naming() == Naming::underscores || value.naming() == Naming::camel_case;
    throw Error(std::string(error.what()) + (is_call ? " (`techniques()`" : " (`nonet techniques`") +
                " lists them all)");
  }
}

/// "12.8". Unlike printf it ignores the locale.
inline std::string in_tenths(double number) {
  const long tenths = std::lround(number * 10);
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

/// Adds the sentences to a plain line, as its field `text`.
void add_sentences(AnswerRow& row, std::span<const std::string> sentences);

/// Ends a list of answers that ran out of time, with the word `timeout` in this column.
void reply_with_timeout(std::string_view column, const Reply& reply);

/// Adds the field `clashes`, a list of pairs of cells.
void add_clashes(Fields& fields, std::span<const Clash> clashes);

}  // namespace nonet::requests
