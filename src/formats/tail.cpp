// What a record's tail says about it.
#include <array>

#include "formats/text/strings.hpp"
#include "nonet/read.hpp"

namespace nonet {
namespace {

constexpr formats::SymbolSet kSeparators = " \t,;:#";

// Ratings have one decimal.
std::optional<double> to_rating(std::string_view text) {
  const auto parts = formats::split(text, '.');
  if (parts.size() != 2 || parts[0].size() > 2 || parts[1].size() != 1) return std::nullopt;
  const auto units = formats::to_int(parts[0]);
  const auto tenths = formats::to_int(parts[1]);
  if (!units || !tenths || *units < 0) return std::nullopt;
  return (*units * 10 + *tenths) / 10.0;
}

}  // namespace

std::optional<double> Record::rating() const {
  const auto fields = formats::words(tail, kSeparators);
  for (std::string_view field : fields) {
    const bool is_named = field.starts_with("ED=") || field.starts_with("ER=");
    if (is_named) field.remove_prefix(3);
    const auto parts = formats::split(formats::trim(field, ">="), '/');
    // A bare number is a rating only where it is all of the tail, as in the Sudoku Exchange bank.
    if (!is_named && parts.size() != 3 && tail != field) continue;
    if (const auto number = to_rating(parts[0])) return number;
  }
  return std::nullopt;
}

std::optional<std::string_view> Record::level() const {
  constexpr std::array<std::string_view, 5> kLevels = {"easy", "medium", "hard", "diabolical", "extreme"};
  for (const std::string_view field : formats::words(tail, kSeparators)) {
    const auto* found = std::ranges::find(kLevels, formats::lower(field));
    if (found != kLevels.end()) return *found;
  }
  return std::nullopt;
}

}  // namespace nonet
