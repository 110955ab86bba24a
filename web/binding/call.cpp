// The one function that WebAssembly exports.
#include <cstring>

#include "request.hpp"

namespace nonet::web {
namespace {

// JavaScript would round them.
void quote_large_integers(Json& json) {
  constexpr double kExactBelow = 0x1p53;
  if (json.is_structured()) {
    for (Json& item : json) quote_large_integers(item);
  } else if (json.is_number_integer() && std::abs(json.get<double>()) >= kExactBelow) {
    json = json.dump();
  }
}

Json result_of(const Request& request) {
  const std::string_view name = request.required_text("method");
  for (const auto methods : {sudoku_methods(), text_methods(), magic_methods()}) {
    for (const Method& method : methods) {
      if (method.name == name) return method.call(request);
    }
  }
  throw Error("no method is called '" + std::string(name) + "'");
}

Json reply_to(const char* text) {
  Json reply;
  try {
    const Json request = Json::parse(text);
    Json result = result_of(Request(request));
    quote_large_integers(result);
    reply["result"] = std::move(result);
  } catch (const std::exception& error) {
    reply["error"] = error.what();
  }
  return reply;
}

}  // namespace
}  // namespace nonet::web

/// Answers a request in JSON with {"result": ...} or {"error": sentence}, which the caller frees.
extern "C" char* nonet_call(const char* request) {
  // A message may quote part of a character.
  constexpr auto kMendText = nonet::web::Json::error_handler_t::replace;
  return strdup(nonet::web::reply_to(request).dump(-1, ' ', false, kMendText).c_str());
}
