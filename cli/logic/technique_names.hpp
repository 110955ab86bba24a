// Techniques as they are typed on the command line.
#pragma once

#include <string>

#include "nonet/error.hpp"

namespace nonet::cli {

/// `parse(name)`, such as Technique::parse, whose error then says where the names are listed.
template <class Parse>
auto look_up_technique(const Parse& parse, const std::string& name) {
  try {
    return parse(name);
  } catch (const Error& error) {
    throw Error(std::string(error.what()) + " (`nonet techniques` lists them all)");
  }
}

}  // namespace nonet::cli
