#include <nlohmann/json.hpp>

#include "nonet/json.hpp"

namespace nonet {

void append_json(std::string& out, const Error& error) {
  out +=
      nlohmann::json{{"error", error.what()}}.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace nonet
