// Rating and explaining.
#include <array>

#include "nonet/json.hpp"
#include "request.hpp"

namespace nonet::web {
namespace {

std::string rate_one(const Request& request) {
  const Position position = request.position();
  return to_json(position, rate(position, {.work_limit = request.work_limit()}, request.budget()));
}

template <auto kFind>
std::string find_steps(const Request& request) {
  ExplainOptions options{.order = parse_order(request.text("order").value_or("teaching")),
                         .work_limit = request.work_limit()};
  if (request.find("only") != nullptr) options.allowed = {};
  for (const std::string& name : request.names("only")) options.allowed |= techniques_named(name);
  for (const std::string& name : request.names("without")) options.allowed -= techniques_named(name);
  return to_json(kFind(request.position(), options, request.budget()));
}

std::string apply_step(const Request& request) {
  Position position = request.position();
  apply(step_from_json(request.required_text("step"), position.shape()), position);
  return dump(position_json(position));
}

std::string list_techniques(const Request& /*request*/) {
  std::string lines;
  for (const Technique technique : techniques()) lines += to_json(technique) + '\n';
  return list_of(std::move(lines));
}

constexpr auto kMethods = std::to_array<Method>({
    {"rate", rate_one},
    {"explain", find_steps<explain>},
    {"hint", find_steps<hint>},
    {"allSteps", find_steps<all_steps>},
    {"apply", apply_step},
    {"techniques", list_techniques},
});

}  // namespace

std::span<const Method> logic_methods() { return kMethods; }

}  // namespace nonet::web
