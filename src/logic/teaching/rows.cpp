#include "logic/registry.hpp"

namespace nonet::logic {

std::span<const Row> teaching_rows() { return {}; }

}  // namespace nonet::logic
