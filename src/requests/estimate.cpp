#include <cmath>

#include "nonet/answers.hpp"
#include "nonet/requests.hpp"

namespace nonet {
namespace {

// "6.67e21", for a number from 1 up and two or more digits. Unlike printf it heeds no locale.
std::string scientific(double number, int digits) {
  int exponent = digits - 1;
  const double end = std::pow(10.0, digits);
  for (; number >= end - 0.5; ++exponent) number /= 10;
  for (; number < end / 10 - 0.05; --exponent) number *= 10;
  return std::to_string(std::llround(number)).insert(1, ".") + 'e' + std::to_string(exponent);
}

std::string text_of(const Estimate& estimate, double number, int digits) {
  const bool is_counted = estimate.is_exact || !estimate.is_known;
  return is_counted ? std::to_string(std::llround(number)) : scientific(number, digits);
}

// How many significant digits it takes to tell the ends of the interval apart.
int digits_for(const Estimate& estimate) {
  int digits = 3;
  double width = 200 * (estimate.high - estimate.low);
  for (; digits < 6 && width < estimate.solutions; ++digits) width *= 10;
  return digits;
}

}  // namespace

std::string text_of(const Estimate& estimate) {
  if (!estimate.is_known) return std::string(name_of(Status::timeout));
  return (estimate.is_exact ? "" : "~") + text_of(estimate, estimate.solutions, digits_for(estimate));
}

std::string describe(const Estimate& estimate) {
  const auto text = [&](double number) { return text_of(estimate, number, digits_for(estimate)); };
  if (!estimate.is_known)
    return "no estimate yet, but there are at least " + text(estimate.low) + " solutions";
  return "with 95% confidence, from " + text(estimate.low) + " to " + text(estimate.high) + " solutions";
}

Outcome outcome_of(const Estimate& estimate) {
  if (estimate.ending != Ending::exhausted) return Outcome::limit;
  return estimate.solutions == 0 ? Outcome::no : Outcome::done;
}

void add_fields(Fields& fields, const Estimate& estimate) {
  constexpr int kDigits = 6;
  const auto add = [&](std::string_view name, double number, bool is_known) {
    is_known ? fields.add(name, Fields::Literal{text_of(estimate, number, kDigits)})
             : fields.add(name, std::nullopt);
  };
  if (estimate.ending != Ending::exhausted) add_fields(fields, Status::timeout);
  add("estimate", estimate.solutions, estimate.is_known);
  add("low", estimate.low, true);
  add("high", estimate.high, estimate.is_known);
  fields.add("exact", estimate.is_exact);
}

}  // namespace nonet
