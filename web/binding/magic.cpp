// Magic squares. The subject is a grid in any form that `read_matrix` knows.
#include <algorithm>
#include <array>

#include "nonet/json.hpp"
#include "nonet/read_matrix.hpp"
#include "request.hpp"

namespace nonet::web {
namespace {

magic::Table table_of(const Request& request) { return magic::read_matrix(request.subject()); }

// Saturates, as size_t has 32 bits here.
std::size_t size_of(const Request& request, const char* name, std::size_t usual) {
  return std::min<std::uint64_t>(request.whole_number(name).value_or(usual), SIZE_MAX);
}

// [{grid}, rows, columns]
std::string read_grid(const Request& request) {
  const magic::Table table = table_of(request);
  const magic::Matrix whole = table.matrix();
  const std::size_t limit = size_of(request, "limit", SIZE_MAX);
  const magic::Matrix part = whole.part(0, 0, std::min(whole.rows, limit), std::min(whole.columns, limit));
  return list_of(to_json(part) + '\n' + std::to_string(whole.rows) + '\n' + std::to_string(whole.columns));
}

std::string count_windows(const Request& request) {
  return std::to_string(*magic::count(table_of(request).matrix(), size_of(request, "size", 3)));
}

std::string find_windows(const Request& request) {
  const auto places = magic::find(table_of(request).matrix(), size_of(request, "size", 3));
  Json cells = Json::array();
  for (const magic::Place place : *places) cells.push_back(name_of(place));
  return dump(cells);
}

std::string find_largest(const Request& request) {
  return to_json(*magic::largest(table_of(request).matrix()));
}

std::string check_grid(const Request& request) { return to_json(magic::check(table_of(request).matrix())); }

std::string make_square(const Request& request) {
  // The JSON of the largest squares would not fit a string.
  constexpr std::size_t kMaxOrder = 2000;
  const std::size_t order = size_of(request, "order", 0);
  if (order > kMaxOrder) throw Error("the order must be at most " + std::to_string(kMaxOrder));
  return to_json(magic::Matrix::of(magic::make(order), order));
}

constexpr auto kMethods = std::to_array<Method>({
    {"magicRead", read_grid},
    {"magicCount", count_windows},
    {"magicFind", find_windows},
    {"magicLargest", find_largest},
    {"magicCheck", check_grid},
    {"magicMake", make_square},
});

}  // namespace

std::span<const Method> magic_methods() { return kMethods; }

}  // namespace nonet::web
