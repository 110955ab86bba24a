#include <charconv>
#include <cmath>
#include <utility>

#include "formats/text/strings.hpp"
#include "nonet/print.hpp"

namespace nonet::print {
namespace {

std::optional<double> to_length(std::string_view text) {
  constexpr std::pair<std::string_view, double> kUnits[] = {
      {"mm", kMillimetre}, {"cm", 10 * kMillimetre}, {"in", kInch}, {"inch", kInch}, {"pt", 1}};
  text = formats::trim(text);
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || !std::isfinite(number) || number < 0) return std::nullopt;
  const std::string unit = formats::lower(formats::trim(text.substr(end - text.data())));
  if (unit.empty() && number == 0) return 0;
  for (const auto& [name, points] : kUnits) {
    if (unit == name) return number * points;
  }
  return std::nullopt;
}

}  // namespace

double parse_length(std::string_view text) {
  if (const std::optional<double> length = to_length(text)) return *length;
  throw Error(quote(text) + " is not a length such as 15mm, 1.5cm, 0.5in or 36pt");
}

Paper Paper::parse(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> kNames[] = {
      {"a3", "297x420mm"},    {"a4", "210x297mm"},   {"a5", "148x210mm"}, {"b5", "176x250mm"},
      {"letter", "8.5x11in"}, {"legal", "8.5x14in"}, {"6x9", "6x9in"}};
  std::string size = formats::lower(text);
  for (const auto& [name, its_size] : kNames) {
    if (size == name) size = its_size;
  }
  const std::vector<std::string_view> sides = formats::split(size, 'x');
  const std::string unit = size.substr(size.find_last_of("0123456789") + 1);
  // The width may leave its unit to the height.
  std::optional<double> width = to_length(sides.front());
  if (!width) width = to_length(std::string(sides.front()) + unit);
  const std::optional<double> height = to_length(sides.back());
  if (sides.size() != 2 || !width || !height) {
    throw Error(
        quote(text) +
        " is no paper: give a3, a4, a5, b5, letter, legal, 6x9, or a size such as 170x240mm or 8x10in");
  }
  return {*width, *height};
}

}  // namespace nonet::print
